/** The order in which claims are offered for reading. */
import { deriveSeed, seededRandom, shuffle } from '../../math/random.ts';
import { range } from '../../math/vectors.ts';

/** One claim in this many of the worklist is drawn at random. */
const RANDOM_EVERY = 5;
/** Nobody reads further than this. */
const MOST_SPREAD = 20_000;

export function drawOrder(claims: number, seed: number): Int32Array {
  return shuffle(range(claims), seededRandom(deriveSeed(seed, 'draws')));
}

/** Highest first, and in the tables' order among equals. */
export function orderByScore(scores: Float64Array): Int32Array {
  return range(scores.length).sort((a, b) => scores[b] - scores[a] || a - b);
}

/** A member's second claim counts as twice as far down, the third as three times, and so on. */
export function spreadMembers(order: Int32Array, memberOf: Int32Array): Int32Array {
  const seen = new Map<number, number>();
  const top = Array.from(order.subarray(0, MOST_SPREAD), (claim, rank) => {
    const member = memberOf[claim];
    const turn = member < 0 ? 1 : (seen.get(member) ?? 0) + 1;
    seen.set(member, turn);
    return { claim, place: (rank + 1) * turn };
  });
  const spread = order.slice();
  spread.set(top.sort((a, b) => a.place - b.place).map(({ claim }) => claim));
  return spread;
}

export function isRandomPlace(position: number): boolean {
  return position % RANDOM_EVERY === RANDOM_EVERY - 1;
}

/**
 * `kept`, which the reader has before them and which stays as it is, and then every other claim that is
 * not marked: by `order`, with the next of `draws` at each random place.
 */
export function fillQueue(
  kept: Int32Array,
  marked: Iterable<number>,
  order: Int32Array,
  draws: Int32Array,
): Int32Array {
  const isPlaced = new Uint8Array(order.length);
  for (const claim of [...kept, ...marked]) isPlaced[claim] = 1;
  const waiting = order.length - isPlaced.reduce((sum, placed) => sum + placed, 0);
  const queue = new Int32Array(kept.length + waiting);
  queue.set(kept);
  let [ranked, drawn] = [0, 0];
  for (let position = kept.length; position < queue.length; position++) {
    let claim: number;
    do claim = isRandomPlace(position) ? draws[drawn++] : order[ranked++];
    while (isPlaced[claim]);
    isPlaced[claim] = 1;
    queue[position] = claim;
  }
  return queue;
}

/**
 * The claims that make a random sample of all claims. A draw passes over claims that are already marked,
 * mostly from the top of the ranking, and a sample without them would hold too few unusual ones. So
 * each claim drawn brings along those that were passed over on the way to it.
 */
export function randomSample(
  draws: Int32Array,
  marks: ReadonlyMap<number, { chosen: string }>,
): Set<number> {
  const sample = new Set<number>();
  let passedFrom = 0;
  for (let turn = 0; turn < draws.length; turn++) {
    const chosen = marks.get(draws[turn])?.chosen;
    if (chosen === 'random')
      for (const claim of draws.subarray(passedFrom, turn + 1)) sample.add(claim);
    if (chosen === undefined || chosen === 'random') passedFrom = turn + 1;
  }
  return sample;
}
