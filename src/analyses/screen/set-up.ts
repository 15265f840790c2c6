/** What a project offers to screening, and the user's choices. */
import { fieldColumn, fieldReader } from '../../project/case-values.ts';
import { addClass, addLabelSet } from '../../project/commands/label-sets.ts';
import { labelCases } from '../../project/commands/labels.ts';
import type { Edit } from '../../project/edit.ts';
import { findNamed, freeName } from '../../project/names.ts';
import {
  classesOf,
  inOrder,
  nextPosition,
  orderedCases,
  orderedFields,
  orderedLabelSets,
} from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { SET_UP, type AuditFilter, type ScreeningSetUp } from '../../project/records/screening.ts';
import { Refusal } from '../../refusal.ts';
import { compareCells } from '../../table/compare.ts';
import { columnNamed, toCategory, type ColumnType, type Table } from '../../table/table.ts';
import { quoted } from '../../wording.ts';
import { checkFilter } from './filters.ts';
import { TARGET } from './plans.ts';
import { yearIn } from './registry.ts';

const MOST_VALUES = 200;
const MOST_OUTCOME_CLASSES = 10;

export interface FieldOffer {
  name: string;
  type: ColumnType;
  /** Its different values in order, unless there are too many to choose from. */
  values: string[];
  filled: number;
  /** Most of its values are dates or years. */
  holdsYears: boolean;
}

export interface OutcomeOffer {
  /** A label set's id, or a field's. */
  id: string;
  name: string;
  isField: boolean;
  classes: { name: string; cases: number }[];
}

export function fieldTable(project: Project, cases: readonly Case[]): Table {
  const columns = orderedFields(project).map((field) => fieldColumn(project, field, cases));
  return { rows: cases.length, columns };
}

const allFields = derived(['cases', 'fields', 'chunks'], (project) =>
  fieldTable(project, orderedCases(project)),
);

const surveyFields = derived(['cases', 'fields', 'chunks'], (project) =>
  allFields(project).columns.map((column, at) => {
    const { levels, codes } = toCategory(column);
    const classes = levels.map((name) => ({ name, cases: 0 }));
    for (const code of codes) if (code >= 0) classes[code].cases++;
    const total = (some: typeof classes) => some.reduce((sum, { cases }) => sum + cases, 0);
    const few =
      classes.length > MOST_VALUES ? [] : classes.toSorted((a, b) => compareCells(a.name, b.name));
    const offer: FieldOffer = {
      name: column.name,
      type: column.type,
      values: few.map(({ name }) => name),
      filled: total(classes),
      holdsYears: total(classes.filter(({ name }) => yearIn(name) !== null)) > total(classes) / 2,
    };
    return { id: orderedFields(project)[at].id, offer, classes: few };
  }),
);

/** The set-up, unless its label set or event has since been deleted. A merged event is followed. */
export function setUpOf(project: Project): ScreeningSetUp | undefined {
  const setUp = project.screeningSetUps.get(SET_UP);
  const event = setUp && classToday(project, setUp.event);
  return event ? { ...setUp, event } : undefined;
}

export function classToday(project: Project, id: string): string | undefined {
  if (project.classes.get(id)) return id;
  const into = project.markers.get(id)?.mergedInto;
  return into ? classToday(project, into) : undefined;
}

export const orderedFilters = derived(['auditFilters'], (project) =>
  inOrder(project.auditFilters.values()),
);

export function screeningOffer(project: Project) {
  const fields = surveyFields(project);
  const sets = orderedLabelSets(project).map(({ id, name }): OutcomeOffer => ({
    id,
    name,
    isField: false,
    classes: classesOf(project, id).map((one) => ({
      name: one.name,
      cases: project.labels.count('class', one.id),
    })),
  }));
  const outcomeFields = fields
    .filter(
      ({ offer, classes }) =>
        !offer.holdsYears && classes.length > 1 && classes.length <= MOST_OUTCOME_CLASSES,
    )
    .map(({ id, offer, classes }): OutcomeOffer => ({
      id,
      name: offer.name,
      isField: true,
      classes,
    }));
  const setUp = setUpOf(project);
  return {
    cases: project.cases.size,
    hasDates: orderedCases(project).some(({ date }) => date !== null),
    fields: fields.map(({ offer }) => offer),
    outcomes: [...sets.filter(({ classes }) => classes.length > 1), ...outcomeFields],
    setUp: setUp && {
      ...setUp,
      outcome: project.labelSets.require(setUp.set).name,
      eventName: project.classes.require(setUp.event).name,
    },
  };
}

/** The field goes, so that no model can read the answer, and a later import of it gives labels. */
function turnIntoLabelSet(edit: Edit, field: string): string {
  const { project } = edit;
  const { name } = project.fields.require(field);
  const reader = orderedFilters(project).find(({ conditions }) =>
    conditions.some((one) => one.field === name),
  );
  if (reader)
    throw new Refusal(
      `The filter ${quoted(reader.name)} reads ${quoted(name)}. Remove it before making that the outcome.`,
    );
  const read = fieldReader(project, field);
  const casesOf = new Map<string, string[]>();
  for (const record of orderedCases(project)) {
    const cell = read(record);
    if (cell !== null && !casesOf.get(String(cell))?.push(record.id))
      casesOf.set(String(cell), [record.id]);
  }
  const set = addLabelSet(edit, { name });
  for (const value of [...casesOf.keys()].sort(compareCells)) {
    const chosen =
      findNamed(project.classes.by('set', set), value)?.id ?? addClass(edit, { set, name: value });
    labelCases(edit, { cases: casesOf.get(value)!, set, class: chosen, origin: 'imported' });
  }
  edit.remove('fields', field);
  return set;
}

/** `outcome` is an id from the offer, and `event` a class's name. */
export function chooseScreeningOutcome(
  edit: Edit,
  { outcome, event, time }: { outcome: string; event: string; time: string | null },
): void {
  edit.describe('Choose what to screen for');
  const { project } = edit;
  const set = project.fields.get(outcome) ? turnIntoLabelSet(edit, outcome) : outcome;
  const chosen = findNamed(project.classes.by('set', set), event);
  if (!chosen) throw new Refusal(`There is no class ${quoted(event)}. Choose the event again.`);
  edit.put('screeningSetUps', {
    id: SET_UP,
    without: [],
    fills: [],
    preset: 'default',
    seed: 1,
    sensitivity: TARGET,
    ...project.screeningSetUps.get(SET_UP),
    set,
    event: chosen.id,
    time,
    from: null,
  });
}

export function changeScreening(
  edit: Edit,
  values: Partial<Omit<ScreeningSetUp, 'id' | 'set' | 'event' | 'time'>>,
): void {
  edit.describe('Change the screening set-up');
  edit.update('screeningSetUps', SET_UP, values);
}

export function leaveOutOfScreening(
  edit: Edit,
  { fields, isOut }: { fields: string[]; isOut: boolean },
): void {
  const others = edit.project.screeningSetUps
    .require(SET_UP)
    .without.filter((name) => !fields.includes(name));
  changeScreening(edit, { without: isOut ? [...others, ...fields] : others });
}

/** Adds a filter, or with `id` replaces one. */
export function saveAuditFilter(
  edit: Edit,
  { id, name, conditions }: AuditFilter & { id?: string },
): void {
  edit.describe(id ? 'Change an audit filter' : 'Add an audit filter');
  const { project } = edit;
  const filters = orderedFilters(project);
  const table = allFields(project);
  const filter = {
    name: freeName('filter', name, filters, id),
    conditions: conditions.map((one) => ({ ...one, field: columnNamed(table, one.field).name })),
  };
  if (conditions.length === 0) throw new Refusal('Give the filter a condition.');
  checkFilter(table, filter);
  if (id) edit.update('auditFilters', id, filter);
  else edit.add('auditFilters', { ...filter, position: nextPosition(filters) });
}

/** A filter takes the place of one with its name. */
export function addAuditFilters(edit: Edit, { filters }: { filters: AuditFilter[] }): void {
  edit.describe('Add audit filters');
  for (const filter of filters)
    saveAuditFilter(edit, {
      ...filter,
      id: findNamed(edit.project.auditFilters.values(), filter.name)?.id,
    });
}

export function removeAuditFilter(edit: Edit, { id }: { id: string }): void {
  edit.describe('Remove an audit filter');
  edit.remove('auditFilters', id);
}
