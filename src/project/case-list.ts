/** The Cases table: which cases show, in what order, and with what cells. */
import { sortedByCell } from '../table/compare.ts';
import type { Cell } from '../table/table.ts';
import { byCase } from './by-case.ts';
import { searchedCases } from './case-search.ts';
import { fieldReader, textOf } from './case-values.ts';
import { orderedFields, orderedLabelSets } from './order.ts';
import { aboutOf, derived, type Project } from './project.ts';
import type { Case } from './records/cases.ts';
import { keyOf } from './records/kind.ts';
import type { Kind } from './schema.ts';
import {
  isRead,
  LABEL_KINDS,
  settledClass,
  settledClasses,
  settledTags,
  TAG_KINDS,
  UNSETTLED,
} from './settled.ts';

const EXCERPT_LENGTH = 220;
const CLASS_KINDS: Kind[] = [...LABEL_KINDS, 'cases', 'classes', 'labelSets'];
const WORK_KINDS: Kind[] = [...TAG_KINDS, 'readings', 'about'];

export interface CaseFilter {
  search: string;
  /** `all`, `untagged`, `done`, `unsure`, or `unlabelled`, `class` or `group` with a colon and an id. */
  show: string;
}

export interface CaseColumn {
  /** A label set's or field's id, or a fixed word. */
  id: string;
  name: string;
  role: 'id' | 'text' | 'date' | 'tags' | 'status' | 'label' | 'number' | 'field';
}

/** Cases ticked in a filtered list: those named, or all but those. */
export interface CaseChoice {
  filter: CaseFilter;
  chosen: { allBut: boolean; keys: string[] };
}

function statusOf(project: Project, { id }: Case): string | null {
  return project.readings.get(keyOf(id, aboutOf(project).rater))?.status ?? null;
}

function testFor(project: Project, show: string): (record: Case) => boolean {
  const [kind, id] = show.split(':');
  const set = project.classes.get(id)?.set;
  if (kind === 'untagged') return (record) => !isRead(project, record);
  if (kind === 'done' || kind === 'unsure') return (record) => statusOf(project, record) === kind;
  if (kind === 'unlabelled') return (record) => settledClass(project, record.id, id) === null;
  if (kind === 'class' && set) return (record) => settledClass(project, record.id, set) === id;
  if (kind === 'group')
    return (record) => settledTags(project, record).some((tag) => tag.group === id);
  return () => true;
}

function filterKinds(_: Project, { show }: CaseFilter): Kind[] {
  if (show === 'all') return ['cases'];
  return /^(unlabelled|class):/.test(show) ? CLASS_KINDS : WORK_KINDS;
}

const filteredCases = derived(filterKinds, (project, { search, show }: CaseFilter) =>
  searchedCases(project, search).filter(testFor(project, show)),
);

export function chosenCases(project: Project, { filter, chosen }: CaseChoice): Case[] {
  const keys = new Set(chosen.keys);
  return filteredCases(project, filter).filter(({ id }) => keys.has(id) !== chosen.allBut);
}

const inUse = derived(['cases'], (project) => {
  const cases = [...project.cases.values()];
  return {
    date: cases.some(({ date }) => date !== null),
    unit: cases.some(({ unit }) => unit !== null),
  };
});

function columnsOf(project: Project): (CaseColumn & { read: (record: Case) => Cell })[] {
  const column = (
    id: string,
    name: string,
    role: CaseColumn['role'],
    read: (record: Case) => Cell,
  ) => ({ id, name, role, read });
  const hasTexts = project.texts.size > 0;
  const { date, unit } = inUse(project);
  const className = (record: Case, set: string) => {
    const settled = settledClass(project, record.id, set);
    return settled === UNSETTLED
      ? 'Raters differ'
      : settled && project.classes.require(settled).name;
  };
  return [
    column('id', 'Case', 'id', ({ name }) => name),
    hasTexts &&
      column(
        'text',
        'Text',
        'text',
        (record) => textOf(project, record).slice(0, EXCERPT_LENGTH) || null,
      ),
    date && column('date', 'Date', 'date', (record) => record.date),
    hasTexts &&
      column('tags', 'Tags', 'tags', (record) =>
        isRead(project, record) ? settledTags(project, record).length : null,
      ),
    ...orderedLabelSets(project).map(({ id, name }) =>
      column(id, name, 'label', (record) => className(record, id)),
    ),
    project.readings.size > 0 &&
      column('status', 'Status', 'status', (record) => statusOf(project, record)),
    unit && column('unit', 'Unit', 'field', (record) => record.unit),
    ...orderedFields(project).map(({ id, name, type }) =>
      column(id, name, type === 'number' ? 'number' : 'field', fieldReader(project, id)),
    ),
  ].filter((shown) => shown !== false);
}

type Sort = { id: string; desc: boolean } | undefined;

/** Only what the order rests on, so that a label does not have all the texts sorted again. */
function sortKinds(project: Project, filter: CaseFilter, sort: Sort): Kind[] {
  const role = columnsOf(project).find(({ id }) => id === sort?.id)?.role;
  const work = role === 'tags' || role === 'status' ? WORK_KINDS : [];
  return [
    ...filterKinds(project, filter),
    'fields',
    'chunks',
    ...(role === 'label' ? CLASS_KINDS : work),
  ];
}

const sortedCases = derived(sortKinds, (project, filter: CaseFilter, sort: Sort) => {
  const cases = filteredCases(project, filter);
  const column = columnsOf(project).find(({ id }) => id === sort?.id);
  return sort && column ? sortedByCell(cases, column.read, sort.desc) : cases;
});

export function casePage(
  project: Project,
  { filter, sort, start, end }: { filter: CaseFilter; sort: Sort; start: number; end: number },
) {
  const cases = sortedCases(project, filter, sort);
  const columns = columnsOf(project);
  return {
    columns: columns.map(({ id, name, role }): CaseColumn => ({ id, name, role })),
    total: cases.length,
    start,
    rows: cases
      .slice(start, end)
      .map((record) => ({ id: record.id, cells: columns.map(({ read }) => read(record)) })),
  };
}

const areRead = byCase(['tags', 'readings'], isRead);

function countOf<Value>(values: readonly Value[], test: (value: Value) => boolean): number {
  return values.reduce((sum, value) => sum + Number(test(value)), 0);
}

/** How many cases are read, and how many have an answer in each label set. */
export function caseProgress(project: Project) {
  return [
    ...(project.texts.size > 0
      ? [{ id: 'tagged', name: 'Tagged', cases: countOf(areRead(project), Boolean) }]
      : []),
    ...orderedLabelSets(project).map(({ id, name }) => ({
      id,
      name,
      cases: countOf(settledClasses(project, id), (settled) => typeof settled === 'string'),
    })),
  ];
}
