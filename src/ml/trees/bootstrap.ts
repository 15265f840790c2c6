import { deriveSeed } from '../../math/random.ts';
import { xorshift } from './xorshift.ts';

/** The generator's first state for one tree. */
export function treeState(seed: number, tree: number): number {
  return deriveSeed(seed + tree) | 1;
}

/** Draws as many rows as there are, with replacement, into `draws`; returns the generator's next state. */
export function drawBootstrap(state: number, draws: Int32Array): number {
  const rows = draws.length;
  draws.fill(0);
  for (let draw = 0; draw < rows; draw++) {
    state = xorshift(state);
    draws[(state >>> 1) % rows]++;
  }
  return state;
}
