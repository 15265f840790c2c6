/** Work on a matrix column by column, in either layout. */
import { transpose, type Matrix } from './matrix.ts';

/** A result for each column, from its values other than 0, in any order, and the number of its zeros. */
export function mapColumns<Result>(
  matrix: Matrix,
  resultOf: (filled: Float64Array, zeroCount: number) => Result,
): Result[] {
  const { rows, columns } = matrix;
  const turned = matrix.layout === 'sparse' ? transpose(matrix) : null;
  const { values } = turned ?? matrix;
  const stride = turned ? 1 : columns;
  const buffer = new Float64Array(rows);
  return Array.from({ length: columns }, (_, column) => {
    const end = turned ? turned.starts[column + 1] : rows * columns;
    let count = 0;
    for (let at = turned ? turned.starts[column] : column; at < end; at += stride) {
      if (values[at] !== 0) buffer[count++] = values[at];
    }
    return resultOf(buffer.subarray(0, count), rows - count);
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
    for (let entry = 0; entry < starts[rows]; entry++) {
      if (isChosen[indices[entry]]) values[entry] = change(values[entry], indices[entry]);
    }
    return { ...matrix, values };
  }
  for (let column = 0; column < columns; column++) {
    if (!isChosen[column]) continue;
    for (let cell = column; cell < values.length; cell += columns)
      values[cell] = change(values[cell], column);
  }
  return { ...matrix, values };
}

/** A copy in which every column that is not kept is 0, and takes no room if the matrix is sparse. */
export function keepColumns(kept: Uint8Array, matrix: Matrix): Matrix {
  if (matrix.layout === 'dense')
    return changeColumns(
      matrix,
      kept.map((keep) => 1 - keep),
      () => 0,
    );
  const [starts, indices, values] = [
    matrix.starts.slice(),
    matrix.indices.slice(),
    matrix.values.slice(),
  ];
  let end = 0;
  for (let row = 0; row < matrix.rows; row++) {
    for (let entry = matrix.starts[row]; entry < matrix.starts[row + 1]; entry++) {
      if (!kept[indices[entry]]) continue;
      indices[end] = indices[entry];
      values[end++] = values[entry];
    }
    starts[row + 1] = end;
  }
  return { ...matrix, starts, indices: indices.subarray(0, end), values: values.subarray(0, end) };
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
