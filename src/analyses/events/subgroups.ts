/** The groups of patient-days within which a model is checked again. */
import { range } from '../../math/vectors.ts';
import { cellAt } from '../../table/table.ts';
import type { Days } from './study.ts';
import { yearOf } from './times.ts';

export interface Subgroup {
  by: string;
  name: string;
  /** Among the tested days. */
  positions: Int32Array;
}

const AGE_BANDS = [18, 30, 45, 65];
const DAY_BANDS = [2, 4, 8, 15, 31];
const UNKNOWN = 'Not known';
/** A column with more values than this is not one of sexes. */
const MOST_GROUPS = 60;

/** A group's place in order, and its name. */
type Group = [order: number, name: string];

function band(value: number, bounds: number[], first: string): Group {
  if (Number.isNaN(value)) return [Infinity, UNKNOWN];
  const at = bounds.findLastIndex((bound) => value >= bound);
  if (at < 0) return [at, first];
  return [
    at,
    at + 1 < bounds.length ? `${bounds[at]}–${bounds[at + 1] - 1}` : `${bounds[at]} or more`,
  ];
}

export function subgroupsOf({ sex, ages, times, dayOfStay }: Days, rows: Int32Array): Subgroup[] {
  const readers: Record<string, ((row: number) => Group) | null> = {
    Sex: sex && ((row) => [+(sex.codes[row] < 0), String(cellAt(sex, row) ?? UNKNOWN)]),
    Age: ages && ((row) => band(ages[row], AGE_BANDS, `Under ${AGE_BANDS[0]}`)),
    Year: (row) => [0, String(yearOf(times[row]))],
    'Day of stay': (row) => band(dayOfStay[row], DAY_BANDS, '1'),
  };
  return Object.entries(readers).flatMap(([by, read]) => {
    if (!read) return [];
    const groups = Array.from(rows, read);
    const orders = new Map(groups.map(([order, name]) => [name, order]));
    if (orders.size > MOST_GROUPS) return [];
    return [...orders.keys()]
      .sort()
      .sort((a, b) => orders.get(a)! - orders.get(b)!)
      .map((name) => ({
        by,
        name,
        positions: range(rows.length).filter((at) => groups[at][1] === name),
      }));
  });
}
