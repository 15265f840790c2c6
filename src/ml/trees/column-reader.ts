import { transpose, type DenseMatrix, type Matrix, type SparseMatrix } from '../../math/matrix.ts';

/** Reads a matrix column by column. A column's zeros are left out, unless it also has a negative value. */
export interface ColumnReader {
  /** The rows and values of the column last read, in rising row order. */
  rows: Int32Array;
  values: Float64Array;
  /** At least the number of entries in all columns together. */
  mostEntries: number;
  /** Returns the number of entries. */
  read(column: number): number;
}

function readDense(matrix: DenseMatrix, column: number, { rows, values }: ColumnReader): number {
  const { rows: height, columns, values: cells } = matrix;
  let length = 0;
  for (let row = 0, cell = column; row < height; row++, cell += columns) {
    // A zero is overwritten by the next cell, which spares a branch that flags would mispredict.
    rows[length] = row;
    values[length] = cells[cell];
    length += Number(cells[cell] !== 0);
  }
  return length;
}

function readSparse(
  byColumn: SparseMatrix,
  column: number,
  { rows, values }: ColumnReader,
): number {
  let length = 0;
  for (let entry = byColumn.starts[column]; entry < byColumn.starts[column + 1]; entry++) {
    if (byColumn.values[entry] === 0) continue;
    rows[length] = byColumn.indices[entry];
    values[length++] = byColumn.values[entry];
  }
  return length;
}

function hasNegative(values: Float64Array, start: number, end: number): boolean {
  for (let index = start; index < end; index++) if (values[index] < 0) return true;
  return false;
}

/** Spreads the entries to their rows, in place, with zeros between them. */
function restoreZeros({ rows, values }: ColumnReader, length: number): number {
  for (let row = rows.length - 1; row >= length; row--) {
    values[row] = length > 0 && rows[length - 1] === row ? values[--length] : 0;
    rows[row] = row;
  }
  return rows.length;
}

function countEntries({ rows, columns, starts, values }: SparseMatrix): number {
  let entries = 0;
  for (let row = 0; row < rows; row++) {
    const isSigned = hasNegative(values, starts[row], starts[row + 1]);
    entries += isSigned ? columns : starts[row + 1] - starts[row];
  }
  return entries;
}

export function columnReader(matrix: Matrix): ColumnReader {
  const source = matrix.layout === 'dense' ? matrix : transpose(matrix);
  const reader: ColumnReader = {
    rows: new Int32Array(matrix.rows),
    values: new Float64Array(matrix.rows),
    mostEntries: source.layout === 'dense' ? source.values.length : countEntries(source),
    read(column) {
      const length =
        source.layout === 'dense'
          ? readDense(source, column, reader)
          : readSparse(source, column, reader);
      return hasNegative(reader.values, 0, length) ? restoreZeros(reader, length) : length;
    },
  };
  return reader;
}
