import { admit, roomForNearest } from '../../math/neighbours.ts';
import { rowSearch, type Visitor } from '../../math/row-search.ts';
import { range, sum } from '../../math/vectors.ts';
import { NEIGHBOURS, oversampler, type Block } from '../oversampling.ts';

const [MEMBER, OTHER] = [0, 1];

/** For each member, how many of its nearest rows are of another class. A member wins a tie. */
function hardnessOf({ members, others, nearestOf }: Block): Int32Array {
  const search = rowSearch(members, others());
  const found = roomForNearest(NEIGHBOURS);
  const { positions: kinds, distances } = found;
  // Only a row nearer than the last member in the list can change the count.
  const limit = () => {
    let last = NEIGHBOURS - 1;
    while (last >= 0 && kinds[last] === OTHER) last--;
    return last < 0 ? 0 : distances[last];
  };
  const visit: Visitor = (_, distance) => {
    admit(found, OTHER, distance);
    return limit();
  };
  return range(members.rows).map((member) => {
    kinds.fill(MEMBER);
    distances.fill(Infinity).set(nearestOf(member).distances);
    search(member, limit(), visit);
    return sum(kinds);
  });
}

/**
 * ADASYN (He and others, 2008): a row starts new rows in proportion to how many of its 5 nearest are of
 * another class. Rounding errors are carried on, so the classes end exactly equal. Where no row has such
 * a neighbour, all share equally.
 */
export default oversampler('adasyn', 'ADASYN', (block, count) => {
  const hardness = hardnessOf(block);
  if (sum(hardness) === 0) hardness.fill(1);
  const total = sum(hardness);
  const bases = new Int32Array(count);
  let reached = 0;
  hardness.forEach((share, member) => {
    const first = Math.round((count * reached) / total);
    bases.fill(member, first, Math.round((count * (reached += share)) / total));
  });
  return bases;
});
