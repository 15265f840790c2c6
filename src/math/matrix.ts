/** Row after row. */
export interface DenseMatrix {
  layout: 'dense';
  rows: number;
  columns: number;
  values: Float64Array;
}

/** Compressed rows: row r holds entries `starts[r]` to `starts[r + 1]`, in rising column order. */
export interface SparseMatrix {
  layout: 'sparse';
  rows: number;
  columns: number;
  starts: Int32Array;
  indices: Int32Array;
  values: Float64Array;
}

export type Matrix = DenseMatrix | SparseMatrix;

export function zeros(rows: number, columns: number): DenseMatrix {
  return { layout: 'dense', rows, columns, values: new Float64Array(rows * columns) };
}

/** A sparse matrix with room for `entries` values, for the caller to fill. */
export function allocateSparse(rows: number, columns: number, entries: number): SparseMatrix {
  return {
    layout: 'sparse',
    rows,
    columns,
    starts: new Int32Array(rows + 1),
    indices: new Int32Array(entries),
    values: new Float64Array(entries),
  };
}

/** A filled matrix without the room that it did not need. */
export function trimmed({ rows, columns, starts, indices, values }: SparseMatrix): SparseMatrix {
  const end = starts[rows];
  return {
    layout: 'sparse',
    rows,
    columns,
    starts,
    indices: indices.subarray(0, end),
    values: values.subarray(0, end),
  };
}

export function fromRows(rows: readonly ArrayLike<number>[]): DenseMatrix {
  const matrix = zeros(rows.length, rows[0]?.length ?? 0);
  rows.forEach((row, index) => matrix.values.set(row, index * matrix.columns));
  return matrix;
}

/** A view of one row; writing to it changes the matrix. */
export function rowOf({ values, columns }: DenseMatrix, row: number): Float64Array {
  return values.subarray(row * columns, (row + 1) * columns);
}

export function columnOf({ values, rows, columns }: DenseMatrix, column: number): Float64Array {
  const taken = new Float64Array(rows);
  for (let row = 0; row < rows; row++) taken[row] = values[row * columns + column];
  return taken;
}

export function toDense(matrix: Matrix): DenseMatrix {
  if (matrix.layout === 'dense') return matrix;
  const { rows, columns, starts, indices, values } = matrix;
  const dense = zeros(rows, columns);
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      dense.values[row * columns + indices[entry]] = values[entry];
    }
  }
  return dense;
}

export function toSparse(matrix: Matrix): SparseMatrix {
  if (matrix.layout === 'sparse') return matrix;
  const { rows, columns, values } = matrix;
  let entries = 0;
  for (let cell = 0; cell < values.length; cell++) if (values[cell] !== 0) entries++;
  const sparse = allocateSparse(rows, columns, entries);
  for (let row = 0, entry = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const value = values[row * columns + column];
      if (value === 0) continue;
      sparse.indices[entry] = column;
      sparse.values[entry++] = value;
    }
    sparse.starts[row + 1] = entry;
  }
  return sparse;
}

export function takeRows(matrix: DenseMatrix, rows: Int32Array): DenseMatrix;
export function takeRows(matrix: SparseMatrix, rows: Int32Array): SparseMatrix;
export function takeRows(matrix: Matrix, rows: Int32Array): Matrix;
export function takeRows(matrix: Matrix, rows: Int32Array): Matrix {
  if (matrix.layout === 'dense') {
    const taken = zeros(rows.length, matrix.columns);
    rows.forEach((row, index) => taken.values.set(rowOf(matrix, row), index * matrix.columns));
    return taken;
  }
  const { starts } = matrix;
  let entries = 0;
  for (let index = 0; index < rows.length; index++)
    entries += starts[rows[index] + 1] - starts[rows[index]];
  const taken = allocateSparse(rows.length, matrix.columns, entries);
  for (let index = 0, end = 0; index < rows.length; index++) {
    end = copyRow(matrix, rows[index], taken, end, 0);
    taken.starts[index + 1] = end;
  }
  return taken;
}

/** Side by side. The result is sparse unless there is only one part. */
export function joinColumns(parts: readonly Matrix[]): Matrix {
  if (parts.length === 1) return parts[0];
  const blocks = parts.map(toSparse);
  const joined = allocateSparse(
    blocks[0].rows,
    blocks.reduce((total, block) => total + block.columns, 0),
    blocks.reduce((total, block) => total + block.starts[block.rows], 0),
  );
  for (let row = 0, end = 0; row < joined.rows; row++) {
    let shift = 0;
    for (const block of blocks) {
      end = copyRow(block, row, joined, end, shift);
      shift += block.columns;
    }
    joined.starts[row + 1] = end;
  }
  return joined;
}

/** Appends a row's entries to `target` at `end`, moved `shift` columns, and returns the new end. */
function copyRow(
  source: SparseMatrix,
  row: number,
  target: SparseMatrix,
  end: number,
  shift: number,
): number {
  const { starts, indices, values } = source;
  const { indices: newIndices, values: newValues } = target;
  for (let entry = starts[row], last = starts[row + 1]; entry < last; entry++) {
    newIndices[end] = indices[entry] + shift;
    newValues[end++] = values[entry];
  }
  return end;
}

/** Row r of the result holds column r of `matrix`. */
export function transpose({ rows, columns, starts, indices, values }: SparseMatrix): SparseMatrix {
  const turned = allocateSparse(columns, rows, starts[rows]);
  for (let entry = 0; entry < starts[rows]; entry++) turned.starts[indices[entry] + 1]++;
  for (let column = 0; column < columns; column++)
    turned.starts[column + 1] += turned.starts[column];
  const next = turned.starts.slice();
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const position = next[indices[entry]]++;
      turned.indices[position] = row;
      turned.values[position] = values[entry];
    }
  }
  return turned;
}
