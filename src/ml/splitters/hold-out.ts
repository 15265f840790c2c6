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
  const rankOf = Int32Array.from(
    totals,
    (own, label) => totals.filter((total, other) => (total - own || other - label) < 0).length,
  );
  const byRank = classes.map((): number[][] => []);
  for (const rows of shuffle(rowsByUnit(units), seededRandom(seed))) {
    let rank = rankOf[labels[rows[0]]];
    for (let index = 1; index < rows.length; index++)
      rank = Math.min(rank, rankOf[labels[rows[index]]]);
    byRank[rank].push(rows);
  }
  const ranked = ([] as number[][]).concat(...byRank);
  const drawn = ranked.filter(
    (_, index) => Math.round((index + 1) * share) > Math.round(index * share),
  );
  const isDrawn = new Uint8Array(labels.length);
  for (const rows of drawn.length > 0 ? drawn : ranked.slice(-1))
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
