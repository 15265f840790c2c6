/**
 * Steps, samplers and explanations all work on filled-in numbers. For a learner that takes missing values,
 * each number's indicator then says where NaN goes back in.
 */
import { allocateSparse, type Matrix, type SparseMatrix } from '../math/matrix.ts';
import { mapColumns } from '../math/columns.ts';

/** A number is missing where the next column is over `limit`. */
export interface Gap {
  column: number;
  limit: number;
}

/** Steps may have rescaled an indicator, so its limit is midway between its two values. */
export function findGaps(features: Matrix, filled: number[]): Gap[] {
  if (filled.length === 0) return [];
  const limits = mapColumns(features, (values, zeroCount) => {
    const other = zeroCount > 0 ? 0 : values.find((value) => value !== values[0]);
    return values.length === 0 || other === undefined ? null : (values[0] + other) / 2;
  });
  return filled.flatMap((column) => {
    const limit = limits[column + 1];
    return limit === null ? [] : { column, limit };
  });
}

function reopenSparse(gaps: Gap[], { rows, columns, starts, indices, values }: SparseMatrix) {
  const opened = allocateSparse(rows, columns, starts[rows] + rows * gaps.length);
  let end = 0;
  const put = (column: number, value: number) => {
    opened.indices[end] = column;
    opened.values[end++] = value;
  };
  for (let row = 0; row < rows; row++) {
    let entry = starts[row];
    const isAt = (at: number, column: number) => at < starts[row + 1] && indices[at] === column;
    for (const { column, limit } of gaps) {
      while (entry < starts[row + 1] && indices[entry] < column)
        put(indices[entry], values[entry++]);
      const next = isAt(entry, column) ? entry + 1 : entry;
      if ((isAt(next, column + 1) ? values[next] : 0) <= limit) continue;
      put(column, NaN);
      entry = next;
    }
    while (entry < starts[row + 1]) put(indices[entry], values[entry++]);
    opened.starts[row + 1] = end;
  }
  return { ...opened, indices: opened.indices.slice(0, end), values: opened.values.slice(0, end) };
}

/** A copy with NaN for each missing number. `gaps` are in rising order. */
export function reopenGaps(gaps: Gap[], features: Matrix): Matrix {
  if (gaps.length === 0) return features;
  if (features.layout === 'sparse') return reopenSparse(gaps, features);
  const values = features.values.slice();
  for (const { column, limit } of gaps) {
    for (let cell = column; cell < values.length; cell += features.columns) {
      if (values[cell + 1] > limit) values[cell] = NaN;
    }
  }
  return { ...features, values };
}
