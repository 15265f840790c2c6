import { deriveSeed } from '../../math/random.ts';

/** The generator's first state for one tree. */
export function treeState(seed: number, tree: number): number {
  return deriveSeed(deriveSeed(seed) + tree) | 1;
}
