/** Ways to measure one query against all training cases, reading only the non-zero values. */
import { transpose, type SparseMatrix } from '../../math/matrix.ts';
import { addProducts, rowTotals } from '../../math/neighbours.ts';

/** Its function fills `distances` with numbers that rise with the distance of a query from each case. */
export type Ruler = (
  cases: SparseMatrix,
  queries: SparseMatrix,
) => (query: number, distances: Float64Array) => void;

type Term = 'gap' | 'cube' | 'power-35' | 'unequal' | 'chi-squared';

/** One column's share of a distance. One function for all kinds, so the hot loops can inline it. */
function termOf(kind: Term, a: number, b: number): number {
  const gap = Math.abs(a - b);
  if (kind === 'gap') return gap;
  if (kind === 'unequal') return gap > 0 ? 1 : 0;
  const square = gap * gap;
  if (kind === 'cube') return square * gap;
  if (kind === 'chi-squared') return gap > 0 ? square / (Math.abs(a) + Math.abs(b)) : 0;
  const eighth = square * square * (square * square);
  return eighth * eighth * (eighth * eighth) * square * gap;
}

/** Each value's term against 0, in its place. */
function termsAlone(kind: Term, matrix: SparseMatrix): SparseMatrix {
  const values = new Float64Array(matrix.values.length);
  for (let entry = 0; entry < values.length; entry++)
    values[entry] = termOf(kind, matrix.values[entry], 0);
  return { ...matrix, values };
}

/** A sum of terms: what each row would give against zeros, corrected where both have a value. */
export function summed(kind: Term): Ruler {
  return (cases, queries) => {
    const { starts, indices, values } = transpose(cases);
    const [ofCases, ofQueries] = [cases, queries].map((rows) =>
      rowTotals(termsAlone(kind, rows), 1),
    );
    return (query, distances) => {
      for (let row = 0; row < cases.rows; row++) distances[row] = ofCases[row] + ofQueries[query];
      for (let entry = queries.starts[query]; entry < queries.starts[query + 1]; entry++) {
        const column = queries.indices[entry];
        const value = queries.values[entry];
        const counted = termOf(kind, value, 0);
        for (let other = starts[column]; other < starts[column + 1]; other++) {
          distances[indices[other]] +=
            termOf(kind, value, values[other]) - counted - termOf(kind, values[other], 0);
        }
      }
    };
  };
}

/** The squared Euclidean distance, through dot products. */
export const squared: Ruler = (cases, queries) => {
  const byColumn = transpose(cases);
  const [ofCases, ofQueries] = [cases, queries].map((rows) => rowTotals(rows, 2));
  return (query, distances) => {
    for (let row = 0; row < cases.rows; row++) distances[row] = ofCases[row] + ofQueries[query];
    addProducts(queries, query, byColumn, -2, distances);
  };
};

/** The largest gap, or the sum of 35th powers: neither survives being corrected by subtraction. */
export function walked(kind: 'largest' | 'power-35'): Ruler {
  const isLargest = kind === 'largest';
  const fold = (total: number, a: number, b: number) =>
    isLargest ? Math.max(total, Math.abs(a - b)) : total + termOf('power-35', a, b);
  return ({ rows, columns, starts, indices, values }, queries) => {
    const spread = new Float64Array(columns);
    const lastRowWith = new Int32Array(columns).fill(-1);
    return (query, distances) => {
      const own = queries.indices.subarray(queries.starts[query], queries.starts[query + 1]);
      own.forEach((column, entry) => {
        spread[column] = queries.values[queries.starts[query] + entry];
        lastRowWith[column] = -1;
      });
      for (let row = 0; row < rows; row++) {
        let total = 0;
        for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
          total = fold(total, values[entry], spread[indices[entry]]);
          lastRowWith[indices[entry]] = row;
        }
        for (let entry = 0; entry < own.length; entry++) {
          if (lastRowWith[own[entry]] !== row) total = fold(total, spread[own[entry]], 0);
        }
        distances[row] = total;
      }
      for (const column of own) spread[column] = 0;
    };
  };
}

/** Each row's sum over √p, and the reciprocal of its length about its mean; 0 where it has none. */
function directions(rows: SparseMatrix, isCentred: boolean) {
  const offsets = isCentred ? rowTotals(rows, 1) : new Float64Array(rows.rows);
  const scales = rowTotals(rows, 2);
  const root = Math.sqrt(rows.columns);
  for (let row = 0; row < rows.rows; row++) {
    offsets[row] /= root;
    const rest = scales[row] - offsets[row] * offsets[row];
    scales[row] = rest > scales[row] * 1e-12 ? 1 / Math.sqrt(rest) : 0;
  }
  return { offsets, scales };
}

/** 2 less the cosine, or the correlation if centred. A row with no direction has 0 with every other. */
export function angled(isCentred: boolean): Ruler {
  return (cases, queries) => {
    const byColumn = transpose(cases);
    const { offsets, scales } = directions(cases, isCentred);
    const ofQueries = directions(queries, isCentred);
    return (query, distances) => {
      const [offset, scale] = [ofQueries.offsets[query], ofQueries.scales[query]];
      addProducts(queries, query, byColumn, 1, distances.fill(0));
      for (let row = 0; row < cases.rows; row++)
        distances[row] = 2 - (distances[row] - offset * offsets[row]) * scale * scales[row];
    };
  };
}

/** Of the columns that are non-zero in either row, the share that is so in only one; 0 if none is. */
export const jaccard: Ruler = (cases, queries) => {
  const [present, asked] = [cases, queries].map((rows) => termsAlone('unequal', rows));
  const byColumn = transpose(present);
  const [sizes, askedSizes] = [present, asked].map((rows) => rowTotals(rows, 1));
  return (query, distances) => {
    addProducts(asked, query, byColumn, 1, distances.fill(0));
    for (let row = 0; row < cases.rows; row++) {
      const either = sizes[row] + askedSizes[query] - distances[row];
      distances[row] = either > 0 ? 1 - distances[row] / either : 0;
    }
  };
};
