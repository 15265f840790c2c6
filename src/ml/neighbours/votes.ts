import type { DenseMatrix } from '../../math/matrix.ts';
import { roomForNearest, selectNearest, type Nearest } from '../../math/neighbours.ts';

/** Veltkamp's split: keeps about 11 digits, so distances that differ only by rounding error tie. */
function roundOff(distances: Float64Array): void {
  for (let row = 0; row < distances.length; row++) {
    const distance = Math.min(distances[row], 1e300);
    const raised = distance * 65537;
    distances[row] = raised - (raised - distance);
  }
}

/** Adds to `tied` the classes of the cases as far away as the one ranked `first`, and counts them. */
function tallyTies(
  all: Float64Array,
  { positions, distances }: Nearest,
  labels: Int32Array,
  first: number,
  tied: Int32Array,
): number {
  let end = first;
  do tied[labels[positions[end++]]]++;
  while (end < positions.length && distances[end] === distances[first]);
  if (end < positions.length) return end - first;
  for (let row = positions[end - 1] + 1; row < all.length; row++) {
    if (all[row] !== distances[first]) continue;
    tied[labels[row]]++;
    end++;
  }
  return end - first;
}

/**
 * For each of `ks`, the class shares among each query's k nearest cases, all from one ranking. Cases
 * that tie for the last places share those votes equally, so the order of the cases changes nothing.
 */
export function neighbourShares(
  { labels, classCount }: { labels: Int32Array; classCount: number },
  queries: number,
  measure: (query: number, distances: Float64Array) => void,
  ks: readonly number[],
): DenseMatrix[] {
  const sizes = ks.map((k) => Math.min(k, labels.length));
  const rising = [...new Set(sizes)].sort((a, b) => a - b);
  const shares = new Float64Array(rising.length * queries * classCount);
  const nearest = roomForNearest(rising.at(-1)!);
  const distances = new Float64Array(labels.length);
  const nearer = new Int32Array(classCount);
  const tied = new Int32Array(classCount);
  for (let query = 0; query < queries; query++) {
    measure(query, distances);
    roundOff(distances);
    selectNearest(distances, nearest);
    nearer.fill(0);
    for (let first = 0, next = 0; next < rising.length;) {
      const ties = tallyTies(distances, nearest, labels, first, tied);
      for (; next < rising.length && rising[next] <= first + ties; next++) {
        const start = (next * queries + query) * classCount;
        const places = rising[next] - first;
        for (let label = 0; label < classCount; label++)
          shares[start + label] =
            (nearer[label] * ties + tied[label] * places) / (ties * rising[next]);
      }
      for (let label = 0; label < classCount; label++) {
        nearer[label] += tied[label];
        tied[label] = 0;
      }
      first += ties;
    }
  }
  return sizes.map((size) => {
    const start = rising.indexOf(size) * queries * classCount;
    const values = shares.subarray(start, start + queries * classCount);
    return { layout: 'dense', rows: queries, columns: classCount, values };
  });
}
