import { Refusal } from '../../refusal.ts';
import { wholeNumber } from '../../wording.ts';
import type { Outcomes } from '../dataset.ts';
import { rowsByUnit, type Fold } from './fold.ts';

const MOST_FOLDS = 10_000;

/** Each unit is tested on a model of all the others. */
export function leaveOneOut({ units }: Outcomes): Fold[] {
  const held = rowsByUnit(units);
  if (held.length > MOST_FOLDS) {
    throw new Refusal(
      `Leave-one-out would train ${wholeNumber(held.length)} models, and its limit is ` +
        `${wholeNumber(MOST_FOLDS)}. Use 5-fold validation.`,
    );
  }
  return held.map((rows, index) => ({
    name: String(index + 1),
    repeat: 0,
    test: Int32Array.from(rows),
  }));
}
