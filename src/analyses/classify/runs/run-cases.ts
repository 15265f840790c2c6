/** From a run's figures back to its cases. Predictions are those of the first repeat, as in the matrix. */
import { columnOf, rowOf } from '../../../math/matrix.ts';
import { range } from '../../../math/vectors.ts';
import type { Evaluation } from '../../../ml/evaluate.ts';
import { disputedCases } from '../../../ml/explain/disputed.ts';
import { textOf } from '../../../project/case-values.ts';
import { derived, type Project } from '../../../project/project.ts';
import type { Run } from '../../../project/records/runs.ts';
import { settledClass, settledTags, UNSETTLED } from '../../../project/settled.ts';
import { toCategory, type Column, type Table } from '../../../table/table.ts';
import { classNames } from './run-inputs.ts';

const EXCERPT = 160;

/** A cell of the confusion matrix, or the cases that the model got wrong in every repeat. */
export type CasePick = { truth: number; predicted: number } | 'disputed';

export interface TestedCase {
  id: string;
  name: string;
  excerpt: string;
  /** Positions among the run's classes. */
  truth: number;
  predicted: number;
  probabilities: number[];
  /** The id of its class today; null if it has none or raters differ. */
  classNow: string | null;
}

function cellPositions(
  { labels, passes }: Evaluation,
  cell: Exclude<CasePick, string>,
): Int32Array {
  const [{ rows, predicted, probabilities }] = passes;
  const confidence = columnOf(probabilities, cell.predicted);
  return range(rows.length)
    .filter((at) => labels[rows[at]] === cell.truth && predicted[at] === cell.predicted)
    .sort((a, b) => confidence[b] - confidence[a] || a - b);
}

function disputedPositions(evaluation: Evaluation): Int32Array {
  const positionOf = new Map(Array.from(evaluation.passes[0].rows, (row, at) => [row, at]));
  return Int32Array.from(disputedCases(evaluation), ({ row }) => positionOf.get(row)!);
}

/** Positions among the tested cases, those of the most confident answer first. */
const positionsOf = derived(['runs', 'cases'], (project, id: string, pick: CasePick) => {
  const { cases, evaluation } = project.runs.require(id);
  const [{ rows }] = evaluation.passes;
  const picked =
    pick === 'disputed' ? disputedPositions(evaluation) : cellPositions(evaluation, pick);
  return picked.filter((position) => project.cases.get(cases[rows[position]]));
});

function testedCase(project: Project, run: Run, position: number): TestedCase {
  const { labels, passes } = run.evaluation;
  const [{ rows, predicted, probabilities }] = passes;
  const record = project.cases.require(run.cases[rows[position]]);
  const classNow = settledClass(project, record.id, run.selection.set);
  return {
    id: record.id,
    name: record.name,
    excerpt: textOf(project, record).slice(0, EXCERPT),
    truth: labels[rows[position]],
    predicted: predicted[position],
    probabilities: [...rowOf(probabilities, position)],
    classNow: classNow === UNSETTLED ? null : classNow,
  };
}

interface Picked {
  run: string;
  pick: CasePick;
}

export function pickedCases(
  project: Project,
  { run: id, pick, start, end }: Picked & { start: number; end: number },
) {
  const run = project.runs.get(id);
  const positions = run ? positionsOf(project, id, pick) : new Int32Array();
  const rows = Array.from(positions.subarray(start, end), (at) => testedCase(project, run!, at));
  return { total: positions.length, start, rows };
}

/** One of the picked cases in full, with its neighbours in the list. Null if it is not among them. */
export function pickedCase(project: Project, args: Picked & { case: string }) {
  const run = project.runs.get(args.run);
  if (!run) return null;
  const positions = positionsOf(project, run.id, args.pick);
  const [{ rows, foldOf }] = run.evaluation.passes;
  const idAt = (index: number): string | undefined => run.cases[rows[positions[index]]];
  const index = positions.findIndex((_, at) => idAt(at) === args.case);
  if (index < 0) return null;
  const record = project.cases.require(args.case);
  return {
    ...testedCase(project, run, positions[index]),
    text: textOf(project, record),
    tags: settledTags(project, record),
    /** Its row in the run's dataset, and the fold that tested it. */
    row: rows[positions[index]],
    fold: foldOf[positions[index]],
    list: { index, total: positions.length, previous: idAt(index - 1), next: idAt(index + 1) },
  };
}

/** A row for each tested case in each repeat. A case that has since been deleted has no name. */
export function predictionTable(project: Project, { id }: { id: string }): Table {
  const run = project.runs.require(id);
  const names = classNames(project, run);
  const { labels, passes } = run.evaluation;
  const entries = passes.flatMap((pass, repeat) =>
    Array.from(pass.rows, (row, position) => ({ pass, repeat, row, position })),
  );
  type Entry = (typeof entries)[number];
  const text = (name: string, read: (entry: Entry) => string | null): Column => ({
    type: 'text',
    name,
    values: entries.map(read),
  });
  const number = (name: string, read: (entry: Entry) => number): Column => ({
    type: 'number',
    name,
    values: Float64Array.from(entries, read),
  });
  const columns = [
    text('Case', ({ row }) => project.cases.get(run.cases[row])?.name ?? null),
    number('Repeat', ({ repeat }) => repeat + 1),
    text('Fold', ({ pass, position }) => pass.folds[pass.foldOf[position]].name),
    toCategory(text('Label', ({ row }) => names[labels[row]])),
    toCategory(text('Model’s answer', ({ pass, position }) => names[pass.predicted[position]])),
    ...names.map((name, label) =>
      number(
        `Probability of ${name}`,
        ({ pass, position }) => rowOf(pass.probabilities, position)[label],
      ),
    ),
  ];
  return { rows: entries.length, columns };
}
