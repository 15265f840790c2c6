/** Local quadratic regression with tricube weights and a span of 0.75, as R's `loess` by default. */
import { factorise, solve } from './covariance.ts';
import { fromRows } from './matrix.ts';

const SPAN = 0.75;

/** Points in rising order of `x`. Each stands for `weights` cases, whose `y` add up to `totals`. */
export interface WeightedPoints {
  x: Float64Array;
  weights: Float64Array;
  totals: Float64Array;
}

/** The distance from `at` to the furthest of the `wanted` nearest cases, and the points within it. */
function neighbourhood({ x, weights }: WeightedPoints, at: number, wanted: number) {
  let [first, end, reach] = [0, x.length, 0];
  let spare = -wanted;
  for (let point = 0; point < x.length; point++) spare += weights[point];
  for (;;) {
    const furthest = at - x[first] > x[end - 1] - at ? first : end - 1;
    reach = Math.abs(x[furthest] - at);
    if ((spare -= weights[furthest]) < 0) return { first, end, reach };
    if (furthest === first) first++;
    else end--;
  }
}

/** The fitted value at `at`. The curve drops to a line or a mean where too few values of `x` are near. */
export function loessAt(points: WeightedPoints, cases: number, at: number): number {
  const { x, weights, totals } = points;
  const { first, end, reach } = neighbourhood(points, at, Math.max(Math.floor(cases * SPAN), 1));
  // The margin gives some weight to cases that all lie at the edge, as ties may.
  const scale = 1 / (reach * (1 + 1e-9) || 1);
  let [s0, s1, s2, s3, s4, t0, t1, t2] = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let point = first; point < end; point++) {
    const gap = (x[point] - at) * scale;
    const square = gap * gap;
    const nearness = 1 - square * Math.abs(gap);
    const tricube = nearness * nearness * nearness;
    const weight = tricube * weights[point];
    const total = tricube * totals[point];
    s0 += weight;
    s1 += weight * gap;
    s2 += weight * square;
    s3 += weight * square * gap;
    s4 += weight * square * square;
    t0 += total;
    t1 += total * gap;
    t2 += total * square;
  }
  const moments = fromRows([
    [s0, s1, s2],
    [s1, s2, s3],
    [s2, s3, s4],
  ]);
  for (let cell = 0; cell < 9; cell++) moments.values[cell] /= s0;
  const coefficients = Float64Array.of(t0 / s0, t1 / s0, t2 / s0);
  solve(factorise(moments), coefficients);
  return coefficients[0];
}
