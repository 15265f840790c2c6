/** From raw cases to class probabilities: featurisers, steps, the sampler and the learner, in turn. */
import { joinColumns, rowOf, type DenseMatrix, type Matrix } from '../math/matrix.ts';
import { deriveSeed } from '../math/random.ts';
import { argmax, gather } from '../math/vectors.ts';
import type { FeatureSource, Outcomes } from './dataset.ts';
import type { Training } from './learner.ts';
import { learners, partNamed, samplers, steps } from './parts.ts';
import type { Plan, Predictor } from './plan.ts';
import { resolveSettings } from './settings.ts';

/** All that was learned from the training cases, as plain data. */
export interface FittedPipeline {
  predictors: { predictor: Predictor; fitted: unknown }[];
  steps: { name: string; fitted: unknown }[];
  learner: string;
  model: unknown;
  notes: string[];
}

export interface Prediction {
  probabilities: DenseMatrix;
  /** The class decided for each row. */
  predicted: Int32Array;
}

function featurise(
  predictors: FittedPipeline['predictors'],
  source: FeatureSource,
  rows: Int32Array,
): Matrix {
  return joinColumns(
    predictors.map(({ predictor, fitted }) => source(predictor).transform(fitted, rows)),
  );
}

/** Learns from `rows` and reads no other case. */
export function fitPipeline(
  plan: Plan,
  outcomes: Outcomes,
  source: FeatureSource,
  rows: Int32Array,
  seed: number,
): FittedPipeline {
  const learner = partNamed(learners, plan.learner.name);
  const settings = resolveSettings(learner.settings, plan.learner.settings);
  const predictors = plan.predictors.map((predictor) => ({
    predictor,
    fitted: source(predictor).fit(rows),
  }));
  let training: Training = {
    features: featurise(predictors, source, rows),
    labels: gather(outcomes.labels, rows),
    classes: outcomes.classes,
  };

  const fittedSteps = plan.steps.map((name) => {
    const step = partNamed(steps, name);
    const fitted = step.fit(training);
    training = { ...training, features: step.apply(fitted, training.features) };
    return { name, fitted };
  });
  const sampled = plan.sampler
    ? partNamed(samplers, plan.sampler).sample(training, deriveSeed(seed, 'sampler'))
    : { training, notes: [] };

  const model = learner.fit(sampled.training, settings, deriveSeed(seed, 'learner'));
  const notes = [...sampled.notes, ...(learner.notes?.(model) ?? [])];
  return { predictors, steps: fittedSteps, learner: learner.name, model, notes };
}

/** The numbers that a fitted pipeline's learner sees for the given cases. */
export function pipelineFeatures(
  pipeline: FittedPipeline,
  source: FeatureSource,
  rows: Int32Array,
): Matrix {
  return pipeline.steps.reduce(
    (features, { name, fitted }) => partNamed(steps, name).apply(fitted, features),
    featurise(pipeline.predictors, source, rows),
  );
}

export function predictPipeline(
  pipeline: FittedPipeline,
  source: FeatureSource,
  rows: Int32Array,
): Prediction {
  const features = pipelineFeatures(pipeline, source, rows);
  const probabilities = partNamed(learners, pipeline.learner).predict(pipeline.model, features);
  return { probabilities, predicted: rows.map((_, row) => argmax(rowOf(probabilities, row))) };
}
