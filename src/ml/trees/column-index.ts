import type { BinnedColumns } from './bins.ts';

/** A column with fewer entries than one in this many rows is quicker to walk as a list. */
const RARE = 256;
/** The cells that the index may always take, and those it may take for each entry of a large table. */
const FREE_CELLS = 2 ** 24;
const CELLS_PER_ENTRY = 8;

/** The commoner columns laid out by row, so that any set of rows can be looked up at once. */
export interface ColumnIndex {
  /** The number of 32-row blocks. */
  blocks: number;
  /** Each column's first block in `masks`, or −1 for a column that is only listed. */
  firstBlocks: Int32Array;
  /** For each block, a bit for each row that lies above the column's lowest bin. */
  masks: Int32Array;
  /** For each block, the bins of its 32 rows. */
  bins: Uint16Array;
}

/** The least number of entries for which a column is indexed, within the memory allowed. */
function leastEntries({ rows, columns, entryStarts }: BinnedColumns): number {
  const room = Math.floor(Math.max(FREE_CELLS, CELLS_PER_ENTRY * entryStarts[columns]) / rows);
  const least = Math.floor(rows / RARE);
  if (columns <= room) return columns <= RARE ? 0 : least;
  const lengths = entryStarts.subarray(1).map((end, column) => end - entryStarts[column]);
  return Math.max(least, lengths.sort()[columns - room - 1] + 1);
}

export function indexColumns(binned: BinnedColumns): ColumnIndex {
  const { rows, columns, entryStarts, entryRows, entryBins } = binned;
  const blocks = (rows + 31) >> 5;
  const least = leastEntries(binned);
  const firstBlocks = new Int32Array(columns).fill(-1);
  let size = 0;
  for (let column = 0; column < columns; column++) {
    if (entryStarts[column + 1] - entryStarts[column] < least) continue;
    firstBlocks[column] = size;
    size += blocks;
  }
  const masks = new Int32Array(size);
  const bins = new Uint16Array(size * 32);
  for (let column = 0; column < columns; column++) {
    const first = firstBlocks[column];
    if (first < 0) continue;
    for (let entry = entryStarts[column]; entry < entryStarts[column + 1]; entry++) {
      const row = entryRows[entry];
      masks[first + (row >> 5)] |= 1 << (row & 31);
      bins[first * 32 + row] = entryBins[entry];
    }
  }
  return { blocks, firstBlocks, masks, bins };
}
