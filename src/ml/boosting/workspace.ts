/** The buffers of the fit in progress. They are module constants for the reason given in `trees/hold.ts`. */
import { range } from '../../math/vectors.ts';
import { hold, holder } from '../trees/hold.ts';
import { LANES, layOut, type Layout } from './bundles.ts';
import type { BinnedTable } from './quantiles.ts';

interface Buffers extends Layout, Pick<BinnedTable, 'slotStarts'> {
  /** Each row's gradient and hessian for the tree being grown. */
  packed: Float64Array;
  /** Class after class, every row's probability, up to a factor for the row. */
  shares: Float64Array;
  /** Three lists of rows: all in order, and two that the levels of a tree take turns to fill. */
  order: Int32Array;
  /** A stack of histograms, one for each level. */
  histograms: Float64Array;
  /** A stack of lists, one for each level, of the columns that may still split a node. */
  candidates: Int32Array;
}

/** Fits grow from year to year and from depth to depth. With this room, few ever replace a buffer. */
export const ROOM = 2 ** 18;

export const held = holder<Buffers>();
export const shape = { rows: 0, slots: 0, bundles: 0, planes: 0, hasLists: false };

export function openWorkspace(table: BinnedTable, classes: number, depth: number): void {
  const { rows, columns, slotStarts } = table;
  const layout = layOut(table);
  const slots = slotStarts[columns];
  const bundles = layout.codeCounts.length;
  const planes = Math.ceil(bundles / LANES);
  Object.assign(shape, { rows, slots, bundles, planes, hasLists: layout.listSlots.length > 0 });
  const buffers = {
    ...layout,
    slotStarts,
    packed: new Float64Array(rows),
    shares: new Float64Array(rows * classes),
    order: new Int32Array(3 * rows),
    histograms: new Float64Array(depth * slots),
    candidates: new Int32Array((depth + 1) * columns),
  };
  hold(held, buffers, ROOM);
  held.order.set(range(rows));
}
