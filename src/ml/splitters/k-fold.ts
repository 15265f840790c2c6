import { deriveSeed, seededRandom, shuffle, type Random } from '../../math/random.ts';
import { range, tally } from '../../math/vectors.ts';
import type { Outcomes } from '../dataset.ts';
import { rowsByUnit, type Fold } from './fold.ts';

/**
 * Deals units, largest first and otherwise at random, each to the fold that holds the smallest share
 * of the unit's classes so far; the smaller fold wins a tie. Returns each row's fold.
 */
function deal(
  { labels, classes }: Outcomes,
  units: number[][],
  folds: number,
  random: Random,
): Int32Array {
  const totals = tally(labels, classes.length);
  const held = new Float64Array(folds * classes.length);
  const sizes = new Int32Array(folds);
  const foldOf = new Int32Array(labels.length);
  for (const rows of shuffle([...units], random).sort((a, b) => b.length - a.length)) {
    let best = 0;
    let bestShare = Infinity;
    for (let fold = 0; fold < folds; fold++) {
      let share = 0;
      for (const row of rows)
        share += held[fold * classes.length + labels[row]] / totals[labels[row]] ** 2;
      if (share < bestShare || (share === bestShare && sizes[fold] < sizes[best])) {
        best = fold;
        bestShare = share;
      }
    }
    sizes[best] += rows.length;
    for (const row of rows) {
      foldOf[row] = best;
      held[best * classes.length + labels[row]]++;
    }
  }
  return foldOf;
}

/** Stratified folds of whole units. With fewer units than folds, each unit is a fold. */
export function kFold(
  outcomes: Outcomes,
  { folds, repeats }: { folds: number; repeats: number },
  seed: number,
): Fold[] {
  const units = rowsByUnit(outcomes.units);
  const count = Math.min(folds, units.length);
  const rows = range(outcomes.labels.length);
  return Array.from({ length: repeats }, (_, repeat) => {
    const foldOf = deal(outcomes, units, count, seededRandom(deriveSeed(seed, repeat)));
    return Array.from({ length: count }, (_, fold) => ({
      name: repeats > 1 ? `${repeat + 1}.${fold + 1}` : String(fold + 1),
      repeat,
      test: rows.filter((row) => foldOf[row] === fold),
    }));
  }).flat();
}
