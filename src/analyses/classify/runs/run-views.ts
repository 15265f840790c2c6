/** Runs as the page shows them: their figures, without the predictions case by case. */
import { fingerprint } from '../../../math/fingerprint.ts';
import { orderedFields, orderedGroups } from '../../../project/order.ts';
import type { Chosen } from '../../../ml/pipeline.ts';
import type { Plan } from '../../../ml/plan.ts';
import type { Project } from '../../../project/project.ts';
import type { Run } from '../../../project/records/runs.ts';
import type { Measure } from '../../../ml/metrics/reweigh.ts';
import type { Figure } from '../../../ml/metrics/figure.ts';
import type { Summary } from '../../../ml/metrics/summary.ts';
import { counted, listed } from '../../../wording.ts';
import { DENIED } from '../project-inputs.ts';
import { canRefit, classNames, isRunOutOfDate } from './run-inputs.ts';

/** A line of the leaderboard. */
export interface RunEntry extends Pick<Run, 'id' | 'time' | 'plan'> {
  /** What sets it apart besides its plan's title, such as `seed 2`. */
  variant: string;
  /** The same, with left-out words counted and not named. */
  wordlessVariant: string;
  summary: Pick<Summary, Measure | 'cases' | 'largestClass'>;
  outOfDate: boolean;
}

export interface RunResult extends Omit<Run, 'cases' | 'evaluation'> {
  /** The label set's present name and answer. */
  outcome: string;
  textCameFirst: boolean | null;
  outOfDate: boolean;
  /** Its models can be fitted again: at most labels have changed. */
  canRefit: boolean;
  /** Changes when a name does that an explanation of the run would show. */
  naming: string;
  /** How many cases were in use. A split by year does not test them all. */
  used: number;
  /** How many runs of this label set there are. */
  compared: number;
  /** The names of the groups and fields that the plan leaves out. */
  without: string[];
  /** The names of the project's fields. */
  fields: string[];
  variant: string;
  wordlessVariant: string;
  notes: string[];
  folds: { name: string; auc: Figure; chosen: Chosen }[];
}

function renamed(project: Project, run: Run): Summary {
  const names = classNames(project, run);
  const { classes, largestClass } = run.summary;
  return {
    ...run.summary,
    classes: classes.map((summary, label) => ({ ...summary, name: names[label] })),
    largestClass: names[classes.findIndex(({ name }) => name === largestClass)],
  };
}

function keysLeftOut({ predictors }: Plan, isOfKind: (kind: string) => boolean): string[] {
  return [
    ...new Set(predictors.flatMap(({ kind, without = [] }) => (isOfKind(kind) ? without : []))),
  ];
}

export function wordsLeftOut(plan: Plan): string[] {
  return keysLeftOut(plan, (kind) => kind === 'words');
}

/** Stands for words that must not be named: `2 words of the texts`, or nothing. */
export function countedWords(words: readonly string[]): string[] {
  return words.length > 0 ? [`${counted(words.length, 'word')} of the texts`] : [];
}

function namesLeftOut(project: Project, { plan }: Run): string[] {
  return keysLeftOut(plan, (kind) => kind !== 'words').map((key) => {
    const group = project.groups.get(key.replace(DENIED, ''));
    return group ? `${group.name}${key.endsWith(DENIED) ? ' (denied)' : ''}` : key;
  });
}

/** The range of the folds' choices, such as `k 3–7`. */
function chosenK({ evaluation }: Run): string {
  const ks = evaluation.passes.flatMap(({ folds }) =>
    folds.flatMap(({ chosen }) => chosen.members.flatMap(({ settings }) => settings.k ?? [])),
  );
  const rising = [...new Set(ks.map(Number))].sort((a, b) => a - b);
  if (rising.length === 0) return '';
  return rising.length === 1 ? `k ${rising[0]}` : `k ${rising[0]}–${rising.at(-1)}`;
}

function variantText(run: Run, without: string[]): string {
  const { selection, plan } = run;
  return [
    chosenK(run),
    without.length > 0 && `without ${listed(without, 2)}`,
    selection.phraseFilter && '3 to 15 phrases',
    selection.negatedApart && 'denials apart',
    plan.seed !== 1 && `seed ${plan.seed}`,
  ]
    .filter(Boolean)
    .join('; ');
}

function variantsOf(project: Project, run: Run) {
  const [names, words] = [namesLeftOut(project, run), wordsLeftOut(run.plan)];
  return {
    variant: variantText(run, [...names, ...words]),
    wordlessVariant: variantText(run, [...names, ...countedWords(words)]),
  };
}

/** The label set's runs, the newest first. */
export function runEntries(project: Project, { set }: { set: string }): RunEntry[] {
  return project.runs
    .by('set', set)
    .sort((a, b) => b.time - a.time)
    .map((run) => {
      const { id, time, plan } = run;
      const { accuracy, balancedAccuracy, macroF1, auc, cases, largestClass } = renamed(
        project,
        run,
      );
      const summary = { accuracy, balancedAccuracy, macroF1, auc, cases, largestClass };
      return {
        id,
        time,
        plan,
        summary,
        ...variantsOf(project, run),
        outOfDate: isRunOutOfDate(project, run),
      };
    });
}

export function runResult(project: Project, { id }: { id: string }): RunResult | null {
  const run = project.runs.get(id);
  if (!run) return null;
  const { cases, evaluation, ...rest } = run;
  const outOfDate = isRunOutOfDate(project, run);
  const set = project.labelSets.get(run.selection.set);
  return {
    ...rest,
    summary: renamed(project, run),
    outcome: set?.name ?? run.plan.outcome,
    textCameFirst: set?.textCameFirst ?? null,
    outOfDate,
    canRefit: canRefit(project, run),
    naming: fingerprint(orderedGroups(project).map(({ name }) => name)),
    used: cases.length,
    compared: project.runs.count('set', run.selection.set),
    without: namesLeftOut(project, run),
    fields: orderedFields(project).map(({ name }) => name),
    ...variantsOf(project, run),
    notes: evaluation.notes,
    folds: evaluation.passes.flatMap(({ folds }) => folds),
  };
}
