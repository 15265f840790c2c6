import { allocateSparse, trimmed, zeros, type Matrix, type SparseMatrix } from './matrix.ts';
import { range } from './vectors.ts';

/** Each column's values become (value − shift) / width. */
export interface Scales {
  shifts: Float64Array;
  widths: Float64Array;
}

/** Appends one rescaled row at `end`, and returns the new end. `shifted` closes with a column past the last. */
function rescaleRow(
  { shifts, widths }: Scales,
  shifted: Int32Array,
  { starts, indices, values, columns }: SparseMatrix,
  row: number,
  { indices: newIndices, values: newValues }: SparseMatrix,
  end: number,
): number {
  for (let entry = starts[row], last = starts[row + 1], next = 0; ;) {
    const stored = entry < last ? indices[entry] : columns;
    const column = shifted[next] <= stored ? shifted[next++] : stored;
    if (column === columns) return end;
    const value = (column === stored ? values[entry++] : 0) - shifts[column];
    if (value === 0) continue;
    newIndices[end] = column;
    newValues[end++] = value / widths[column];
  }
}

/** Only the shifted columns are filled in, so words stay sparse beside a shifted field. */
function rescaleSparse(scales: Scales, matrix: SparseMatrix): SparseMatrix {
  const { shifts, widths } = scales;
  const { rows, columns, starts, indices, values } = matrix;
  if (shifts.every((shift) => shift === 0)) {
    const divided = new Float64Array(starts[rows]);
    for (let entry = 0; entry < divided.length; entry++)
      divided[entry] = values[entry] / widths[indices[entry]];
    return { layout: 'sparse', rows, columns, starts, indices, values: divided };
  }
  const shifted = range(columns + 1).filter((column) => column === columns || shifts[column] !== 0);
  const scaled = allocateSparse(rows, columns, starts[rows] + rows * (shifted.length - 1));
  for (let row = 0; row < rows; row++)
    scaled.starts[row + 1] = rescaleRow(scales, shifted, matrix, row, scaled, scaled.starts[row]);
  return trimmed(scaled);
}

/** A rescaled copy, in the same layout. */
export function rescale(scales: Scales, matrix: Matrix): Matrix {
  if (matrix.layout === 'sparse') return rescaleSparse(scales, matrix);
  const { shifts, widths } = scales;
  const { rows, columns, values } = matrix;
  const scaled = zeros(rows, columns);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      scaled.values[cell] = (values[cell] - shifts[column]) / widths[column];
    }
  }
  return scaled;
}
