import { zeros, type DenseMatrix, type Matrix, type SparseMatrix } from '../../math/matrix.ts';
import type { Forest } from './forest-model.ts';

/** Rows pass through one tree after another in batches of this many cells, so that both stay in cache. */
const BATCH_CELLS = 2 ** 19;

/** Rows `first` to `end`, with row r's values at `offset + r * columns` in `cells`. */
interface Batch {
  first: number;
  end: number;
  columns: number;
  offset: number;
  cells: Float64Array;
}

function addVotes(
  forest: Forest,
  root: number,
  { first, end, columns, offset, cells }: Batch,
  votes: Float64Array,
  barred: Uint8Array | undefined,
): void {
  const { splits, thresholds, leafStarts, leafClasses, leafShares, classCount } = forest;
  for (let row = first; row < end; row++) {
    if (barred?.[row]) continue;
    const cell = offset + row * columns;
    let link = root;
    while (link >= 0) {
      link = splits[3 * link + (cells[cell + splits[3 * link]] > thresholds[link] ? 2 : 1)];
    }
    for (let entry = leafStarts[~link]; entry < leafStarts[~link + 1]; entry++) {
      votes[row * classCount + leafClasses[entry]] += leafShares[entry];
    }
  }
}

/** Writes the non-zeros of a batch's rows into its cells, or wipes them. */
function spreadRows(
  { starts, indices, values }: SparseMatrix,
  batch: Batch,
  isWipe: boolean,
): void {
  for (let row = batch.first; row < batch.end; row++) {
    const cell = batch.offset + row * batch.columns;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      batch.cells[cell + indices[entry]] = isWipe ? 0 : values[entry];
    }
  }
}

/** Scales each row to sum to 1. A row without votes gets equal shares. */
function toShares({ values, columns }: DenseMatrix): void {
  for (let first = 0; first < values.length; first += columns) {
    let total = 0;
    for (let cell = first; cell < first + columns; cell++) total += values[cell];
    for (let cell = first; cell < first + columns; cell++) {
      values[cell] = total > 0 ? values[cell] / total : 1 / columns;
    }
  }
}

/**
 * Each row's class shares in the leaf it reaches, averaged over the trees. `barred[tree][row]`, where
 * given and not 0, keeps that tree from voting on that row.
 */
export function voteShares(
  forest: Forest,
  features: Matrix,
  barred: Uint8Array[] = [],
): DenseMatrix {
  const { rows, columns } = features;
  const votes = zeros(rows, forest.classCount);
  const size = Math.min(rows, Math.ceil(BATCH_CELLS / columns));
  const isSparse = features.layout === 'sparse';
  const cells = isSparse ? new Float64Array(size * columns) : features.values;
  for (let first = 0; first < rows; first += size) {
    const end = Math.min(rows, first + size);
    const batch = { first, end, columns, offset: isSparse ? 0 - first * columns : 0, cells };
    if (isSparse) spreadRows(features, batch, false);
    for (let tree = 0; tree < forest.roots.length; tree++) {
      addVotes(forest, forest.roots[tree], batch, votes.values, barred.at(tree));
    }
    if (isSparse) spreadRows(features, batch, true);
  }
  toShares(votes);
  return votes;
}
