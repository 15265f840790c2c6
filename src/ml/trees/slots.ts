import type { BinnedColumns } from './bins.ts';

/** A slot for each listed entry. A column's slots start a new 32-bit word and rise with its bins. */
export interface Slots {
  /** Column c has the slots of words `wordStarts[c]` to `wordStarts[c + 1]`. */
  wordStarts: Int32Array;
  slotRows: Int32Array;
  slotBins: Uint16Array;
  /** Row r's slots are `rowStarts[r]` to `rowStarts[r + 1]` of `rowSlots`. */
  rowStarts: Int32Array;
  rowSlots: Int32Array;
}

/** Counting sorts by bin within each column, and by row. */
export function layOutSlots(binned: BinnedColumns): Slots {
  const { rows, columns, entryStarts, entryRows, entryBins, binStarts } = binned;
  const entries = entryStarts[columns];
  const wordStarts = new Int32Array(columns + 1);
  const binEnds = new Int32Array(binStarts[columns]);
  const rowStarts = new Int32Array(rows + 1);
  for (let column = 0; column < columns; column++) {
    for (let entry = entryStarts[column]; entry < entryStarts[column + 1]; entry++) {
      binEnds[binStarts[column] + entryBins[entry]]++;
      rowStarts[entryRows[entry]]++;
    }
    let end = wordStarts[column] << 5;
    for (let bin = binStarts[column]; bin < binStarts[column + 1]; bin++) {
      binEnds[bin] = end += binEnds[bin];
    }
    wordStarts[column + 1] = (end + 31) >> 5;
  }
  for (let row = 0; row < rows; row++) rowStarts[row + 1] += rowStarts[row];

  const slotRows = new Int32Array(wordStarts[columns] << 5);
  const slotBins = new Uint16Array(slotRows.length);
  const rowSlots = new Int32Array(entries);
  for (let column = 0; column < columns; column++) {
    for (let entry = entryStarts[column]; entry < entryStarts[column + 1]; entry++) {
      const slot = --binEnds[binStarts[column] + entryBins[entry]];
      slotRows[slot] = entryRows[entry];
      slotBins[slot] = entryBins[entry];
      rowSlots[--rowStarts[entryRows[entry]]] = slot;
    }
  }
  return { wordStarts, slotRows, slotBins, rowStarts, rowSlots };
}
