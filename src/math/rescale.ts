import { allocateSparse, zeros, type Matrix, type SparseMatrix } from './matrix.ts';
import { range } from './vectors.ts';

/** Each column's values become (value − shift) / width. */
export interface Scales {
  shifts: Float64Array;
  widths: Float64Array;
}

/** Only the shifted columns are filled in, so words stay sparse beside a shifted field. */
function rescaleSparse({ shifts, widths }: Scales, matrix: SparseMatrix): SparseMatrix {
  const { rows, columns, starts, indices, values } = matrix;
  if (shifts.every((shift) => shift === 0)) {
    const divided = new Float64Array(starts[rows]);
    for (let entry = 0; entry < divided.length; entry++)
      divided[entry] = values[entry] / widths[indices[entry]];
    return { layout: 'sparse', rows, columns, starts, indices, values: divided };
  }
  const shifted = range(columns).filter((column) => shifts[column] !== 0);
  const scaled = allocateSparse(rows, columns, starts[rows] + rows * shifted.length);
  let end = 0;
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row], next = 0; entry < starts[row + 1] || next < shifted.length;) {
      const stored = entry < starts[row + 1] ? indices[entry] : columns;
      const column = next < shifted.length && shifted[next] <= stored ? shifted[next++] : stored;
      const value = (column === stored ? values[entry++] : 0) - shifts[column];
      if (value === 0) continue;
      scaled.indices[end] = column;
      scaled.values[end++] = value / widths[column];
    }
    scaled.starts[row + 1] = end;
  }
  return {
    ...scaled,
    indices: scaled.indices.subarray(0, end),
    values: scaled.values.subarray(0, end),
  };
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
