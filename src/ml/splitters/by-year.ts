import { argmax, range } from '../../math/vectors.ts';
import { Refusal } from '../../refusal.ts';
import type { Outcomes } from '../dataset.ts';
import type { Fold } from './fold.ts';

/**
 * Each year from `from`, by default the second, is tested on a model of all earlier years. A unit that
 * has a case in the tested year is kept out of that year's training.
 */
export function byYear({ years, units }: Outcomes, from = -Infinity): Fold[] {
  if (!years)
    throw new Refusal('Validation by year needs a date for each case. Name the date column.');
  const [first, ...later] = [...new Set(years)].sort((a, b) => a - b);
  const rows = range(years.length);
  const unitCount = units[argmax(units)] + 1;
  const folds = later
    .filter((year) => year >= from)
    .map((year) => {
      const test = rows.filter((row) => years[row] === year);
      const tested = new Uint8Array(unitCount);
      for (const row of test) tested[units[row]] = 1;
      const train = rows.filter((row) => years[row] < year && !tested[units[row]]);
      if (train.length === 0) {
        throw new Refusal(
          `Every unit seen before ${year} is also tested in ${year}. Start from a later year.`,
        );
      }
      return { name: String(year), repeat: 0, test, train };
    });
  if (folds.length > 0) return folds;
  throw new Refusal(
    later.length === 0
      ? `All cases are from ${first}, so no year has an earlier one to learn from. Use 5-fold validation.`
      : `No case is from ${from} or later. Choose a first test year from ${later[0]} to ${later.at(-1)}.`,
  );
}
