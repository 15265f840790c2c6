/** The tables that an audit can draw on: the linked ones, and the project's cases as one more. */
import { fieldColumn, textOf } from '../../project/case-values.ts';
import { LABEL_COLUMN_KINDS, labelColumns } from '../../project/label-columns.ts';
import { linkedTable, orderedLinkedTables, type LinkedTable } from '../../project/linked-tables.ts';
import { orderedCases, orderedFields, orderedGroups } from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { CASES } from '../../project/records/unusual.ts';
import type { Kind } from '../../project/schema.ts';
import { isRead, settledTags, TAG_KINDS } from '../../project/settled.ts';
import { timeOf } from '../../table/dates.ts';
import { cellAt, type Column, type NumberColumn } from '../../table/table.ts';

export interface Source extends LinkedTable {
  /** The rows' cases, when they are the project's cases. */
  cases?: readonly Case[];
}

export const CASE_ID = 'Case id';
const UNIT_ID = 'Unit id';
const KEYS_TRIED = 1000;

const CASE_KINDS: Kind[] = [...TAG_KINDS, ...LABEL_COLUMN_KINDS, 'chunks', 'groups', 'readings'];
export const LINKED_KINDS: Kind[] = ['linkedTables', 'linkedChunks'];
export const SOURCE_KINDS = [...CASE_KINDS, ...LINKED_KINDS];

/** An unread case is not one with no phrases, so its counts are missing. */
function groupCounts(project: Project, cases: readonly Case[]): NumberColumn[] {
  if (project.tags.size === 0) return [];
  const none = Float64Array.from(cases, (record) => (isRead(project, record) ? 0 : NaN));
  const columns = new Map<string | null, NumberColumn>(
    orderedGroups(project).map(({ id, name }) => [
      id,
      { type: 'number', name: `Phrases in ${name}`, values: none.slice() },
    ]),
  );
  cases.forEach((record, row) => {
    for (const { group } of settledTags(project, record))
      if (columns.has(group)) columns.get(group)!.values[row]++;
  });
  return [...columns.values()];
}

const casesSource = derived(CASE_KINDS, (project): Source => {
  const cases = orderedCases(project);
  const hasUnits = cases.some(({ unit }) => unit !== null);
  const columns: Column[] = [
    { type: 'text', name: CASE_ID, values: cases.map(({ name }) => name) },
  ];
  if (hasUnits)
    columns.push({ type: 'text', name: UNIT_ID, values: cases.map(({ unit }) => unit) });
  if (cases.some(({ date }) => date !== null)) {
    const values = Float64Array.from(cases, ({ date }) => (date === null ? NaN : timeOf(date)));
    columns.push({ type: 'date', name: 'Case date', values });
  }
  columns.push(...orderedFields(project).map((field) => fieldColumn(project, field, cases)));
  columns.push(...labelColumns(project, cases));
  if (project.texts.size > 0) {
    const values = Float64Array.from(cases, (record) => textOf(project, record).length || NaN);
    columns.push({ type: 'number', name: 'Characters of text', values });
  }
  return {
    id: CASES,
    name: 'Cases',
    key: hasUnits ? UNIT_ID : CASE_ID,
    parent: null,
    rows: cases.length,
    numbers: Int32Array.from(cases, (_, row) => row + 1),
    columns: [...columns, ...groupCounts(project, cases)],
    cases,
  };
});

export function sourceIds(project: Project): string[] {
  const linked = orderedLinkedTables(project).map(({ id }) => id);
  return project.cases.size > 0 ? [...linked, CASES] : linked;
}

export function sourceOf(project: Project, id: string): Source {
  return id === CASES ? casesSource(project) : linkedTable(project, id);
}

export function columnOf({ columns }: Source, name: string | null): Column | undefined {
  return columns.find((column) => column.name === name);
}

/** A linked table's key may be the cases' ids or their units. */
export function isKeyedByCaseId(project: Project, source: Source): boolean {
  const key = columnOf(source, source.key);
  if (!key) return false;
  return source.numbers
    .subarray(0, KEYS_TRIED)
    .some((_, row) => project.cases.count('name', String(cellAt(key, row))) > 0);
}
