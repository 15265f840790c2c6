/** What goes into a run, and whether it has changed since. */
import { fingerprint } from '../../../math/fingerprint.ts';
import { derived, type Project } from '../../../project/project.ts';
import type { Run, Selection } from '../../../project/records/runs.ts';
import type { Kind } from '../../../project/schema.ts';
import { LABEL_KINDS, TAG_KINDS } from '../../../project/settled.ts';
import { Refusal } from '../../../refusal.ts';
import type { CaseDataset } from '../inputs.ts';
import { labelledCases, projectDataset, type ProjectDataset } from '../project-dataset.ts';
import { caseInputs } from '../project-inputs.ts';

/** The kinds of record that predictors are made from, and those that a whole dataset is. */
const INPUT_KINDS: readonly Kind[] = [
  ...TAG_KINDS,
  'about',
  'chunks',
  'fields',
  'groups',
  'codings',
];
export const DATASET_KINDS: readonly Kind[] = [
  ...INPUT_KINDS,
  ...LABEL_KINDS,
  'classes',
  'lockedCases',
  'readings',
];

export interface RunInputs extends ProjectDataset {
  selection: Selection;
  hash: string;
  /** The label set's name. */
  outcome: string;
}

/** Names of groups and classes change no figure, so they stay out. A text's id stands for its content. */
function hashOf(project: Project, { cases, classes, dataset }: Omit<ProjectDataset, 'flow'>) {
  const { labels, units, years, inputs } = dataset;
  const { language, texts, tags, groups, fields, codes } = inputs;
  return fingerprint([
    [cases, classes, labels, units, years],
    texts && [language, cases.map((id) => project.cases.require(id).text), tags],
    groups && [groups.ids, groups.counts],
    fields,
    ...(codes ? [codes] : []),
  ]);
}

const currentHashes = derived(DATASET_KINDS, () => new Map<string, string>());

/** Only a tagger learns from the tags themselves, and they are by far the slowest part to post to a worker. */
function forTraining(dataset: CaseDataset, { predictors }: Selection): CaseDataset {
  if (predictors.includes('suggested-groups')) return dataset;
  const { tags: _, ...inputs } = dataset.inputs;
  return { ...dataset, inputs };
}

export function runInputs(project: Project, selection: Selection): RunInputs {
  const outcome = project.labelSets.require(selection.set).name;
  const chosen = projectDataset(project, selection);
  const hash = hashOf(project, chosen);
  currentHashes(project).set(JSON.stringify(selection), hash);
  return { ...chosen, dataset: forTraining(chosen.dataset, selection), selection, outcome, hash };
}

export function isOutOfDate(
  project: Project,
  { selection, hash }: Pick<Run, 'selection' | 'hash'>,
): boolean {
  const hashes = currentHashes(project);
  const key = JSON.stringify(selection);
  if (!hashes.has(key)) hashes.set(key, hashOf(project, projectDataset(project, selection)));
  return hashes.get(key) !== hash;
}

/** The run's classes by their present names, or by their old ones if they are gone. */
export function classNames(project: Project, { classes, evaluation }: Run): string[] {
  return classes.map((id, label) => project.classes.get(id)?.name ?? evaluation.classes[label]);
}

/**
 * Exactly what the run learned from, with its labels as they were then. Null once a text, tag or field
 * that it read has changed, or one of its cases is gone.
 */
export function runDataset(project: Project, { id }: { id: string }): CaseDataset | null {
  const run = project.runs.require(id);
  const records = run.cases.flatMap((caseId) => project.cases.get(caseId) ?? []);
  if (records.length < run.cases.length) return null;
  const { labels, units, years } = run.evaluation;
  const inputs = caseInputs(project, records, run.selection);
  const dataset = { classes: classNames(project, run), labels, units, years, inputs };
  return hashOf(project, { ...run, dataset }) === run.hash
    ? forTraining(dataset, run.selection)
    : null;
}

/** What has been found of runs' inputs. No change of label can overturn it. */
const findings = derived(INPUT_KINDS, () => ({
  isOutOfDate: new Map<string, boolean>(),
  canRefit: new Map<string, boolean>(),
}));
const relabelled = derived(DATASET_KINDS, () => new Map<string, boolean>());

/** The runs of one training share their inputs, and so the answer. */
function once(answers: Map<string, boolean>, { selection, hash }: Run, find: () => boolean) {
  const key = JSON.stringify([selection, hash]);
  if (!answers.has(key)) answers.set(key, find());
  return answers.get(key)!;
}

function isRelabelled(project: Project, run: Run): boolean {
  const { records, classes, labels } = labelledCases(project, run.selection);
  return (
    records.length !== run.cases.length ||
    classes.map(({ id }) => id).join() !== run.classes.join() ||
    records.some(
      ({ id }, row) => labels[row] !== run.evaluation.labels[row] || id !== run.cases[row],
    )
  );
}

/** As `isOutOfDate`, but an edit of labels is seen without reading any case's inputs again. */
export function isRunOutOfDate(project: Project, run: Run): boolean {
  return (
    once(relabelled(project), run, () => isRelabelled(project, run)) ||
    once(findings(project).isOutOfDate, run, () => isOutOfDate(project, run))
  );
}

export function canRefit(project: Project, run: Run): boolean {
  return once(
    findings(project).canRefit,
    run,
    () => !isRunOutOfDate(project, run) || runDataset(project, run) !== null,
  );
}

export function requireRunDataset(project: Project, run: { id: string }): CaseDataset {
  const dataset = runDataset(project, run);
  if (dataset) return dataset;
  throw new Refusal(
    'The texts, tags, fields or codes have changed since this run. Train again first.',
  );
}
