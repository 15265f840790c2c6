/** Work on a matrix column by column, in either layout. */
import { allocateSparse, toSparse, trimmed, type Matrix, type SparseMatrix } from './matrix.ts';

/** How many values other than 0 each column holds. */
function columnCounts({ rows, columns, starts, indices, values }: SparseMatrix): Int32Array {
  const counts = new Int32Array(columns);
  for (let entry = starts[rows] - 1; entry >= 0; entry--)
    if (values[entry] !== 0) counts[indices[entry]]++;
  return counts;
}

/** Lays the values other than 0 column after column, moving each of `edges` from its column's end to its start. */
function layByColumn({ rows, starts, indices, values }: SparseMatrix, edges: Int32Array) {
  const laid = new Float64Array(edges.at(-1) ?? 0);
  for (let entry = starts[rows] - 1; entry >= 0; entry--)
    if (values[entry] !== 0) laid[--edges[indices[entry]]] = values[entry];
  return laid;
}

/** A result for each column, from a copy of its values other than 0 and the number of its zeros. */
export function mapColumns<Result>(
  matrix: Matrix,
  resultOf: (filled: Float64Array, zeroCount: number) => Result,
): Result[] {
  const sparse = toSparse(matrix);
  const edges = columnCounts(sparse);
  for (let column = 1; column < edges.length; column++) edges[column] += edges[column - 1];
  const laid = layByColumn(sparse, edges);
  return Array.from(edges, (start, column) => {
    const filled = laid.subarray(start, edges.at(column + 1));
    return resultOf(filled, matrix.rows - filled.length);
  });
}

/** A copy in which the chosen columns' values are changed. `change` must leave 0 as 0. */
export function changeColumns(
  matrix: Matrix,
  isChosen: ArrayLike<number | boolean>,
  change: (value: number, column: number) => number,
): Matrix {
  const { rows, columns } = matrix;
  const values = matrix.values.slice();
  if (matrix.layout === 'sparse') {
    const { starts, indices } = matrix;
    for (let entry = 0, end = starts[rows]; entry < end; entry++) {
      if (isChosen[indices[entry]]) values[entry] = change(values[entry], indices[entry]);
    }
    return { layout: 'sparse', rows, columns, starts, indices, values };
  }
  for (let column = 0; column < columns; column++) {
    if (!isChosen[column]) continue;
    for (let cell = column; cell < values.length; cell += columns)
      values[cell] = change(values[cell], column);
  }
  return { layout: 'dense', rows, columns, values };
}

/** A copy in which every column that is not marked 1 is 0, and takes no room if the matrix is sparse. */
export function keepColumns(kept: Uint8Array, matrix: Matrix): Matrix {
  if (matrix.layout === 'dense')
    return changeColumns(
      matrix,
      kept.map((keep) => 1 - keep),
      () => 0,
    );
  const { rows, columns, starts, indices, values } = matrix;
  const left = allocateSparse(rows, columns, starts[rows]);
  const { indices: leftIndices, values: leftValues } = left;
  let end = 0;
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row], last = starts[row + 1]; entry < last; entry++) {
      // Written either way, since which columns a row holds is too random for a branch.
      leftIndices[end] = indices[entry];
      leftValues[end] = values[entry];
      end += kept[indices[entry]];
    }
    left.starts[row + 1] = end;
  }
  return trimmed(left);
}

/** The value that over half of each column holds, if one does (Boyer and Moore); otherwise 0 or any of its values. */
export function majorityValues(matrix: Matrix): Float64Array {
  const majorities = mapColumns(matrix, (filled, zeroCount) => {
    let [leader, lead] = [0, zeroCount];
    for (let index = 0; index < filled.length; index++) {
      if (lead === 0) leader = filled[index];
      lead += filled[index] === leader ? 1 : -1;
    }
    return leader;
  });
  return Float64Array.from(majorities);
}
