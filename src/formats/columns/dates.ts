import { DAY } from '../../table/dates.ts';
import type { RawCell } from '../sheets/sheet.ts';
import { either, type Readings } from './spellings.ts';

const TIME =
  /(?:t|,? (?:klo |at )?)(\d\d?)[:.](\d\d)(?:[:.](\d\d)([.,]\d+)?)? ?([ap]m)?(?: ?(?:z|utc|gmt|[-+]\d\d(?::?\d\d)?))?$/;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME =
  /^(\d\d?)(?:st|nd|rd|th)?[-./ ]*(?:de |of )?(\p{L}{3,})[-.,/ ]*(?:de )?(\d{4}|\d\d)$/u;
const NAME_THEN_DAY = /^(\p{L}{3,})[-./ ]+(\d\d?)(?:st|nd|rd|th)?[-,/ ]+(\d{4}|\d\d)$/u;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)\p{L}*,? /u;
/** ISO, with no part that could be out of range. Event tables hold millions, so they take a short cut. */
const PLAIN_ISO =
  /^[12]\d{3}-((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30))([T ]([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?)?$/;
const ZERO = '0'.charCodeAt(0);
const LONGEST_DATE = 50;

/** Two-digit years below this are in the 2000s, and the rest in the 1900s. */
const CENTURY_TURN = 40;
export const SHORT_YEARS = `${1900 + CENTURY_TURN} to ${1999 + CENTURY_TURN}`;

/** Of a cell that reads as a date. */
export function hasShortYear(cell: RawCell): boolean {
  return typeof cell === 'string' && !/\d{4}/.test(cell) && /\d/.test(cell);
}

let monthNames: [string, number][] | undefined;

/** A month's name in one of these languages, or its first three or more letters; else NaN. */
function monthNumber(word: string): number {
  monthNames ??= ['en', 'fi', 'sv', 'es', 'de', 'fr'].flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, {
      day: 'numeric',
      month: 'long',
      timeZone: 'UTC',
    });
    return Array.from({ length: 12 }, (_, month): [string, number] => {
      const parts = format.formatToParts(Date.UTC(2000, month));
      return [parts.find(({ type }) => type === 'month')!.value.toLowerCase(), month + 1];
    });
  });
  return monthNames.find(([name]) => name.startsWith(word))?.[1] ?? NaN;
}

function dayOf(year: string, month: number, day: number): number {
  const century = year.length > 2 ? 0 : Number(year) < CENTURY_TURN ? 2000 : 1900;
  const date = new Date(Date.UTC(century + Number(year), month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && century + Number(year) >= 1000 ? date.getTime() : NaN;
}

function dayReadings(text: string): Readings {
  let parts: RegExpExecArray | null;
  let time = NaN;
  if ((parts = YEAR_FIRST.exec(text))) time = dayOf(parts[1], Number(parts[3]), Number(parts[4]));
  else if ((parts = YEAR_LAST.exec(text))) {
    const [, first, mark, second, year] = parts;
    // 15-01-23 could as well begin with its year.
    if (mark === '-' && year.length === 2) return [NaN, NaN];
    return [dayOf(year, Number(second), Number(first)), dayOf(year, Number(first), Number(second))];
  } else if ((parts = DAY_THEN_NAME.exec(text))) {
    time = dayOf(parts[3], monthNumber(parts[2]), Number(parts[1]));
  } else if ((parts = NAME_THEN_DAY.exec(text))) {
    time = dayOf(parts[3], monthNumber(parts[1]), Number(parts[2]));
  }
  return either(time);
}

function timeOfDay([, hour, minute, second = '0', fraction = '', half]: RegExpExecArray): number {
  if (Number(hour) > (half ? 12 : 24) || Number(minute) > 59 || Number(second) > 60) return NaN;
  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour);
  const seconds = Number(second + fraction.replace(',', '.'));
  return Math.round(((hours * 60 + Number(minute)) * 60 + seconds) * 1000);
}

function plainIsoTime(text: string): number {
  const pair = (at: number) =>
    at < text.length ? 10 * text.charCodeAt(at) + text.charCodeAt(at + 1) - 11 * ZERO : 0;
  return Date.UTC(100 * pair(0) + pair(2), pair(5) - 1, pair(8), pair(11), pair(14), pair(17));
}

/**
 * A cell as a date with the day first, and with the month first. The clock time is kept as
 * written, and a zone after it is ignored, so that no date moves.
 */
export function dateReadings(cell: RawCell): Readings | undefined {
  if (cell instanceof Date) return either(cell.getTime());
  if (typeof cell !== 'string' || cell.length > LONGEST_DATE) return undefined;
  if (PLAIN_ISO.test(cell)) return either(plainIsoTime(cell));
  const text = cell.normalize('NFKC').trim().toLowerCase().replace(WEEKDAY, '');
  const time = TIME.exec(text);
  const [dayFirst, monthFirst] = dayReadings(time ? text.slice(0, time.index) : text);
  const offset = time ? timeOfDay(time) : 0;
  const readings = [dayFirst + offset, monthFirst + offset] as const;
  return readings.every(Number.isNaN) ? undefined : readings;
}

/** A spreadsheet's count of days, to the nearest second, since it carries rounding error. */
export function serialTime(serial: number): number {
  return Date.UTC(1899, 11, 30) + Math.round((serial * DAY) / 1000) * 1000;
}

/** For a column known to hold dates: also 20150123, and spreadsheet serials of the years 1927 to 2119. */
export function sureDateReadings(cell: RawCell): Readings | undefined {
  const value = cell instanceof Date ? NaN : Number(cell);
  if (value >= 10_000 && value < 80_000) return either(serialTime(value));
  const compact = /^((?:18|19|20)\d\d)(\d\d)(\d\d)$/.exec(String(value));
  return dateReadings(compact ? compact.slice(1).join('-') : cell);
}
