import { gather, range, runningTotals, tally } from './vectors.ts';

/** Deals each item to its pile, in order. `next` holds where each pile starts, and is used up. */
export function deal(items: Int32Array, piles: Int32Array, next: Int32Array): Int32Array {
  const dealt = new Int32Array(items.length);
  for (let index = 0; index < items.length; index++) dealt[next[piles[index]]++] = items[index];
  return dealt;
}

/** `order` sorted by `keys`, which lie in [0, size), keeping ties as they are. */
export function countingSort(order: Int32Array, keys: Int32Array, size: number): Int32Array {
  return deal(order, gather(keys, order), runningTotals(tally(keys, size)));
}

/** The positions of values other than NaN from the least up. It is several times quicker than a sort that calls a function. */
export function risingOrder(values: Float64Array): Int32Array {
  const sorted = values.toSorted();
  const ranks = new Int32Array(values.length);
  for (let index = 0; index < values.length; index++) {
    let rank = 0;
    for (let span = sorted.length; span > 1; span -= span >> 1)
      rank += -Number(sorted[rank + (span >> 1)] <= values[index]) & (span >> 1);
    ranks[index] = rank;
  }
  return countingSort(range(values.length), ranks, values.length);
}
