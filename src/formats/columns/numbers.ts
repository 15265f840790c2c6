import type { RawCell } from '../sheets/sheet.ts';
import { either, type Readings } from './spellings.ts';

const WHOLE = /^-?(0|[1-9]\d{0,14})$/;
/** A decimal point that cannot be a mark between thousands. */
const PLAIN_DECIMAL = /^-?(0\.\d+|[1-9]\d{0,14}\.(\d\d?|\d{4,}))$/;
const WITH_POINT = /^(0|[1-9]\d*|[1-9]\d{0,2}([, '’])\d{3}(\2\d{3})*)?(\.\d+)?(e[-+]?\d+)?$/i;
const WITH_COMMA = /^(0|[1-9]\d*|[1-9]\d{0,2}([. '’])\d{3}(\2\d{3})*)?(,\d+)?(e[-+]?\d+)?$/i;
const UNIT =
  /[$€£¥%]|(?<=[\d ])(eur|usd|gbp|sek|kr|[kmμ]?g|[cmk]m|[md]l|mmol\/l|mmhg|°c|min|h|days?|years?|yrs?|vrk|kk|v)$|^(eur|usd|gbp|sek) /i;
const LONGEST_NUMBER = 40;

/** The currency, per cent sign or unit of measure beside a number, in lower case; '' when there is none. */
export function unitOf(cell: RawCell): string {
  if (typeof cell !== 'string' || !/[^-\d.,]/.test(cell)) return '';
  return UNIT.exec(cell.normalize('NFKC').trim())?.[0].trim().toLowerCase() ?? '';
}

/**
 * A cell as a number with a decimal point, and with a decimal comma. Marks between thousands, a
 * unit, and a minus written as −, after the number or as brackets are understood. Digits with a
 * leading zero or a leading plus, or too many for a double, are a code and no number, unless
 * `isSure` says that the column holds numbers.
 */
export function numberReadings(cell: RawCell, isSure = false): Readings | undefined {
  if (typeof cell === 'number') return either(cell);
  if (typeof cell !== 'string' || cell.length > LONGEST_NUMBER) return undefined;
  if (WHOLE.test(cell)) return either(Number(cell));
  if (PLAIN_DECIMAL.test(cell)) return [Number(cell), NaN];

  const text = cell.normalize('NFKC').trim().replace(UNIT, '').trim().replaceAll(/[−–]/g, '-');
  const negated = /^-(.+)$|^(.+)-$|^\((.+)\)$/.exec(text)?.slice(1).find(Boolean);
  let digits = negated?.trim() ?? text.replace(/^\+/, '');
  if (isSure) digits = digits.replace(/^0+(?=\d)/, '');
  else if (/^\d{16,}$|^\+[\d ]{7,}$/.test(text)) return undefined;
  if (!/^[.,]?\d/.test(digits)) return undefined;

  const read = (pattern: RegExp, grouping: RegExp) => {
    const value = pattern.test(digits)
      ? Number(digits.replace(grouping, '').replace(',', '.'))
      : NaN;
    return Number.isFinite(value) ? (negated ? 0 - value : value) : NaN;
  };
  const readings = [read(WITH_POINT, /[, '’]/g), read(WITH_COMMA, /[. '’]/g)] as const;
  return readings.every(Number.isNaN) ? undefined : readings;
}
