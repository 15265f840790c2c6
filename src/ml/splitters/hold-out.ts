import { seededRandom, shuffle } from '../../math/random.ts';
import { range, tally } from '../../math/vectors.ts';
import type { Outcomes } from '../dataset.ts';
import { rowsByUnit, type Fold } from './fold.ts';

/**
 * Marks about `share` of the cases, in whole units. Units are ranked by the rarest class that they hold,
 * and otherwise at random, and taken at even steps, so each class gives its share of units whatever their
 * sizes. At least one unit is marked, and never all.
 */
export function drawShare(
  { labels, units, classes }: Pick<Outcomes, 'labels' | 'units' | 'classes'>,
  share: number,
  seed: number,
): Uint8Array {
  const totals = tally(labels, classes.length);
  const rarity = (label: number) => totals[label] * classes.length + label;
  const ranked = shuffle(rowsByUnit(units), seededRandom(seed))
    .map((rows) => ({
      rows,
      rank: rows.reduce((least, row) => Math.min(least, rarity(labels[row])), Infinity),
    }))
    .sort((a, b) => a.rank - b.rank);
  const drawn = ranked.filter(
    (_, index) => Math.round((index + 1) * share) > Math.round(index * share),
  );
  const isDrawn = new Uint8Array(labels.length);
  for (const { rows } of drawn.length > 0 ? drawn : ranked.slice(-1))
    for (const row of rows) isDrawn[row] = 1;
  return isDrawn;
}

/** One split: `share` of the units are tested on a model of the rest. */
export function holdOut(outcomes: Outcomes, share: number, seed: number): Fold[] {
  const isTested = drawShare(outcomes, share, seed);
  return [
    { name: 'held out', repeat: 0, test: range(isTested.length).filter((row) => isTested[row]) },
  ];
}
