/** Ways to measure one query against all training cases, reading only the non-zero values. */
import { allocateSparse, transpose, type SparseMatrix } from '../../math/matrix.ts';
import { addProducts, rowTotals } from '../../math/neighbours.ts';
import { range } from '../../math/vectors.ts';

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

/** Takes the terms of one column into the cases' totals: as the larger of the two, or as their sum. */
function takeTerms(
  isLargest: boolean,
  { starts, indices, values }: SparseMatrix,
  column: number,
  totals: Float64Array,
): void {
  for (let entry = starts[column], end = starts[column + 1]; entry < end; entry++) {
    const total = totals[indices[entry]];
    totals[indices[entry]] = isLargest ? Math.max(total, values[entry]) : total + values[entry];
  }
}

/** The largest gap, or the sum of 35th powers: neither survives being corrected by subtraction. */
export function walked(measure: 'largest' | 'power-35'): Ruler {
  const isLargest = measure === 'largest';
  const kind = isLargest ? 'gap' : measure;
  return (cases, queries) => {
    const byColumn = transpose(cases);
    const alone = termsAlone(kind, byColumn);
    const { starts, indices, values } = byColumn;
    // One whole column, for the terms of a value that the query has.
    const whole = allocateSparse(1, cases.rows, cases.rows);
    whole.starts[1] = cases.rows;
    whole.indices.set(range(cases.rows));
    return (query, distances) => {
      distances.fill(0);
      let entry = queries.starts[query];
      for (let column = 0; column < cases.columns; column++) {
        if (entry === queries.starts[query + 1] || queries.indices[entry] !== column) {
          takeTerms(isLargest, alone, column, distances);
          continue;
        }
        const value = queries.values[entry++];
        whole.values.fill(termOf(kind, value, 0));
        for (let other = starts[column]; other < starts[column + 1]; other++)
          whole.values[indices[other]] = termOf(kind, value, values[other]);
        takeTerms(isLargest, whole, 0, distances);
      }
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
