/** Permutation importance (Breiman, 2001): how far AUC falls when a whole field is shuffled among held-out cases. */
import { allocateSparse, toSparse, type Matrix, type SparseMatrix } from '../../math/matrix.ts';
import { deriveSeed, seededRandom, shuffle } from '../../math/random.ts';
import { gather, mean, range } from '../../math/vectors.ts';
import type { FeatureSource, Outcomes } from '../dataset.ts';
import { macroAuc } from '../metrics/auc.ts';
import {
  featureNames,
  pipelineFeatures,
  predictFeatures,
  type FittedPipeline,
} from '../pipeline.ts';
import type { Plan } from '../plan.ts';
import { refittedFolds } from './importance.ts';

const SHUFFLES = 5;
/** Past this many cases, a random sample of them is shuffled. */
const MOST_CASES = 10_000;

export interface FieldImportance {
  name: string;
  /** The mean fall in AUC, and the least and the greatest of the shuffles. */
  importance: number;
  low: number;
  high: number;
}

/** A field's columns, which lie side by side. */
interface Field {
  name: string;
  first: number;
  end: number;
}

/** Words are too many to shuffle one by one, so together they are one field. */
function fieldsOf(pipeline: FittedPipeline, source: FeatureSource): Field[] {
  const fields: Field[] = [];
  featureNames(pipeline, source).forEach(({ kind, field }, column) => {
    const name = kind === 'words' ? 'Words' : field;
    if (fields.at(-1)?.name === name) fields.at(-1)!.end++;
    else fields.push({ name, first: column, end: column + 1 });
  });
  return fields;
}

function shuffledSparse(matrix: SparseMatrix, { first, end }: Field, donors: Int32Array) {
  const { rows, columns, starts, indices, values } = matrix;
  const mixed = allocateSparse(rows, columns, starts[rows]);
  let filled = 0;
  const copy = (row: number, from: number, to: number) => {
    for (let entry = starts[row]; entry < starts[row + 1] && indices[entry] < to; entry++) {
      if (indices[entry] < from) continue;
      mixed.indices[filled] = indices[entry];
      mixed.values[filled++] = values[entry];
    }
  };
  for (let row = 0; row < rows; row++) {
    copy(row, 0, first);
    copy(donors[row], first, end);
    copy(row, end, columns);
    mixed.starts[row + 1] = filled;
  }
  return mixed;
}

/** By field, the fall in AUC under each shuffle. Empty when the cases are of one class. */
function fallsOf(
  pipeline: FittedPipeline,
  source: FeatureSource,
  rows: Int32Array,
  truth: Int32Array,
  seed: number,
) {
  const random = seededRandom(seed);
  const taken = shuffle(range(rows.length), random).subarray(0, MOST_CASES);
  const features = toSparse(pipelineFeatures(pipeline, source, gather(rows, taken)));
  const labels = gather(truth, taken);
  const aucOf = (matrix: Matrix) =>
    macroAuc(labels, predictFeatures(pipeline, matrix).probabilities).value;
  const whole = aucOf(features);
  if (whole === null) return [];
  const orders = Array.from({ length: SHUFFLES }, () => shuffle(range(taken.length), random));
  return fieldsOf(pipeline, source).map((field) => ({
    name: field.name,
    falls: orders.map((donors) => whole - aucOf(shuffledSparse(features, field, donors))!),
  }));
}

function ranked(fields: { name: string; falls: number[] }[]): FieldImportance[] {
  return fields
    .map(({ name, falls }) => ({
      name,
      importance: mean(falls),
      low: Math.min(...falls),
      high: Math.max(...falls),
    }))
    .sort((a, b) => b.importance - a.importance);
}

/** `rows` are cases that the pipeline never saw, and `truth` their classes. The most important come first. */
export function shuffleImportance(
  pipeline: FittedPipeline,
  source: FeatureSource,
  rows: Int32Array,
  truth: Int32Array,
  seed: number,
): FieldImportance[] {
  return ranked(fallsOf(pipeline, source, rows, truth, seed));
}

/** The same over a plan's last folds, which are fitted again. Each counts by its tested cases. */
export function fieldImportance(
  plan: Plan,
  outcomes: Outcomes,
  source: FeatureSource,
): FieldImportance[] {
  const totals = new Map<string, number[]>();
  const tested = refittedFolds(plan, outcomes, source, (pipeline, { name: fold, test }) => {
    const seed = deriveSeed(plan.seed, 'shuffles', fold);
    const fields = fallsOf(pipeline, source, test, gather(outcomes.labels, test), seed);
    for (const { name, falls } of fields) {
      totals.set(
        name,
        falls.map((fall, index) => fall * test.length + (totals.get(name)?.[index] ?? 0)),
      );
    }
    return fields.length > 0 ? test.length : 0;
  });
  return ranked(
    Array.from(totals, ([name, falls]) => ({ name, falls: falls.map((fall) => fall / tested) })),
  );
}
