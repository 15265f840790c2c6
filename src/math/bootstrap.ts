import { deriveSeed } from './random.ts';
import { xorshift } from './xorshift.ts';

const DRAWS = 1000;

/** Renumbers units from 0 in order of appearance, so that none is empty. */
export function compactUnits(units: Int32Array): { unitOf: Int32Array; count: number } {
  const numbers = new Map<number, number>();
  const unitOf = units.map((unit) => {
    if (!numbers.has(unit)) numbers.set(unit, numbers.size);
    return numbers.get(unit)!;
  });
  return { unitOf, count: numbers.size };
}

/** Draws `rows` of as many rows, with replacement, into `draws`; returns the generator's next state. */
export function drawBootstrap(state: number, draws: Int32Array, rows: number): number {
  draws.fill(0, 0, rows);
  for (let draw = 0; draw < rows; draw++) {
    state = xorshift(state);
    draws[(state >>> 1) % rows]++;
  }
  return state;
}

/**
 * A statistic on 1,000 draws of whole units with replacement. `units` holds each case's unit, and the
 * statistic receives how often each case was drawn, in a buffer that is reused, so nothing is copied or
 * sorted again. One unit cannot be resampled, and gives no draws.
 */
export function bootstrap<Result>(
  units: Int32Array,
  seed: number,
  statistic: (weights: Int32Array) => Result,
): Result[] {
  const { unitOf, count } = compactUnits(units);
  if (count < 2) return [];
  let state = deriveSeed(seed) | 1;
  const drawn = new Int32Array(count);
  const weights = count === units.length ? drawn : new Int32Array(units.length);
  return Array.from({ length: DRAWS }, () => {
    state = drawBootstrap(state, drawn, count);
    if (weights !== drawn) {
      for (let row = 0; row < weights.length; row++) weights[row] = drawn[unitOf[row]];
    }
    return statistic(weights);
  });
}
