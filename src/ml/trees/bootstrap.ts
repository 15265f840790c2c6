import { deriveSeed } from '../../math/random.ts';
import { xorshift } from './xorshift.ts';

/** The generator's first state for one tree. */
export function treeState(seed: number, tree: number): number {
  return deriveSeed(deriveSeed(seed) + tree) | 1;
}

/** Draws `rows` of as many rows, with replacement, into `draws`; returns the generator's next state. */
export function drawBootstrap(state: number, draws: Int32Array, rows: number): number {
  draws.fill(0, 0, rows);
  for (let draw = 0; draw < rows; draw++) {
    state = xorshift(state);
    draws[(state >>> 1) % rows]++;
  }
  return state;
}
