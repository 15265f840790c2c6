import { gather } from '../../../math/vectors.ts';
import type { Evaluation } from '../../../ml/evaluate.ts';
import { proportion } from '../../../ml/metrics/estimate.ts';
import { summarise } from '../../../ml/metrics/summary.ts';
import { notePredictionsSeen } from '../../../project/commands/labels.ts';
import type { Edit } from '../../../project/edit.ts';
import type { Run } from '../../../project/records/runs.ts';
import { Refusal } from '../../../refusal.ts';
import { comparableText } from '../project-dataset.ts';
import { equalTextsAcrossSplit } from '../units.ts';

export type NewRun = Omit<Run, 'id' | 'time' | 'equalTexts'>;

export function runFigures(evaluation: Evaluation, seed: number): Pick<Run, 'summary' | 'right'> {
  const { labels, units, passes } = evaluation;
  const [{ rows, predicted }] = passes;
  const isRight = (position: number) => predicted[position] === labels[rows[position]];
  return {
    summary: summarise(evaluation, seed),
    right: proportion(
      { units: gather(units, rows), seed },
      () => true,
      isRight,
      'No case was tested.',
    ),
  };
}

/** The same plan on the same inputs gives the same run, which takes the earlier one's place. */
export function saveRun(edit: Edit, run: NewRun): string {
  edit.describe('Save a run', { undoable: false });
  const { project, world } = edit;
  const records = run.cases.flatMap((id) => project.cases.get(id) ?? []);
  if (records.length < run.cases.length) {
    throw new Refusal('A case was deleted during training. Train again.');
  }
  const texts =
    run.flow.keptTogether === 'text'
      ? undefined
      : records.map((record) => comparableText(project, record));
  const equalTexts = equalTextsAcrossSplit(run.plan, {
    ...run.evaluation,
    inputs: { language: 'en', texts },
  });
  const identity = ({ plan, selection, hash }: NewRun) => JSON.stringify([plan, selection, hash]);
  const same = project.runs
    .by('set', run.selection.set)
    .find((other) => identity(other) === identity(run));
  return edit.put('runs', { ...run, equalTexts, id: same?.id ?? world.newId(), time: world.now() })
    .id;
}

export function deleteRuns(edit: Edit, { runs }: { runs: string[] }): void {
  edit.describe(runs.length === 1 ? 'Delete a run' : 'Delete runs');
  for (const id of runs) edit.remove('runs', id);
}

/** For when all of a run's predictions leave in a file. */
export function noteRunSeen(edit: Edit, { id }: { id: string }): void {
  const { cases, selection, evaluation } = edit.project.runs.require(id);
  const tested = Array.from(evaluation.passes[0].rows, (row) => cases[row]);
  notePredictionsSeen(edit, { cases: tested, set: selection.set });
}
