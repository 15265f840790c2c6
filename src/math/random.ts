import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** Uniform in [0, 1). */
  float(): number;
  /** A whole number in [0, bound). */
  below(bound: number): number;
}

/** MurmurHash3's finaliser: every input bit moves about half of the output bits. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * The seed of one part of a run, such as `deriveSeed(seed, fold, 'sampler')`. A part's numbers then
 * depend on neither the order of the parts nor the worker that runs them.
 */
export function deriveSeed(seed: number, ...parts: (number | string)[]): number {
  let state = scramble(seed + 0x9e3779b9);
  for (const part of parts) {
    for (const character of `${part}/`) state = scramble(state + character.charCodeAt(0));
  }
  return state;
}

export function seededRandom(seed: number): Random {
  // The generator's first draws follow a small seed closely, so the seed is scrambled.
  const generator = xoroshiro128plus(deriveSeed(seed));
  generator.next();
  return {
    float: () => uniformFloat64(generator),
    below: (bound) => Math.floor((generator.next() >>> 0) * 2 ** -32 * bound),
  };
}

/** Fisher-Yates, in place. */
export function shuffle<Items extends { length: number; [index: number]: unknown }>(
  items: Items,
  random: Random,
): Items {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}
