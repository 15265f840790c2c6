/** How many of the sorted values lie below `value`. */
export function countBelow(sorted: Float64Array, value: number): number {
  let low = 0;
  for (let length = sorted.length; length > 1; length -= length >> 1) {
    low += (length >> 1) & -+(sorted[low + (length >> 1) - 1] < value);
  }
  return low + +(sorted[low] < value);
}

/** Each value's rank from 0, with equal values sharing the lowest. */
export function ranksOf(values: Float64Array): Float64Array {
  const sorted = values.toSorted();
  return values.map((value) => countBelow(sorted, value));
}
