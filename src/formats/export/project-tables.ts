/** A project's contents as flat tables, with the settled labels and tags. */
import { fieldColumn, textOf } from '../../project/case-values.ts';
import { finishedCodes } from '../../project/codes.ts';
import { orderedFields, orderedGroups, orderedLabelSets } from '../../project/order.ts';
import { aboutOf, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { keyOf } from '../../project/records/kind.ts';
import { currentTags, isRead, settledClass, settledTags } from '../../project/settled.ts';
import { columnOfCells, tableOfRecords } from '../../table/from-records.ts';
import { timeOf } from '../../table/dates.ts';
import type { Column, Table } from '../../table/table.ts';
import { categoryOf } from '../../text/icd-codes.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { offsetsIn } from '../code-points.ts';
import { uniqueNamer } from '../unique-names.ts';

const MOST_CATEGORIES = 200;

function idColumn(cases: readonly Case[]): Column {
  return columnOfCells(
    'id',
    cases.map(({ name }) => name),
  );
}

/** Null for no group. */
export function groupName(project: Project, group: string | null): string | null {
  return group === null ? null : project.groups.require(group).name;
}

function labelColumns(project: Project, cases: readonly Case[]): Column[] {
  return orderedLabelSets(project).map((set) => {
    const names = cases.map(({ id }) => {
      const settled = settledClass(project, id, set.id);
      return typeof settled === 'string' ? project.classes.require(settled).name : null;
    });
    return columnOfCells(set.name, names);
  });
}

/** A column whose name is taken gets a number, so that none hides another when the file is read. */
function tableOf(rows: number, columns: Column[]): Table {
  const unique = uniqueNamer(foldPhrase);
  return { rows, columns: columns.map((column) => ({ ...column, name: unique(column.name) })) };
}

/** The id and text come first. A column that no case uses is left out, but for the label sets and fields. */
export function casesTable(project: Project, cases: readonly Case[]): Table {
  const { rater } = aboutOf(project);
  const used = (name: string, read: (record: Case) => string | null | undefined): Column[] => {
    const cells = cases.map((record) => read(record) || null);
    return cells.some(Boolean) ? [columnOfCells(name, cells)] : [];
  };
  const reading = ({ id }: Case) => project.readings.get(keyOf(id, rater));
  const times = Float64Array.from(cases, ({ date }) => (date === null ? NaN : timeOf(date)));
  return tableOf(cases.length, [
    idColumn(cases),
    ...used('text', (record) => textOf(project, record)),
    ...(cases.some(({ date }) => date)
      ? [{ type: 'date' as const, name: 'date', values: times }]
      : []),
    ...used('unit', ({ unit }) => unit),
    ...labelColumns(project, cases),
    ...orderedFields(project).map((field) => fieldColumn(project, field, cases)),
    ...used('status', (record) => reading(record)?.status),
    ...used('note', (record) => reading(record)?.note),
  ]);
}

/** Every rater's tags, with offsets in code points from 0 and the end excluded. */
export function tagsTable(project: Project, cases: readonly Case[]): Table {
  const rows = cases.flatMap((record) => {
    const { toCodePoints } = offsetsIn(textOf(project, record));
    return currentTags(project, record).map((tag) => ({ record, tag, toCodePoints }));
  });
  return tableOfRecords(rows, {
    id: ({ record }) => record.name,
    phrase: ({ tag }) => tag.quote,
    group: ({ tag }) => groupName(project, tag.group),
    start: ({ tag, toCodePoints }) => toCodePoints(tag.start),
    end: ({ tag, toCodePoints }) => toCodePoints(tag.end),
    rater: ({ tag }) => project.raters.require(tag.rater).name,
    origin: ({ tag }) => tag.origin,
  });
}

/** The codes themselves, and 0 or 1 for each of the commonest three-character categories. */
function codeColumns(project: Project, cases: readonly Case[]): Column[] {
  const codes = cases.map(({ id }) => finishedCodes(project, id));
  const rowsWith = new Map<string, number[]>();
  codes.forEach((ofCase, row) => {
    for (const category of new Set(ofCase?.map(categoryOf)))
      if (!rowsWith.get(category)?.push(row)) rowsWith.set(category, [row]);
  });
  if (rowsWith.size === 0) return [];
  const blank = Float64Array.from(codes, (ofCase) => (ofCase ? 0 : NaN));
  const indicators = [...rowsWith]
    .sort((a, b) => b[1].length - a[1].length || (a[0] < b[0] ? -1 : 1))
    .slice(0, MOST_CATEGORIES)
    .map(([category, rows]): Column => {
      const values = blank.slice();
      for (const row of rows) values[row] = 1;
      return { type: 'number', name: `ICD-10 ${category}`, values };
    });
  const listed = codes.map((ofCase) => ofCase?.join('; ') || null);
  return [columnOfCells('ICD-10 codes', listed), ...indicators];
}

/** Phrase counts per group, codes and labels. An unread or uncoded case has empty cells, not zeros. */
export function featureTable(project: Project, cases: readonly Case[]): Table {
  const groups = orderedGroups(project);
  const blank = Float64Array.from(cases, (record) => (isRead(project, record) ? 0 : NaN));
  const counts = new Map(groups.map(({ id }) => [id, blank.slice()]));
  cases.forEach((record, row) => {
    for (const { group } of settledTags(project, record))
      if (group !== null) counts.get(group)![row]++;
  });
  return tableOf(cases.length, [
    idColumn(cases),
    ...groups.map(({ id, name }): Column => ({ type: 'number', name, values: counts.get(id)! })),
    ...codeColumns(project, cases),
    ...labelColumns(project, cases),
  ]);
}
