import { isoDate } from '../../table/table.ts';
import type { RawCell } from '../sheets/sheet.ts';

/**
 * What a cell means under each of two conventions: decimal point and comma, or day and month
 * first. NaN where a convention cannot read it.
 */
export type Readings = readonly [number, number];

/** A value that is the same under either convention. */
export const either = (value: number): Readings => [value, value];

/** A text cell comes back exactly as it is. */
export function cellText(cell: RawCell): string {
  return cell instanceof Date ? isoDate(cell.getTime()) : String(cell ?? '');
}

/** On one line, with single ordinary spaces, composed letters and nothing invisible. */
export function tidy(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .replaceAll(/[\u200b\ufeff\u00ad]|[^\P{Cc}\s]/gu, '')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .normalize();
}

/** Equal for two spellings of one name or label: letter case, spacing and a closing full stop do not count. */
export function foldedKey(text: string): string {
  return tidy(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\p{L})\.$/u, '');
}
