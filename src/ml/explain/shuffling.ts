/** Permutation importance (Breiman, 2001): how far AUC falls when a whole field is shuffled among held-out cases. */
import { allocateSparse, toSparse, type Matrix, type SparseMatrix } from '../../math/matrix.ts';
import { seededRandom, shuffle } from '../../math/random.ts';
import { gather, mean, range } from '../../math/vectors.ts';
import type { FeatureSource } from '../dataset.ts';
import { macroAuc } from '../metrics/auc.ts';
import {
  featureNames,
  pipelineFeatures,
  predictFeatures,
  type FittedPipeline,
} from '../pipeline.ts';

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

/**
 * `rows` are cases that the pipeline never saw, and `truth` their classes. The most important field comes
 * first. Empty when the cases are of one class.
 */
export function shuffleImportance(
  pipeline: FittedPipeline,
  source: FeatureSource,
  rows: Int32Array,
  truth: Int32Array,
  seed: number,
): FieldImportance[] {
  const random = seededRandom(seed);
  const taken = shuffle(range(rows.length), random).subarray(0, MOST_CASES);
  const features = toSparse(pipelineFeatures(pipeline, source, gather(rows, taken)));
  const labels = gather(truth, taken);
  const aucOf = (matrix: Matrix) =>
    macroAuc(labels, predictFeatures(pipeline, matrix).probabilities).value;
  const whole = aucOf(features);
  if (whole === null) return [];
  const orders = Array.from({ length: SHUFFLES }, () => shuffle(range(taken.length), random));
  const fields = fieldsOf(pipeline, source).map((field) => {
    const falls = orders.map((donors) => whole - aucOf(shuffledSparse(features, field, donors))!);
    return {
      name: field.name,
      importance: mean(falls),
      low: Math.min(...falls),
      high: Math.max(...falls),
    };
  });
  return fields.sort((a, b) => b.importance - a.importance);
}
