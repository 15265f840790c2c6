/** A project's cases as a registry, and its saved runs. */
import { fingerprint } from '../../math/fingerprint.ts';
import { fieldReader } from '../../project/case-values.ts';
import { notePredictionsSeen } from '../../project/commands/labels.ts';
import type { Edit } from '../../project/edit.ts';
import { orderedFields } from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import type { AuditFilter, ScreeningRun, ScreeningSetUp } from '../../project/records/screening.ts';
import type { Kind } from '../../project/schema.ts';
import { LABEL_KINDS, settledClass } from '../../project/settled.ts';
import { isRefusal, Refusal } from '../../refusal.ts';
import type { Cell, Table } from '../../table/table.ts';
import { selectCases } from '../classify/project-dataset.ts';
import { numberUnits } from '../classify/units.ts';
import { caseTable, wholeTable } from './columns.ts';
import { applyFilters, filterText } from './filters.ts';
import { datasetOf, firstTestedYear, testableYears } from './plans.ts';
import { canPredict, yearCounts, yearIn, type Registry, type ScreeningInputs } from './registry.ts';
import { giveAwaysOf } from './run.ts';
import { orderedFilters, setUpOf } from './set-up.ts';
import { predictionsOf, workloadsAt } from './workload.ts';

const CASE_KINDS: Kind[] = [
  ...LABEL_KINDS,
  'cases',
  'fields',
  'chunks',
  'classes',
  'labelSets',
  'lockedCases',
];

function dateReader(project: Project, time: string | null): (record: Case) => Cell {
  const field = orderedFields(project).find(({ name }) => name === time);
  return field ? fieldReader(project, field.id) : ({ date }) => date;
}

const registryOf = derived(
  CASE_KINDS,
  (project, set: string, event: string, time: string | null) => {
    const { records: labelled, flow } = selectCases(project, { set, predictors: ['fields'] });
    const dateOf = dateReader(project, time);
    const records = labelled.filter((record) => yearIn(dateOf(record)) !== null);
    const registry: Registry = {
      ...caseTable(project, records),
      outcome: project.labelSets.require(set).name,
      event: project.classes.require(event).name,
      labels: Int32Array.from(records, ({ id }) =>
        Number(settledClass(project, id, set) === event),
      ),
      years: Int32Array.from(records, (record) => yearIn(dateOf(record))!),
      units: numberUnits(records.map(({ unit }) => unit)),
      flow: { ...flow, leftOut: { ...flow.leftOut, undated: labelled.length - records.length } },
    };
    return { registry, cases: records.map(({ id }) => id) };
  },
);

export function requireSetUp(project: Project): ScreeningSetUp {
  const setUp = setUpOf(project);
  if (setUp) return setUp;
  throw new Refusal('Choose the outcome to screen for first.');
}

/** Undoing an import can take a field from under a filter. Such a filter is shown as broken, and never applied. */
export function workingFilters(project: Project): (AuditFilter & { id: string })[] {
  const names = new Set(wholeTable(project).columns.map(({ name }) => name));
  return orderedFilters(project).filter(({ conditions }) =>
    conditions.every(({ field }) => names.has(field)),
  );
}

/** All that a run needs, with what to store beside its result. */
export const screeningDraft = derived(
  [...CASE_KINDS, 'screeningSetUps', 'auditFilters'],
  (project) => {
    const { set, event, time, without, fills, from, preset, seed } = requireSetUp(project);
    const { registry, cases } = registryOf(project, set, event, time);
    const predictors = registry.columns
      .filter(
        (column) => canPredict(column) && column.name !== time && !without.includes(column.name),
      )
      .map(({ name }) => name);
    const inputs: ScreeningInputs = {
      registry,
      predictors,
      filters: workingFilters(project).map(({ name, conditions }) => ({ name, conditions })),
      fills: fills.filter(
        ({ field, within }) => predictors.includes(field) && predictors.includes(within),
      ),
      from,
      preset,
      seed,
    };
    // Neither new cases that wait for review nor columns that nothing reads change any figure.
    const ruled = inputs.filters.flatMap(({ conditions }) => conditions.map(({ field }) => field));
    const columns = registry.columns.filter(({ name }) => [...predictors, ...ruled].includes(name));
    const hash = fingerprint({ ...inputs, registry: { ...registry, columns, flow: null } });
    return { inputs, run: { id: preset, hash, set, event, cases } };
  },
);

export function saveScreeningRun(edit: Edit, run: Omit<ScreeningRun, 'time'>): void {
  edit.describe('Run screening', { undoable: false });
  if (run.cases.some((id) => !edit.project.cases.get(id)))
    throw new Refusal(
      'Some cases were removed while the models were learning. Run screening again.',
    );
  edit.put('screeningRuns', { ...run, time: edit.world.now() });
}

/** The run of the chosen preset, unless it was for another outcome. */
export function currentRun(project: Project): ScreeningRun | undefined {
  const setUp = setUpOf(project);
  const run = setUp && project.screeningRuns.get(setUp.preset);
  return run && run.set === setUp.set && run.event === setUp.event ? run : undefined;
}

export function screeningRun(project: Project) {
  const run = currentRun(project);
  if (!run) return null;
  const { scorer: _, ...screening } = run.screening;
  return { ...screening, time: run.time, outOfDate: run.hash !== screeningDraft(project).run.hash };
}

const giveAwaysIn = derived(
  CASE_KINDS,
  (project, set: string, event: string, time: string | null) => {
    const { registry } = registryOf(project, set, event, time);
    const predictors = registry.columns.filter(canPredict).map(({ name }) => name);
    return giveAwaysOf(datasetOf({ registry, predictors }));
  },
);

function obstacleTo(inputs: ScreeningInputs): string | null {
  try {
    firstTestedYear(inputs);
    return null;
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

/** What the set-up amounts to, before any model is learned. */
export function screeningOutlook(project: Project) {
  const setUp = setUpOf(project);
  if (!setUp) return null;
  const { inputs } = screeningDraft(project);
  const { registry, predictors } = inputs;
  const working = workingFilters(project);
  const { yields, together } = applyFilters(registry, working, registry.labels);
  const yieldOf = new Map(working.map(({ id }, at) => [id, yields[at]]));
  return {
    flow: registry.flow,
    years: yearCounts(registry),
    testable: testableYears(registry),
    obstacle: obstacleTo(inputs),
    giveAways: giveAwaysIn(project, setUp.set, setUp.event, setUp.time).filter(({ name }) =>
      predictors.includes(name),
    ),
    filters: orderedFilters(project).map((filter) => ({
      ...filter,
      rule: filterText(filter),
      yield: yieldOf.get(filter.id),
    })),
    together,
  };
}

/** What a filter would flag and find if it were saved; null while it cannot be read. */
export function auditFilterPreview(project: Project, filter: AuditFilter) {
  try {
    const { registry } = screeningDraft(project).inputs;
    return applyFilters(registry, [filter], registry.labels).yields[0];
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}

export function screeningWorkload(project: Project, { sensitivity }: { sensitivity: number }) {
  const run = currentRun(project);
  return run ? { sensitivity, workloads: workloadsAt(run.screening, sensitivity) } : null;
}

export function screeningPredictions(project: Project): Table {
  const { screening, cases } = currentRun(project)!;
  return predictionsOf(screening, (row) => project.cases.get(cases[row])?.name ?? null);
}

/** Exporting the predictions shows them, so a later correction of an outcome is not blind. */
export function noteScreeningRunSeen(edit: Edit): void {
  const { screening, cases, set } = currentRun(edit.project)!;
  notePredictionsSeen(edit, { cases: Array.from(screening.tested.rows, (row) => cases[row]), set });
}
