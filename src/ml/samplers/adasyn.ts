import { majorityValues } from '../../math/columns.ts';
import { takeRows, toSparse, transpose } from '../../math/matrix.ts';
import { addProducts, roomForNearest, rowTotals, selectNearest } from '../../math/neighbours.ts';
import { rescale } from '../../math/rescale.ts';
import { sum } from '../../math/vectors.ts';
import { NEIGHBOURS, oversampler, type Block } from '../oversampling.ts';

/** For each member, how many of its nearest rows are of another class. */
function hardnessOf({ features, members, others }: Block): Int32Array {
  const order = new Int32Array(members.length + others.length);
  order.set(members);
  order.set(others, members.length);
  const taken = takeRows(features, order);
  // A shift changes no distance, and the search skips the zeros that it makes.
  const shifts = majorityValues(taken);
  const rows = toSparse(rescale({ shifts, widths: shifts.map(() => 1) }, taken));
  const byColumn = transpose(rows);
  const squares = rowTotals(rows, 2);
  const distances = new Float64Array(order.length);
  const found = roomForNearest(Math.min(NEIGHBOURS, order.length - 1));
  return members.map((_, member) => {
    distances.set(squares);
    addProducts(rows, member, byColumn, -2, distances);
    distances[member] = Infinity;
    selectNearest(distances, found);
    return found.positions.filter((position) => position >= members.length).length;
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
