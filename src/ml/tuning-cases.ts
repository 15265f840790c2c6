/** Which of a fold's training cases are tuned on. Fewer than all keeps tuning quick. */
import { deriveSeed } from '../math/random.ts';
import { tally } from '../math/vectors.ts';
import type { Outcomes } from './dataset.ts';
import type { Plan } from './plan.ts';

/** Under leave-one-out, the units fall into this many lots, and tuning runs once for each lot. */
const LOTS = 10;
/** With fewer cases, a lot may hold most of a class, and tuning every fold is quick anyway. */
const LEAST_CASES_FOR_LOTS = 60;
const MOST_CASES = 20_000;

/** A number in [0, 1) that depends only on the unit and the seed. */
function drawOf(unit: number, seed: number): number {
  return (deriveSeed(seed, unit) >>> 0) / 2 ** 32;
}

/**
 * Under leave-one-out, the lot of the unit that `rows` leave out, and all cases of the other lots.
 * These never include the tested unit, and are the same for every unit of the lot.
 */
export function casesOutsideLot(
  plan: Plan,
  { units }: Outcomes,
  rows: Int32Array,
): { lot: number; cases: () => Int32Array } | null {
  if (plan.splitter.name !== 'leave-one-out' || rows.length < LEAST_CASES_FOR_LOTS) return null;
  const isTraining = tally(rows, units.length);
  const held = new Set<number>();
  for (let row = 0; row < units.length; row++) if (!isTraining[row]) held.add(units[row]);
  if (held.size !== 1) return null;
  const lotOf = (unit: number) => Math.floor(drawOf(unit, plan.seed) * LOTS);
  const lot = lotOf([...held][0]);
  const cases = () => rows.filter((row) => lotOf(units[row]) !== lot);
  return { lot, cases };
}

/** All of `rows`, or whole units drawn at random when there are very many. */
export function affordableCases({ units }: Outcomes, rows: Int32Array, seed: number): Int32Array {
  if (rows.length <= MOST_CASES) return rows;
  return rows.filter((row) => drawOf(units[row], seed) < MOST_CASES / rows.length);
}
