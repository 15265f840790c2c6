/** What goes into a run, and whether it has changed since. */
import { fingerprint } from '../../../math/fingerprint.ts';
import { derived, type Project } from '../../../project/project.ts';
import type { Run, Selection } from '../../../project/records/runs.ts';
import type { Kind } from '../../../project/schema.ts';
import { LABEL_KINDS, TAG_KINDS } from '../../../project/settled.ts';
import { Refusal } from '../../../refusal.ts';
import type { CaseDataset } from '../inputs.ts';
import { projectDataset, type ProjectDataset } from '../project-dataset.ts';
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

export function runInputs(project: Project, selection: Selection): RunInputs {
  const outcome = project.labelSets.require(selection.set).name;
  const chosen = projectDataset(project, selection);
  return { ...chosen, selection, outcome, hash: hashOf(project, chosen) };
}

const currentHashes = derived(DATASET_KINDS, () => new Map<string, string>());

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
  return hashOf(project, { ...run, dataset }) === run.hash ? dataset : null;
}

export const canRefit = derived(
  INPUT_KINDS,
  (project, id: string) => runDataset(project, { id }) !== null,
);

export function requireRunDataset(project: Project, run: { id: string }): CaseDataset {
  const dataset = runDataset(project, run);
  if (dataset) return dataset;
  throw new Refusal(
    'The texts, tags, fields or codes have changed since this run. Train again first.',
  );
}
