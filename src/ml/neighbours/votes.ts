import type { DenseMatrix } from '../../math/matrix.ts';
import { selectNearest } from '../../math/neighbours.ts';

/** Veltkamp's split: keeps about 11 digits, so distances that differ only by rounding error tie. */
function roundOff(distances: Float64Array): void {
  for (let row = 0; row < distances.length; row++) {
    const distance = Math.min(distances[row], 1e300);
    const raised = distance * 65537;
    distances[row] = raised - (raised - distance);
  }
}

/**
 * Counts votes for several k from one ranking. The function it returns takes a query's distances and
 * writes its class shares to that row of `answers[i]` for `ks[i]`. Cases that tie for the last places
 * share those votes equally, so the order of the cases changes nothing.
 */
export function voteCounter(
  labels: Int32Array,
  ks: readonly number[],
  answers: DenseMatrix[],
): (query: number, distances: Float64Array) => void {
  const [{ columns: classCount }] = answers;
  const sizes = ks.map((k) => Math.min(k, labels.length));
  const nearest = new Int32Array(Math.max(...sizes));
  const nearer = new Int32Array(classCount);
  const tied = new Int32Array(classCount);

  /** Tallies the cases as far away as the one ranked `first`, and returns how many there are. */
  function tallyTies(distances: Float64Array, first: number): number {
    const distance = distances[nearest[first]];
    let end = first;
    tied.fill(0);
    while (end < nearest.length && distances[nearest[end]] === distance)
      tied[labels[nearest[end++]]]++;
    if (end < nearest.length) return end - first;
    for (let row = nearest[end - 1] + 1; row < labels.length; row++) {
      if (distances[row] !== distance) continue;
      tied[labels[row]]++;
      end++;
    }
    return end - first;
  }

  return (query, distances) => {
    roundOff(distances);
    selectNearest(distances, nearest);
    nearer.fill(0);
    for (let first = 0, ties = 0; first < nearest.length; first += ties) {
      ties = tallyTies(distances, first);
      for (let index = 0; index < sizes.length; index++) {
        const places = sizes[index] - first;
        if (places <= 0 || places > ties) continue;
        for (let label = 0; label < classCount; label++) {
          answers[index].values[query * classCount + label] =
            (nearer[label] * ties + tied[label] * places) / (ties * sizes[index]);
        }
      }
      for (let label = 0; label < classCount; label++) nearer[label] += tied[label];
    }
  };
}
