/**
 * A cheap lower bound on kernel sums. By Jensen's inequality, Σ w·k ≥ exp(Σ q·log(w·k / q)) for any shares q
 * of a group of centres, and that takes one product, with the group's mean. The shares make it exact at the
 * origin, where scaled rows are densest. It is closest with many columns, where exact sums cost most.
 */
import { range, softmax } from '../../math/vectors.ts';
import { kernelColumn, kernelSums } from './kernel-sums.ts';
import { roomForPoints, STEPS, takePoints, type Points } from './points.ts';

const leastOf = (values: Float64Array, count: number) =>
  range(count).reduce((least, at) => (values[at] < values[least] ? at : least));

/** Halves the members again and again, each time by which of two distant members they lie nearer. */
function groupsOf(centres: Points, members: Int32Array, size: number): Int32Array[] {
  const count = members.length;
  if (count <= size) return [members];
  const points = takePoints(centres, members);
  const one = kernelColumn(points, leastOf(kernelColumn(points, 0), count));
  const other = kernelColumn(points, leastOf(one, count));
  const sorted = range(count)
    .sort((a, b) => one[a] * other[b] - one[b] * other[a])
    .map((at) => members[at]);
  return [sorted.subarray(0, count >> 1), sorted.subarray(count >> 1)].flatMap((half) =>
    groupsOf(centres, half, size),
  );
}

/** No more than `kernelSums` gives, for weights above 0. */
export function kernelFloors(points: Points, centres: Points, weights: Float64Array): Float64Array {
  const { count, columns, values, halves } = centres;
  const groups = groupsOf(centres, range(count), Math.max(48, count / 64));
  const means = roomForPoints(groups.length, columns);
  const logWeights = new Float64Array(groups.length);
  groups.forEach((members, group) => {
    const shares = Float64Array.from(members, (at) => Math.log(weights[at]) - halves[at] / STEPS);
    softmax(shares);
    for (const [index, member] of members.entries()) {
      const share = shares[index];
      if (share > 0) logWeights[group] += share * (Math.log(weights[member]) - Math.log(share));
      means.halves[group] += share * halves[member];
      for (let column = 0; column < columns; column++)
        means.values[group * columns + column] += share * values[member * columns + column];
    }
  });
  return kernelSums(points, means, logWeights.map(Math.exp));
}
