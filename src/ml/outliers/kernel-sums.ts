/** Weighted sums of the RBF kernel exp(−γ‖x − y‖²), which is nearly all the work of a one-class SVM. */
import { measureFrom, STEPS, type Points } from './points.ts';

const STEP = 1 / STEPS;
const LAST_STEP = 40 * STEPS;
const DECAY = Float64Array.from({ length: LAST_STEP + 1 }, (_, step) =>
  step < LAST_STEP ? Math.exp(-(step + 0.5) / STEPS) : 0,
);
/** Centres are taken this many cells at a time, so that they stay in the processor's cache. */
const BLOCK_CELLS = 3072;

/** exp(−steps / 64) from the table and a cubic, right to 2 parts in 10¹⁰ and several times as fast as `Math.exp`. */
function decay(steps: number): number {
  if (steps >= LAST_STEP) return 0;
  const whole = steps | 0;
  const rest = (whole + 0.5 - steps) * STEP;
  return DECAY[whole] * (1 + rest + rest * rest * (0.5 + rest * (1 / 6)));
}

/** Four points meet two centres at once, so that six values read from memory serve eight products. */
function addTiles(
  { columns, values, halves }: Points,
  point: number,
  { values: centres, halves: centreHalves }: Points,
  from: number,
  to: number,
  weights: Float64Array,
  sums: Float64Array,
  isMutual: boolean,
): void {
  const a = halves[point];
  const b = halves[point + 1];
  const c = halves[point + 2];
  const d = halves[point + 3];
  const first = (point * columns) | 0;
  const end = (first + columns) | 0;
  const twice = (2 * columns) | 0;
  const thrice = (3 * columns) | 0;
  let sumA = 0;
  let sumB = 0;
  let sumC = 0;
  let sumD = 0;
  for (let centre = from; centre < to; centre += 2) {
    const halfX = centreHalves[centre];
    const halfY = centreHalves[centre + 1];
    let ax = a + halfX;
    let bx = b + halfX;
    let cx = c + halfX;
    let dx = d + halfX;
    let ay = a + halfY;
    let by = b + halfY;
    let cy = c + halfY;
    let dy = d + halfY;
    for (let cell = first, other = (centre * columns) | 0; cell < end; cell++) {
      const x = centres[other];
      const y = centres[(other + columns) | 0];
      other = (other + 1) | 0;
      let value = values[cell];
      ax -= value * x;
      ay -= value * y;
      value = values[(cell + columns) | 0];
      bx -= value * x;
      by -= value * y;
      value = values[(cell + twice) | 0];
      cx -= value * x;
      cy -= value * y;
      value = values[(cell + thrice) | 0];
      dx -= value * x;
      dy -= value * y;
    }
    ax = decay(ax);
    bx = decay(bx);
    cx = decay(cx);
    dx = decay(dx);
    ay = decay(ay);
    by = decay(by);
    cy = decay(cy);
    dy = decay(dy);
    const weightX = weights[centre];
    const weightY = weights[centre + 1];
    sumA += weightX * ax + weightY * ay;
    sumB += weightX * bx + weightY * by;
    sumC += weightX * cx + weightY * cy;
    sumD += weightX * dx + weightY * dy;
    if (!isMutual) continue;
    const weightA = weights[point];
    const weightB = weights[point + 1];
    const weightC = weights[point + 2];
    const weightD = weights[point + 3];
    sums[centre] += weightA * ax + weightB * bx + weightC * cx + weightD * dx;
    sums[centre + 1] += weightA * ay + weightB * by + weightC * cy + weightD * dy;
  }
  sums[point] += sumA;
  sums[point + 1] += sumB;
  sums[point + 2] += sumC;
  sums[point + 3] += sumD;
}

/** For each point, the sum over the centres of weight × kernel. When they are one set, each value serves both ways. */
export function kernelSums(points: Points, centres: Points, weights: Float64Array): Float64Array {
  const sums = new Float64Array(points.halves.length);
  const padded = new Float64Array(centres.halves.length);
  padded.set(weights);
  const isOneSet = points === centres;
  const block = 4 * Math.ceil(BLOCK_CELLS / 4 / (centres.columns + 2));
  for (let from = 0; from < centres.count; from += block) {
    const to = Math.min(centres.count, from + block);
    for (let point = isOneSet ? from : 0; point < points.count; point += 4)
      addTiles(points, point, centres, from, to, padded, sums, isOneSet && point >= to);
  }
  return sums.subarray(0, points.count);
}

/** The kernel between one of the points and each of them. */
export function kernelColumn(points: Points, centre: number): Float64Array {
  const column = new Float64Array(points.halves.length);
  measureFrom(points, centre, points, column);
  for (let point = 0; point < column.length; point++) column[point] = decay(column[point]);
  return column;
}
