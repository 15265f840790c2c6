/** Rows laid out so that a squared distance takes one product. */
import type { DenseMatrix } from '../../math/matrix.ts';

/** Distances are held in steps of 1/64, the spacing of the kernel's table of exponentials. */
export const STEPS = 64;

/** Rows scaled so that `halves[a] + halves[b] − a·b` is γ‖a − b‖² in steps, and padded with zeros to a multiple of 4. */
export interface Points {
  count: number;
  columns: number;
  values: Float64Array;
  halves: Float64Array;
}

export function roomForPoints(count: number, columns: number): Points {
  const padded = (count + 3) & ~3;
  const [values, halves] = [new Float64Array(padded * columns), new Float64Array(padded)];
  return { count, columns, values, halves };
}

export function toPoints({ rows, columns, values }: DenseMatrix, gamma: number): Points {
  const points = roomForPoints(rows, columns);
  const scale = Math.sqrt(2 * gamma * STEPS);
  for (let row = 0, cell = 0; row < rows; row++) {
    let squares = 0;
    for (const end = cell + columns; cell < end; cell++) {
      const value = values[cell] * scale;
      points.values[cell] = value;
      squares += value * value;
    }
    points.halves[row] = squares / 2;
  }
  return points;
}

export function takePoints({ columns, values, halves }: Points, rows: ArrayLike<number>): Points {
  const taken = roomForPoints(rows.length, columns);
  for (let index = 0, cell = 0; index < rows.length; index++) {
    for (let from = rows[index] * columns, end = cell + columns; cell < end; cell++)
      taken.values[cell] = values[from++];
    taken.halves[index] = halves[rows[index]];
  }
  return taken;
}

/** Writes the distances, in steps, from one point of `source` to each of `points` and their padding. */
export function measureFrom(
  source: Points,
  origin: number,
  { columns, values, halves }: Points,
  distances: Float64Array,
): void {
  const own = source.values;
  const half = source.halves[origin];
  const first = (origin * columns) | 0;
  const end = (first + columns) | 0;
  const twice = (2 * columns) | 0;
  const thrice = (3 * columns) | 0;
  for (let point = 0; point < halves.length; point += 4) {
    let a = half + halves[point];
    let b = half + halves[point + 1];
    let c = half + halves[point + 2];
    let d = half + halves[point + 3];
    for (let at = first, cell = (point * columns) | 0; at < end; at++, cell = (cell + 1) | 0) {
      const value = own[at];
      a -= value * values[cell];
      b -= value * values[(cell + columns) | 0];
      c -= value * values[(cell + twice) | 0];
      d -= value * values[(cell + thrice) | 0];
    }
    distances[point] = a;
    distances[point + 1] = b;
    distances[point + 2] = c;
    distances[point + 3] = d;
  }
}
