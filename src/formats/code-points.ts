/** Claimbench counts UTF-16 units. Most exchange formats count code points, in which an emoji is one. */
export interface Offsets {
  /** The text's length in code points. */
  codePoints: number;
  toUnits: (codePoint: number) => number;
  toCodePoints: (unit: number) => number;
}

const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

function countBelow(ascending: readonly number[], limit: number): number {
  let low = 0;
  for (let high = ascending.length; low < high;) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Converts offsets in one text, each by a binary search among its surrogate pairs. */
export function offsetsIn(text: string): Offsets {
  const pairUnits = Array.from(text.matchAll(SURROGATE_PAIR), ({ index }) => index);
  const pairCodePoints = pairUnits.map((unit, earlierPairs) => unit - earlierPairs);
  return {
    codePoints: text.length - pairUnits.length,
    toUnits: (codePoint) => codePoint + countBelow(pairCodePoints, codePoint),
    toCodePoints: (unit) => unit - countBelow(pairUnits, unit),
  };
}
