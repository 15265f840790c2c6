import { range } from './vectors.ts';

/** `order` sorted by `keys`, which lie in [0, size), keeping ties as they are. */
export function countingSort(order: Int32Array, keys: Int32Array, size: number): Int32Array {
  const next = new Int32Array(size + 1);
  for (let index = 0; index < keys.length; index++) next[keys[index] + 1]++;
  for (let key = 0; key < size; key++) next[key + 1] += next[key];
  const sorted = new Int32Array(order.length);
  for (let index = 0; index < order.length; index++)
    sorted[next[keys[order[index]]]++] = order[index];
  return sorted;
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
