import type { DenseMatrix } from '../../math/matrix.ts';
import type { Training } from '../learner.ts';
import { drawBootstrap } from '../../math/bootstrap.ts';
import { treeState } from './bootstrap.ts';
import { growForest } from './grow-forest.ts';
import { voteShares } from './votes.ts';

/**
 * Each training row's class probabilities from the trees whose bootstrap left it out (Breiman 2001),
 * about 37% of them. A row that every tree drew gets equal shares.
 */
export function outOfBagProbabilities(
  training: Training,
  trees: number,
  seed: number,
): DenseMatrix {
  const draws = new Int32Array(training.features.rows);
  const drawn = Array.from({ length: trees }, (_, tree) => {
    drawBootstrap(treeState(seed, tree), draws, draws.length);
    return new Uint8Array(draws);
  });
  return voteShares(growForest(training, trees, seed), training.features, drawn);
}
