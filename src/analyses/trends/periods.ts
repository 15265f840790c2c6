/** Calendar periods. A month is numbered from January of year 0, so no time zone comes into it. */
import { DAY } from '../../table/dates.ts';

/** Each period's length in months, the shortest first. */
const MONTHS = { month: 1, quarter: 3, 'half-year': 6, year: 12 };
export type PeriodName = keyof typeof MONTHS;

const MOST_PERIODS = 120;
const FEWEST_PERIODS = 4;
/** A typical series should have this many cases in a period. */
const ENOUGH_CASES = 5;
/** So small a share of the cases, beyond so many empty months, is taken for mistyped dates. */
const STRAY_SHARE = 0.02;
const STRAY_GAP = 36;

export interface Period {
  name: string;
  days: number;
  incomplete: false | 'start' | 'recent';
}

/** The first and last month with a case. */
export interface Extent {
  first: number;
  last: number;
}

export function monthOf(iso: string): number {
  return Number(iso.slice(0, 4)) * 12 + Number(iso.slice(5, 7)) - 1;
}

const startOf = (month: number) => Date.UTC(2000, month - 2000 * 12);

/** Of one month or more. Strays such as 1900 are left outside, or empty years would set the level. */
export function extentOf(months: number[]): Extent {
  const sorted = Int32Array.from(months).sort();
  const most = Math.min(
    Math.ceil(STRAY_SHARE * sorted.length),
    Math.floor((sorted.length - 1) / 4),
  );
  let [from, to] = [0, sorted.length - 1];
  for (let count = 1; count <= most; count++) {
    const end = sorted.length - 1 - count;
    if (sorted[count] - sorted[count - 1] > STRAY_GAP) from = count;
    if (sorted[end + 1] - sorted[end] > STRAY_GAP) to = end;
  }
  const last = sorted[to];
  return { first: Math.max(sorted[from], last - 12 * (MOST_PERIODS - 1)), last };
}

/** The position of a month's period among those of the extent. */
export function periodOf(month: number, { first }: Extent, period: PeriodName): number {
  return Math.floor(month / MONTHS[period]) - Math.floor(first / MONTHS[period]);
}

/** Those that give few enough periods and are no finer than the dates, which may be bare years. */
export function possiblePeriods(months: number[], extent: Extent): PeriodName[] {
  const isYearly = extent.first < extent.last && months.every((month) => month % 12 === 0);
  return (Object.keys(MONTHS) as PeriodName[]).filter(
    (period) =>
      period === 'year' || (!isYearly && periodOf(extent.last, extent, period) < MOST_PERIODS),
  );
}

/** The shortest that gives a series of `typical` cases enough in each, unless that leaves too few periods. */
export function suitablePeriod(
  possible: PeriodName[],
  extent: Extent,
  typical: number,
): PeriodName {
  const countOf = (period: PeriodName) => periodOf(extent.last, extent, period) + 1;
  const many = possible.filter((period) => countOf(period) >= FEWEST_PERIODS);
  return (
    many.find((period) => typical / countOf(period) >= ENOUGH_CASES) ?? many.at(-1) ?? possible[0]
  );
}

function nameOf(month: number, period: PeriodName): string {
  const [year, part] = [Math.floor(month / 12), (month % 12) / MONTHS[period] + 1];
  if (period === 'year') return String(year);
  if (period === 'month') return `${year}-${String(part).padStart(2, '0')}`;
  return `${year} ${period === 'quarter' ? 'Q' : 'H'}${part}`;
}

/**
 * The records are taken to run from the first case to the last, and those two months to be partial unless
 * `whole` says otherwise. A period that ends within `delay` months of the last case may still gain cases.
 */
export function periodsOf(
  extent: Extent,
  period: PeriodName,
  delay: number,
  whole: { first: boolean; last: boolean },
): Period[] {
  const length = MONTHS[period];
  const begins = extent.first + (whole.first ? 0 : 1);
  const ends = extent.last + (whole.last ? 1 : 0) - delay;
  return Array.from({ length: periodOf(extent.last, extent, period) + 1 }, (_, position) => {
    const start = (Math.floor(extent.first / length) + position) * length;
    return {
      name: nameOf(start, period),
      days: (startOf(start + length) - startOf(start)) / DAY,
      incomplete: start < begins ? 'start' : start + length > ends && 'recent',
    };
  });
}
