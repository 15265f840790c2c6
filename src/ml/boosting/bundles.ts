/**
 * Lays a binned table out for counting. Neighbouring columns share a byte while their rows show at most 256
 * combinations of bins, so one addition counts a row for all of them: a one-hot field or a dozen flags cost
 * what one column costs. Columns too empty to earn a byte are listed row by row instead.
 */
import { allocateSparse, transpose } from '../../math/matrix.ts';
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
  /** At `bundle * CODES + code`: a code stands for the bins of its parent, a lower code, and one slot more. */
  codeParents: Int32Array;
  codeSlots: Int32Array;
  /** Row r's slots in the listed columns are `listStarts[r]` to `listStarts[r + 1]` of `listSlots`. */
  listStarts: Int32Array;
  listSlots: Int32Array;
}

interface Bundle {
  columns: number[];
  entries: number;
  parents: number[];
  slots: number[];
}

/** In units of one listed entry: what a bundle costs for each row and code, and lists for each row. */
const ROW_COST = 0.4;
const CODE_COST = 4;
const LIST_COST = 2;
const ROWS_PER_CODE = 16;

const emptyBundle = (): Bundle => ({ columns: [], entries: 0, parents: [0], slots: [0] });

/** The code that each pair of a bin and an earlier code becomes; all 0 between uses. */
const successors = new Uint8Array(CODES * CODES);

/** Adds a column to a bundle and updates the rows' `codes`, unless that takes more than `mostCodes`. */
function join(
  bundle: Bundle,
  codes: Uint8Array,
  { entryStarts, entryRows, entryBins, slotStarts }: BinnedTable,
  column: number,
  mostCodes: number,
): boolean {
  const [start, end] = [entryStarts[column], entryStarts[column + 1]];
  const pairs: number[] = [];
  const room = mostCodes - bundle.slots.length;
  for (let entry = start; entry < end && pairs.length <= room; entry++) {
    const pair = entryBins[entry] * CODES + codes[entryRows[entry]];
    if (successors[pair] === 0) pairs.push(pair);
    successors[pair] = 1;
  }
  const fits = pairs.length <= room;
  if (fits) {
    for (const pair of pairs.sort((a, b) => a - b)) {
      successors[pair] = bundle.slots.length;
      bundle.parents.push(pair % CODES);
      bundle.slots.push(slotStarts[column] + Math.floor(pair / CODES));
    }
    for (let entry = start; entry < end; entry++) {
      codes[entryRows[entry]] = successors[entryBins[entry] * CODES + codes[entryRows[entry]]];
    }
    bundle.columns.push(column);
    bundle.entries += end - start;
  }
  for (const pair of pairs) successors[pair] = 0;
  return fits;
}

/** The bundles that cost less than listing their entries would, each with its rows' codes. */
function findBundles(table: BinnedTable): (Bundle & { codes: Uint8Array })[] {
  const { rows, columns } = table;
  const mostCodes = Math.min(CODES, rows / ROWS_PER_CODE);
  const codes = new Uint8Array(rows);
  const kept = [];
  // The others are kept too if they cost less than having lists at all.
  const spare = [];
  let loss = 0;
  for (let column = 0; column < columns; codes.fill(0)) {
    const bundle = emptyBundle();
    join(bundle, codes, table, column++, CODES);
    while (column < columns && join(bundle, codes, table, column, mostCodes)) column++;
    const saving = bundle.entries - ROW_COST * rows - CODE_COST * bundle.slots.length;
    if (saving > 0) kept.push({ ...bundle, codes: codes.slice() });
    else if ((loss -= saving) < LIST_COST * rows) spare.push({ ...bundle, codes: codes.slice() });
  }
  return loss < LIST_COST * rows ? [...kept, ...spare] : kept;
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
    codeCounts: new Int32Array(planes * LANES),
    codeParents: new Int32Array(bundles.length * CODES),
    codeSlots: new Int32Array(bundles.length * CODES),
  };
  bundles.forEach(({ columns, parents, slots, codes }, bundle) => {
    for (const column of columns) layout.bundleOf[column] = bundle;
    layout.codeCounts[bundle] = slots.length;
    layout.codeParents.set(parents, bundle * CODES);
    layout.codeSlots.set(slots, bundle * CODES);
    fillLane(layout.words, bundle, codes);
  });
  return { ...layout, ...listRows(table, layout.bundleOf) };
}
