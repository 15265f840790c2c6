/**
 * Lays a binned table out for counting. Neighbouring columns share a byte while their rows show at most 256
 * combinations of bins, so one addition counts a row for all of them: a one-hot field or a dozen flags cost
 * what one column costs. Columns too empty to earn a byte are listed row by row instead.
 */
import { allocateSparse, transpose } from '../../math/matrix.ts';
import { range } from '../../math/vectors.ts';
import type { BinnedTable } from './quantiles.ts';

export const CODES = 256;
/** The bundles in one 32-bit word. */
export const LANES = 4;
export const LISTED = -1;

export interface Layout {
  /** Each column's bundle, or `LISTED`. */
  bundleOf: Int32Array;
  /** A plane of every row's codes for each four bundles, and one spare. Code 0 is all the lowest bins. */
  words: Int32Array;
  codeCounts: Int32Array;
  /** How many of a bundle's codes are the bins of its first column. */
  plainCounts: Int32Array;
  /** At `bundle * CODES + code`: a code stands for the bins of its parent, a lower code, and one slot more. */
  codeParents: Int32Array;
  codeSlots: Int32Array;
  /** Row r's slots in the listed columns are `listStarts[r]` to `listStarts[r + 1]` of `listSlots`. */
  listStarts: Int32Array;
  listSlots: Int32Array;
}

/** The columns `first` to `end`. The first column's bins are their own codes. */
interface Bundle {
  first: number;
  end: number;
  parents: number[];
  slots: number[];
  codes: Uint8Array;
}

/** In units of one listed entry: what a bundle costs for each row and code, and lists for each row. */
const ROW_COST = 0.4;
const CODE_COST = 2;
const LIST_COST = 2;
const ROWS_PER_CODE = 16;

/** The code that each pair of a bin and an earlier code becomes; all 0 between uses. */
const successors = new Uint8Array(CODES * CODES);

/** Gives the rows of a column's entries new codes, and returns the entry at which `mostCodes` ran out, if any. */
function recode(
  { parents, slots, codes }: Bundle,
  table: BinnedTable,
  column: number,
  mostCodes: number,
): number {
  const { entryRows, entryBins } = table;
  const lowest = table.slotStarts[column];
  const end = table.entryStarts[column + 1];
  for (let entry = table.entryStarts[column]; entry < end; entry++) {
    const row = entryRows[entry];
    const pair = entryBins[entry] * CODES + codes[row];
    if (successors[pair] === 0) {
      if (slots.length >= mostCodes) return entry;
      successors[pair] = slots.length;
      parents.push(codes[row]);
      slots.push(lowest + entryBins[entry]);
    }
    codes[row] = successors[pair];
  }
  return end;
}

function restoreCodes({ parents, codes }: Bundle, rows: Int32Array): void {
  for (let index = 0; index < rows.length; index++)
    codes[rows[index]] = parents[codes[rows[index]]];
}

/** Adds the next column to a bundle, unless that takes more than `mostCodes`. */
function extend(bundle: Bundle, table: BinnedTable, mostCodes: number): boolean {
  const { end: column, parents, slots } = bundle;
  const before = slots.length;
  const reached = recode(bundle, table, column, mostCodes);
  for (let code = before; code < slots.length; code++) {
    successors[(slots[code] - table.slotStarts[column]) * CODES + parents[code]] = 0;
  }
  if (reached === table.entryStarts[column + 1]) return true;
  restoreCodes(bundle, table.entryRows.subarray(table.entryStarts[column], reached));
  parents.length = slots.length = before;
  return false;
}

function writeBins(
  { entryStarts, entryRows, entryBins }: BinnedTable,
  column: number,
  codes: Uint8Array,
): void {
  const end = entryStarts[column + 1];
  for (let entry = entryStarts[column]; entry < end; entry++)
    codes[entryRows[entry]] = entryBins[entry];
}

function bundleFrom(table: BinnedTable, first: number): Bundle {
  const { rows, columns, slotStarts } = table;
  const bundle: Bundle = {
    first,
    end: first + 1,
    parents: [],
    slots: [],
    codes: new Uint8Array(rows),
  };
  for (let slot = slotStarts[first]; slot < slotStarts[first + 1]; slot++) {
    bundle.parents.push(0);
    bundle.slots.push(slot);
  }
  writeBins(table, first, bundle.codes);
  const mostCodes = Math.min(CODES, Math.floor(rows / ROWS_PER_CODE));
  while (bundle.end < columns && extend(bundle, table, mostCodes)) bundle.end++;
  return bundle;
}

/** The bundles that cost less than listing their entries would, and the others if that spares having lists. */
function findBundles(table: BinnedTable): Bundle[] {
  const { rows, columns, entryStarts } = table;
  const kept = [];
  const others = [];
  let loss = 0;
  for (let column = 0; column < columns;) {
    const bundle = bundleFrom(table, column);
    const entries = entryStarts[bundle.end] - entryStarts[column];
    const saving = entries - ROW_COST * rows - CODE_COST * bundle.slots.length;
    if (saving > 0) kept.push(bundle);
    else if ((loss -= saving) < LIST_COST * rows) others.push(bundle);
    column = bundle.end;
  }
  return loss < LIST_COST * rows ? [...kept, ...others] : kept;
}

function listRows(table: BinnedTable, bundleOf: Int32Array) {
  const { rows, columns, entryStarts, entryRows, entryBins, slotStarts } = table;
  const sizeOf = (column: number) =>
    bundleOf[column] === LISTED ? entryStarts[column + 1] - entryStarts[column] : 0;
  const entries = bundleOf.reduce((total, _, column) => total + sizeOf(column), 0);
  const byColumn = allocateSparse(columns, rows, entries);
  for (let column = 0, end = 0; column < columns; column++) {
    for (let entry = entryStarts[column], left = sizeOf(column); left > 0; left--, entry++) {
      byColumn.indices[end] = entryRows[entry];
      byColumn.values[end++] = slotStarts[column] + entryBins[entry];
    }
    byColumn.starts[column + 1] = end;
  }
  const { starts, values } = transpose(byColumn);
  return { listStarts: starts, listSlots: new Int32Array(values) };
}

function fillLane(words: Int32Array, bundle: number, codes: Uint8Array): void {
  const first = Math.floor(bundle / LANES) * codes.length;
  const shift = 8 * (bundle % LANES);
  for (let row = 0; row < codes.length; row++) words[first + row] |= codes[row] << shift;
}

export function layOut(table: BinnedTable): Layout {
  const bundles = findBundles(table);
  const planes = Math.ceil(bundles.length / LANES);
  const layout = {
    bundleOf: new Int32Array(table.columns).fill(LISTED),
    words: new Int32Array((planes + 1) * table.rows),
    codeCounts: new Int32Array(bundles.length),
    plainCounts: new Int32Array(bundles.length),
    codeParents: new Int32Array(bundles.length * CODES),
    codeSlots: new Int32Array(bundles.length * CODES),
  };
  bundles.forEach(({ first, end, parents, slots, codes }, bundle) => {
    layout.bundleOf.fill(bundle, first, end);
    layout.plainCounts[bundle] = table.slotStarts[first + 1] - table.slotStarts[first];
    layout.codeCounts[bundle] = slots.length;
    layout.codeParents.set(parents, bundle * CODES);
    layout.codeSlots.set(slots, bundle * CODES);
    fillLane(layout.words, bundle, codes);
  });
  // An unused lane is counted too, and adding to one sum row after row would stall the other three.
  for (let lane = bundles.length; lane % LANES > 0; lane++)
    fillLane(layout.words, lane, new Uint8Array(range(table.rows)));
  return { ...layout, ...listRows(table, layout.bundleOf) };
}
