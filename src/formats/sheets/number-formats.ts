/** What a workbook's number formats say about the numbers in its cells. */
import { serialTime } from '../columns/dates.ts';
import { walkXml } from '../xml.ts';
import type { RawCell } from './sheet.ts';

export type NumberReader = (value: number) => RawCell;

/** The built-in formats of dates and times (ECMA-376, part 1, 18.8.30). */
const BUILT_IN_DATES = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
];
const DAYS_FROM_1900_TO_1904 = 1462;

/** Excel shows 15 digits; the rest is the rounding error of formulas. */
export const plainNumber: NumberReader = (value) =>
  Number.isInteger(value) ? value : Number(value.toPrecision(15));

/** A bare time of day lies on day 0. The 1900 system counts a 29 February 1900, so earlier serials are a day short. */
function dateReader(is1904: boolean): NumberReader {
  return (serial) => {
    if (Math.abs(serial) > 2_900_000) return serial;
    if (serial >= 0 && serial < 1) return new Date(serialTime(serial)).toISOString().slice(11, 19);
    return new Date(serialTime(serial + (is1904 ? DAYS_FROM_1900_TO_1904 : serial < 60 ? 1 : 0)));
  };
}

function readerOf(id: number, code: string | undefined, is1904: boolean): NumberReader {
  if (code === undefined) {
    const isDate = BUILT_IN_DATES.some(([first, last]) => id >= first && id <= last);
    return isDate ? dateReader(is1904) : plainNumber;
  }
  if (/^00+$/.test(code)) {
    return (value) =>
      Number.isInteger(value) && value >= 0 ? String(value).padStart(code.length, '0') : value;
  }
  const isDuration = /\[(h+|m+|s+)\]/i.test(code);
  const symbols = code.replaceAll(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '');
  return !isDuration && /^[^#?]*[dmyhs][^#?]*$/i.test(symbols) ? dateReader(is1904) : plainNumber;
}

/** For each cell style: a date, an id padded with zeros as it is shown, or a plain number. */
export function numberReaders(stylesXml: string, is1904: boolean): NumberReader[] {
  const codes = new Map<number, string | undefined>();
  const formats: number[] = [];
  let list = '';
  walkXml(stylesXml, {
    open(name, attribute) {
      if (/^(numFmts|cellXfs|cellStyleXfs|dxfs)$/.test(name)) list = name;
      const id = Number(attribute('numFmtId'));
      if (name === 'numFmt' && list === 'numFmts') codes.set(id, attribute('formatCode'));
      if (name === 'xf' && list === 'cellXfs') formats.push(id);
    },
  });
  return formats.map((id) => readerOf(id, codes.get(id), is1904));
}
