/** Sends a node's rows to the sides of its split. */
import { CODES, LANES, LISTED } from './bundles.ts';
import type { BinnedTable } from './quantiles.ts';
import * as workspace from './workspace.ts';

const { held, shape } = workspace;

/** For each code of the split's bundle, 1 if it goes right. */
const sides = new Uint8Array(CODES);
/** Where the codes are: their plane's first word, and their shift within a word. */
const source = { first: 0, shift: 0 };

interface Split {
  column: number;
  bin: number;
  missingSide: number;
}

/** A listed column has no codes, so its sides are written to the spare plane that follows the others. */
function markListed(table: BinnedTable, { column, bin, missingSide }: Split): void {
  const { entryStarts, entryRows, entryBins, slotStarts } = table;
  const { words } = held;
  const missing = slotStarts[column + 1] - slotStarts[column] - 1;
  const first = shape.planes * shape.rows;
  words.fill(0, first, first + shape.rows);
  for (let entry = entryStarts[column]; entry < entryStarts[column + 1]; entry++) {
    const own = entryBins[entry];
    words[first + entryRows[entry]] = own === missing ? missingSide : Number(own >= bin);
  }
  sides[1] = 1;
  source.first = first;
  source.shift = 0;
}

/** Prepares `partition` and `scaleSides` for a split. */
export function aimAt(table: BinnedTable, split: Split): void {
  const { bundleOf, codeCounts, codeParents, codeSlots, slotStarts } = held;
  const bundle = bundleOf[split.column];
  if (bundle === LISTED) return markListed(table, split);
  const lowestRight = slotStarts[split.column] + split.bin;
  const missing = slotStarts[split.column + 1] - 1;
  for (let code = 1, at = bundle * CODES + 1; code < codeCounts[bundle]; code++, at++) {
    const slot = codeSlots[at];
    if (slot > missing) sides[code] = sides[codeParents[at]];
    else sides[code] = slot === missing ? split.missingSide : Number(slot >= lowestRight);
  }
  source.first = Math.floor(bundle / LANES) * shape.rows;
  source.shift = 8 * (bundle % LANES);
}

/**
 * Copies the rows `start` to `end` of the order to `target`, the left ones first, and returns where the right
 * ones begin. Each row is written at both ends and one end advances, so there is no branch to mispredict.
 */
export function partition(start: number, end: number, target: number): number {
  const { order, words } = held;
  const { first, shift } = source;
  let left = target;
  let right = target + end - start - 1;
  for (let place = start; place < end; place++) {
    const row = order[place];
    const side = sides[(words[(first + row) | 0] >>> shift) & 255];
    order[left] = row;
    order[right] = row;
    left = (left + 1 - side) | 0;
    right = (right - side) | 0;
  }
  return left;
}

const factors = new Float64Array(2);

/** Multiplies the rows' shares, which begin at `shares`, by their side's factor. Leaves need no partition. */
export function scaleSides(
  start: number,
  end: number,
  shares: number,
  left: number,
  right: number,
): void {
  const { order, words } = held;
  const { first, shift } = source;
  factors[0] = left;
  factors[1] = right;
  for (let place = start; place < end; place++) {
    const row = order[place];
    const side = sides[(words[(first + row) | 0] >>> shift) & 255];
    held.shares[(shares + row) | 0] *= factors[side & 1];
  }
}

export function scaleRows(start: number, end: number, shares: number, factor: number): void {
  for (let place = start; place < end; place++)
    held.shares[(shares + held.order[place]) | 0] *= factor;
}
