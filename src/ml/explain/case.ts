import { rowOf, toSparse } from '../../math/matrix.ts';
import { range } from '../../math/vectors.ts';
import { Refusal } from '../../refusal.ts';
import type { FeatureSource, Outcomes } from '../dataset.ts';
import { fitFold, split } from '../evaluate.ts';
import {
  featureNames,
  pipelineFeatures,
  predictFeatures,
  type FittedPipeline,
} from '../pipeline.ts';
import type { Plan } from '../plan.ts';
import { trainingRows } from '../splitters/fold.ts';
import { MOST_VALUES, neutralValues, predictWithout } from './removal.ts';

export interface Reason {
  name: string;
  kind: string;
  /** The case's own count, number or word weight. */
  value: number;
  /** How much higher the decided class's probability is with it than without; below 0, it speaks against. */
  effect: number;
}

export interface Explanation {
  /** The class decided, and its probability. */
  label: number;
  probability: number;
  /** The largest effects first, for or against. */
  reasons: Reason[];
}

/**
 * Returns a function that explains a case by taking out each of its predictors in turn. Effects do not
 * add up: two phrases that say the same can each seem to matter little. Of a text with over 2,000 terms,
 * only the heaviest are tried. `neutral` is `neutralValues` of the training cases; without it, all are 0.
 */
export function caseExplainer(
  pipeline: FittedPipeline,
  source: FeatureSource,
  neutral?: Float64Array,
): (row: number) => Explanation {
  const names = featureNames(pipeline, source);
  return (row) => {
    const features = toSparse(pipelineFeatures(pipeline, source, Int32Array.of(row)));
    const { probabilities, predicted } = predictFeatures(pipeline, features);
    const [label] = predicted;
    const probability = probabilities.values[label];
    const { starts, indices, values } = features;
    const entries = range(starts[1])
      .filter((entry) => values[entry] !== 0)
      .sort((a, b) => Math.abs(values[b]) - Math.abs(values[a]))
      .subarray(0, Math.ceil(MOST_VALUES / starts[1]));
    const removals = Array.from(entries, (entry) => ({ row: 0, entry }));
    const without = predictWithout(pipeline, features, removals, neutral);
    const reasons = removals
      .map(({ entry }, index) => ({
        name: names[indices[entry]].name,
        kind: names[indices[entry]].kind,
        value: values[entry],
        effect: probability - rowOf(without, index)[label],
      }))
      .filter(({ effect }) => effect !== 0)
      .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
    return { label, probability, reasons };
  };
}

/** Fits again the model that gave an evaluation's first answer for a case, as plain data to explain. */
export function fitForCase(
  plan: Plan,
  outcomes: Outcomes,
  source: FeatureSource,
  row: number,
): { pipeline: FittedPipeline; neutral: Float64Array } {
  const fold = split(plan, outcomes).find(({ test }) => test.includes(row));
  if (!fold) throw new Refusal('This case was only trained on. Choose a case that was tested.');
  const pipeline = fitFold(plan, outcomes, source, fold);
  const training = pipelineFeatures(pipeline, source, trainingRows(fold, outcomes.labels.length));
  return { pipeline, neutral: neutralValues(training) };
}
