/** ν from reviews that came mostly from the top of a ranking, where they are not typical of their class. */
import { sum } from '../../../math/vectors.ts';
import { countBelow } from '../../../ml/outliers/percentiles.ts';
import { unreadShares } from '../../../ml/outliers/yield-curve.ts';
import { labelsOf, type Supervised } from './supervised.ts';
import type { Review } from './types.ts';

/**
 * The worklist's reviews fill the first ranks, in two orders that count equally. In the learned order the
 * yield falls too sharply, since the forest knows their neighbourhood better than the rest of the table.
 * In the detectors' order it falls too slowly, since the forest picked them. A row that was searched for
 * says nothing of the others.
 */
export function worklistNu(rows: number, reviews: readonly Review[], supervised: Supervised) {
  const usual = supervised.sampleScores.toSorted();
  const placed = reviews.flatMap(({ isUnusual, chosen }, at) => {
    const [learned, combined] = [supervised.scores[at], supervised.combined[at]];
    const rank = (rows - 1) * (1 - countBelow(usual, learned) / usual.length);
    const isTop = chosen === 'worklist' || rank < reviews.length;
    return chosen === 'searched' ? [] : { isUnusual, learned, combined, rank, isTop };
  });
  const top = placed.filter(({ isTop }) => isTop);
  const below = placed.filter(({ isTop }) => !isTop);
  const possibilities = (['learned', 'combined'] as const)
    .flatMap((by) => {
      const ordered = top.toSorted((a, b) => b[by] - a[by]);
      const ranked = ordered.map(({ isUnusual }, rank) => ({ isUnusual, rank }));
      return unreadShares([...ranked, ...below], top.length, rows);
    })
    .sort((a, b) => a.share - b.share);
  const found = sum(labelsOf(reviews));
  const [low, value, high] = [0.025, 0.5, 0.975].map((quantile) => {
    let reached = 0;
    const { share } = possibilities.find(
      ({ probability }) => (reached += probability / 2) >= quantile,
    )!;
    return (found + share * (rows - reviews.length)) / rows;
  });
  return { value, interval: { low, high } };
}
