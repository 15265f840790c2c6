/** Audit filters: a case is flagged when any fires, and a missing value never makes one fire. */
import * as v from 'valibot';
import {
  auditFilterSchema,
  TESTS,
  type AuditFilter,
  type Condition,
} from '../../project/records/screening.ts';
import { Refusal } from '../../refusal.ts';
import { DAY, timeOf } from '../../table/dates.ts';
import {
  columnNamed,
  isMissingAt,
  isoDate,
  toCategory,
  type Column,
  type Table,
} from '../../table/table.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { listed, quoted } from '../../wording.ts';

export const TEST_WORDS: Record<Condition['test'], string> = {
  '=': 'is',
  '!=': 'is not',
  '<': 'is under',
  '<=': 'is at most',
  '>': 'is over',
  '>=': 'is at least',
};

const HOLDS: Record<Condition['test'], (value: number, limit: number) => boolean> = {
  '=': (value, limit) => value === limit,
  '!=': (value, limit) => value !== limit,
  '<': (value, limit) => value < limit,
  '<=': (value, limit) => value <= limit,
  '>': (value, limit) => value > limit,
  '>=': (value, limit) => value >= limit,
};

export const isEquality = (test: Condition['test']) => test === '=' || test === '!=';

/** `GCS is under 9 and Intubated is No`. */
export function filterText({ conditions }: AuditFilter): string {
  return conditions
    .map(({ field, test, value }) => `${field} ${TEST_WORDS[test]} ${value}`)
    .join(' and ');
}

function numberIn({ field, value }: Condition): number {
  if (typeof value === 'number') return value;
  const typed = value.trim().replace('−', '-');
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(typed)) {
    throw new Refusal(
      `${quoted(typed)} can be read in two ways. Write ${typed.replace(',', '')} or ${typed.replace(',', '.')}.`,
    );
  }
  if (/^[-+]?\d*[.,]?\d+$/.test(typed)) return Number(typed.replace(',', '.'));
  throw new Refusal(
    `${quoted(field)} holds numbers, and ${quoted(value)} is not one. Give a number.`,
  );
}

function dayIn({ field, value }: Condition): number {
  const typed = String(value).trim();
  const time = /^\d{4}-\d\d-\d\d$/.test(typed) ? timeOf(typed) : NaN;
  if (!Number.isNaN(time) && isoDate(time) === typed) return time / DAY;
  throw new Refusal(
    `${quoted(field)} holds dates. Write ${quoted(typed)} as year-month-day, such as 2021-03-15.`,
  );
}

function testOf(column: Column, condition: Condition): (row: number) => boolean {
  const { test, value } = condition;
  if (column.type === 'number' || column.type === 'date') {
    const isDate = column.type === 'date';
    const values = isDate ? column.values.map((time) => Math.floor(time / DAY)) : column.values;
    const limit = isDate ? dayIn(condition) : numberIn(condition);
    return (row) => !Number.isNaN(values[row]) && HOLDS[test](values[row], limit);
  }
  const { levels, codes } = toCategory(column);
  if (!isEquality(test) && levels.length > 0) {
    throw new Refusal(
      `${quoted(column.name)} holds categories, such as ${listed(levels.slice(0, 3).map(quoted))}, which have no order. Test it with “is” or “is not”, or import it as numbers.`,
    );
  }
  const wanted = foldPhrase(String(value));
  const passes = levels.map((level) => (foldPhrase(level) === wanted) === (test === '='));
  return (row) => codes[row] >= 0 && passes[codes[row]];
}

/** A 1 for each row on which the filter fires. */
export function firings(table: Table, { conditions }: AuditFilter): Uint8Array {
  const tests = conditions.map((one) => testOf(columnNamed(table, one.field), one));
  return new Uint8Array(table.rows).map((_, row) => Number(tests.every((holds) => holds(row))));
}

/** Refuses a filter that cannot mean what its writer meant, such as one with a misspelt category. */
export function checkFilter(table: Table, filter: AuditFilter): void {
  for (const condition of filter.conditions) {
    const column = columnNamed(table, condition.field);
    testOf(column, condition);
    if (column.type === 'number' || column.type === 'date') continue;
    const { levels } = toCategory(column);
    const wanted = foldPhrase(String(condition.value));
    if (levels.length === 0 || levels.some((level) => foldPhrase(level) === wanted)) continue;
    throw new Refusal(
      `No case has ${quoted(String(condition.value))} in ${quoted(column.name)}. In the filter ${quoted(filter.name)}, use one of ${listed(levels.map(quoted))}.`,
    );
  }
}

export interface FilterYield {
  flagged: number;
  found: number;
  /** Events that no other filter finds. */
  foundAlone: number;
  /** Cases that lack a value which it reads. */
  unknown: number;
}

/** What each filter, and all together, flag and find. `labels` hold 1 for an event. */
export function applyFilters(table: Table, filters: readonly AuditFilter[], labels: Int32Array) {
  const fired = filters.map((filter) => firings(table, filter));
  const counts = labels.map((_, row) => fired.reduce((total, hits) => total + hits[row], 0));
  const count = (isCounted: (row: number) => boolean) =>
    labels.reduce((total, _, row) => total + Number(isCounted(row)), 0);
  const yields = filters.map(({ conditions }, index): FilterYield => {
    const hits = fired[index];
    const read = conditions.map(({ field }) => columnNamed(table, field));
    return {
      flagged: count((row) => hits[row] === 1),
      found: count((row) => hits[row] === 1 && labels[row] === 1),
      foundAlone: count((row) => hits[row] === 1 && labels[row] === 1 && counts[row] === 1),
      unknown: count((row) => read.some((column) => isMissingAt(column, row))),
    };
  });
  const together = {
    flagged: count((row) => counts[row] > 0),
    found: count((row) => counts[row] > 0 && labels[row] === 1),
  };
  return { flags: Uint8Array.from(counts, (firing) => Math.min(firing, 1)), yields, together };
}

/** The text of a file of rules, which `readFilters` reads. */
export function filtersFile(filters: readonly AuditFilter[]): string {
  return `${JSON.stringify(v.parse(v.array(auditFilterSchema), filters), null, 2)}\n`;
}

export function readFilters(text: string): AuditFilter[] {
  const form = `Write a JSON list such as [{"name": "Low pressure", "conditions": [{"field": "SBP", "test": "<", "value": 90}]}], with the tests ${TESTS.join(' ')}.`;
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(auditFilterSchema)), text);
  if (read.success) return read.output;
  const [position, ...path] = read.issues[0].path?.map(({ key }) => key) ?? [];
  const place =
    typeof position === 'number'
      ? `Rule ${position + 1} has a missing or wrong ${quoted(path.findLast((key) => typeof key === 'string') ?? 'name')}`
      : 'The rules cannot be read';
  throw new Refusal(`${place}. ${form}`);
}
