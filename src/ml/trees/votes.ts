import { zeros, type DenseMatrix, type Matrix, type SparseMatrix } from '../../math/matrix.ts';
import type { Forest, Tree } from './forest-model.ts';

/** Rows pass through one tree after another in batches of this many cells, so that both stay in cache. */
const BATCH_CELLS = 2 ** 19;

/** Writes into `leaves` the leaf that each row of `cells` reaches. */
function findLeaves(
  { root, splits, thresholds }: Tree,
  cells: Float64Array,
  columns: number,
  leaves: Int32Array,
): void {
  for (let row = 0, cell = 0; row < leaves.length; row++, cell += columns) {
    let link = root;
    while (link >= 0) {
      link = splits[3 * link + (cells[cell + splits[3 * link]] > thresholds[link] ? 2 : 1)];
    }
    leaves[row] = ~link;
  }
}

function addVotes(
  mixed: Float64Array,
  leaves: Int32Array,
  votes: Float64Array,
  classCount: number,
  barred?: Uint8Array,
): void {
  for (let row = 0, cell = 0; row < leaves.length; row++, cell += classCount) {
    if (barred?.[row]) continue;
    const first = leaves[row] - classCount;
    if (first < 0) votes[cell + leaves[row]]++;
    else
      for (let entry = mixed[first]; entry > 0; entry--) {
        votes[cell + mixed[first + 2 * entry - 1]] += mixed[first + 2 * entry];
      }
  }
}

/** Writes rows `first` to `end` into `cells`, or wipes them from it. */
function spreadRows(
  { columns, starts, indices, values }: SparseMatrix,
  first: number,
  end: number,
  cells: Float64Array,
  isWipe: boolean,
): void {
  for (let row = first, cell = 0; row < end; row++, cell += columns) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      cells[cell + indices[entry]] = isWipe ? 0 : values[entry];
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
  { classCount, trees }: Forest,
  features: Matrix,
  barred?: Uint8Array[],
): DenseMatrix {
  const { rows, columns } = features;
  const shares = zeros(rows, classCount);
  const size = Math.min(rows, Math.ceil(BATCH_CELLS / columns));
  const isSparse = features.layout === 'sparse';
  const spread = new Float64Array(isSparse ? size * columns : 0);
  for (let first = 0; first < rows; first += size) {
    const end = Math.min(rows, first + size);
    const cells = isSparse ? spread : features.values.subarray(first * columns);
    const votes = shares.values.subarray(first * classCount);
    const leaves = new Int32Array(end - first);
    if (isSparse) spreadRows(features, first, end, spread, false);
    trees.forEach((tree, index) => {
      findLeaves(tree, cells, columns, leaves);
      addVotes(tree.mixed, leaves, votes, classCount, barred?.[index].subarray(first));
    });
    if (isSparse) spreadRows(features, first, end, spread, true);
  }
  toShares(shares);
  return shares;
}
