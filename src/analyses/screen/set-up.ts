/** The user's choices: outcome, predictors and audit filters. */
import { fieldReader } from '../../project/case-values.ts';
import { addClass, addLabelSet } from '../../project/commands/label-sets.ts';
import { labelCases } from '../../project/commands/labels.ts';
import type { Edit } from '../../project/edit.ts';
import { setsBesideFields } from '../../project/label-columns.ts';
import { findNamed, freeName } from '../../project/names.ts';
import { inOrder, nextPosition, orderedCases } from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import { SET_UP, type AuditFilter, type ScreeningSetUp } from '../../project/records/screening.ts';
import { Refusal } from '../../refusal.ts';
import { compareCells } from '../../table/compare.ts';
import { columnNamed } from '../../table/table.ts';
import { quoted } from '../../wording.ts';
import { wholeTable } from './columns.ts';
import { checkFilter } from './filters.ts';
import { TARGET } from './plans.ts';

/**
 * The set-up, unless its label set or event has since been deleted. A merged event is followed. Another
 * label set often holds more of the review's findings, so it is no predictor until it is ticked.
 */
export function setUpOf(project: Project): ScreeningSetUp | undefined {
  const setUp = project.screeningSetUps.get(SET_UP);
  const event = setUp && classToday(project, setUp.event);
  if (!event) return undefined;
  const unticked = setsBesideFields(project, setUp.set).filter(
    ({ id }) => !setUp.withSets?.includes(id),
  );
  return { ...setUp, event, without: [...setUp.without, ...unticked.map(({ name }) => name)] };
}

function classToday(project: Project, id: string): string | undefined {
  if (project.classes.get(id)) return id;
  const into = project.markers.get(id)?.mergedInto;
  return into ? classToday(project, into) : undefined;
}

export const orderedFilters = derived(['auditFilters'], (project) =>
  inOrder(project.auditFilters.values()),
);

/** The field goes, so that no model can read the answer, and a later import of it gives labels. */
function turnIntoLabelSet(edit: Edit, field: string): string {
  const { project } = edit;
  const { name } = project.fields.require(field);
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
  const { name } = project.fields.get(outcome) ?? project.labelSets.require(outcome);
  const reader = orderedFilters(project).find(({ conditions }) =>
    conditions.some(({ field }) => field === name),
  );
  if (reader)
    throw new Refusal(
      `The filter ${quoted(reader.name)} reads ${quoted(name)}. Remove it before making that the outcome.`,
    );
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
  const { set, without, withSets = [] } = edit.project.screeningSetUps.require(SET_UP);
  const sets = setsBesideFields(edit.project, set).filter(({ name }) => fields.includes(name));
  const others = without.filter((name) => !fields.includes(name));
  const otherSets = withSets.filter((id) => !sets.some((one) => one.id === id));
  changeScreening(
    edit,
    isOut
      ? { without: [...others, ...fields], withSets: otherSets }
      : { without: others, withSets: [...otherSets, ...sets.map(({ id }) => id)] },
  );
}

/** Adds a filter, or with `id` replaces one. */
export function saveAuditFilter(
  edit: Edit,
  { id, name, conditions }: AuditFilter & { id?: string },
): void {
  edit.describe(id ? 'Change an audit filter' : 'Add an audit filter');
  const { project } = edit;
  const filters = orderedFilters(project);
  const table = wholeTable(project);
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
