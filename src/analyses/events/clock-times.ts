/** Dates whose time of day lies in a column of its own. */
import { toCategory, type Column, type DateColumn } from '../../table/table.ts';
import type { Source } from './sources.ts';
import { isDateOnly } from './times.ts';

const CLOCK_NAME = /time|aika|tid/i;
/** Under these names, 14.30 is a time of day. Under "time" it might be a duration. */
const DOTTED_NAME = /clock|kello|klock|klokke|(^|[^a-z])klo?([^a-z]|$)/i;
const CLOCK = /^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))? ?([ap]m)?$/i;

function millisecondsOf(text: string): number {
  const parts = CLOCK.exec(text);
  if (!parts) return NaN;
  const [, hours, minutes, seconds = 0, half = ''] = parts;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
}

/** The cells as they would read with colons. 8.30 may have been read as the number 8.3. */
function clockTexts(clock: Column) {
  const { levels, codes } = toCategory(clock);
  if (!DOTTED_NAME.test(clock.name)) return { levels, codes };
  const written = clock.type === 'number' ? levels.map((text) => Number(text).toFixed(2)) : levels;
  return { levels: written.map((text) => text.replaceAll('.', ':')), codes };
}

/** A row whose time of day is missing or unreadable keeps its date alone. */
function joined(dates: Column, clock: Column | undefined): DateColumn[] {
  if (dates.type !== 'date' || !clock || clock.type === 'date') return [];
  if (!CLOCK_NAME.test(clock.name) && !DOTTED_NAME.test(clock.name)) return [];
  if (!dates.values.every((date) => Number.isNaN(date) || isDateOnly(date))) return [];
  const { levels, codes } = clockTexts(clock);
  const times = levels.map(millisecondsOf);
  if (times.filter((time) => time >= 0).length <= times.length / 2) return [];
  const values = dates.values.map((date, row) => date + (times[codes[row]] || 0));
  return [{ type: 'date', name: `${dates.name} + ${clock.name}`, values }];
}

/** Where times of day follow a column of dates, their sum is offered before both. */
export function withClockTimes(source: Source): Source {
  const { columns } = source;
  return {
    ...source,
    columns: columns.flatMap((column, at) => [...joined(column, columns.at(at + 1)), column]),
  };
}
