import type { RawCell } from '../sheets/sheet.ts';
import { numberReadings } from './numbers.ts';
import { cellText, foldedKey } from './spellings.ts';

const SPREADSHEET_ERROR = /^#(n\/a|[\p{L}/0]{3,8}[!?])$/iu;
const MISSING_WORD = /^(n\/?a|n\.a\.?|na[nt]|<na>|null|none|missing|\\n|[-–—.?]{1,3})$/i;

export function isSpreadsheetError(cell: RawCell): boolean {
  return typeof cell === 'string' && cell[0] === '#' && SPREADSHEET_ERROR.test(cell);
}

/** What programs and people write where a number or a date is not known. */
export function isMissingWord(cell: RawCell): boolean {
  return typeof cell === 'string' && (MISSING_WORD.test(cell.trim()) || isSpreadsheetError(cell));
}

/** Matches the user's codes for a missing value: words in any letter case, and 999 also as 999.0. */
export function missingCodeTest(codes: readonly string[]): (cell: RawCell) => boolean {
  if (codes.length === 0) return () => false;
  const keyOf = (cell: RawCell) =>
    numberReadings(cell)?.find((value) => !Number.isNaN(value)) ?? foldedKey(cellText(cell));
  const keys = new Set(codes.map(keyOf));
  return (cell) => (typeof cell !== 'string' || cell.length <= 100) && keys.has(keyOf(cell));
}
