/**
 * The study balanced its classes first and cross-validated afterwards, which lets each tested case's
 * synthetic relatives into training. This is the only place where that order exists.
 */
import { joinColumns, toSparse } from '../../math/matrix.ts';
import { deriveSeed, seededRandom, shuffle } from '../../math/random.ts';
import { range } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { split, type Evaluation } from '../../ml/evaluate.ts';
import type { Measure } from '../../ml/metrics/reweigh.ts';
import { overallFigures, type Overall } from '../../ml/metrics/summary.ts';
import type { Plan } from '../../ml/plan.ts';
import smote from '../../ml/samplers/smote.ts';
import minMax from '../../ml/steps/min-max.ts';
import { Refusal } from '../../refusal.ts';
import { counted } from '../../wording.ts';
import { featurisers } from './featurisers.ts';
import type { CaseDataset } from './inputs.ts';
import { makePlan, type Choices } from './plans.ts';

const FOLDS = 20;
const MOST_CELLS = 10_000_000;

export interface ProtocolChoices extends Pick<
  Choices,
  'outcome' | 'predictors' | 'without' | 'language' | 'seed'
> {
  /** As published, in place of 20 folds. It takes far longer. */
  leaveOneOut?: boolean;
}

export interface Trial {
  plan: Plan;
  dataset: CaseDataset;
}

export interface ProtocolFigures extends Record<Measure, Overall> {
  /** How many rows were scored, and how many of them are not real cases. */
  scored: number;
  synthetic: number;
}

/** It holds no plan, prediction or model, so it cannot be ranked or kept as a run. */
export interface ProtocolComparison {
  /** Balanced inside each fold. */
  ours: ProtocolFigures;
  /** Balanced first. */
  published: ProtocolFigures;
  /** Balanced first, on labels that mean nothing: what the order alone is worth. */
  publishedOnShuffled: ProtocolFigures;
}

/** Scales and balances all cases together. The rows return as group counts, which pass as they are. */
function balancedFirst(plan: Plan, dataset: CaseDataset): Trial {
  const { classes, labels, units, inputs } = dataset;
  const source = openInputs(inputs, featurisers);
  const rows = range(labels.length);
  const blocks = plan.predictors.map((predictor) => {
    const featuriser = source(predictor);
    const features = featuriser.transform(featuriser.fit(rows), rows);
    if (featuriser.isScaled) return features;
    return minMax.apply(minMax.fit({ features, labels, classes }), features);
  });
  const real = { features: joinColumns(blocks), labels, classes };
  const balanced = smote.sample(real, deriveSeed(plan.seed, 'first')).training;
  const counts = toSparse(balanced.features);
  if (counts.rows * counts.columns > MOST_CELLS) {
    throw new Refusal(
      `${counted(counts.rows, 'balanced case')} with ${counted(counts.columns, 'predictor')} are too ` +
        'many for this comparison. Predict from phrase groups or from fewer fields.',
    );
  }
  const ids = Array.from(range(counts.columns), String);
  const firstNewUnit = units.reduce((most, unit) => Math.max(most, unit), 0) + 1;
  return {
    plan: { ...plan, predictors: [{ kind: 'groups' }], steps: [], sampler: null },
    dataset: {
      classes,
      labels: balanced.labels,
      units: range(counts.rows).map((row) => units[row] ?? firstNewUnit + row - labels.length),
      years: null,
      inputs: { language: inputs.language, groups: { ids, names: ids, counts } },
    },
  };
}

/** The three evaluations to run, each a forest of 100 trees with SMOTE, for `compareProtocols`. */
export function protocolTrials(dataset: CaseDataset, choices: ProtocolChoices): Trial[] {
  const plan: Plan = {
    ...makePlan({ ...choices, model: 'forest', settings: { trees: 100 }, balance: 'smote' }),
    splitter: choices.leaveOneOut
      ? { name: 'leave-one-out' }
      : { name: 'k-fold', folds: FOLDS, repeats: 1 },
  };
  // Cases that cannot be split are refused before any is balanced.
  split(plan, dataset);
  const labels = shuffle(dataset.labels.slice(), seededRandom(deriveSeed(plan.seed, 'labels')));
  return [
    { plan, dataset },
    balancedFirst(plan, dataset),
    balancedFirst(plan, { ...dataset, labels }),
  ];
}

/** `evaluations` follow the order of `protocolTrials`. */
export function compareProtocols(evaluations: Evaluation[], seed: number): ProtocolComparison {
  const [ours, published, publishedOnShuffled] = evaluations.map((evaluation) => {
    const scored = evaluation.labels.length;
    return {
      ...overallFigures(evaluation, seed),
      scored,
      synthetic: scored - evaluations[0].labels.length,
    };
  });
  return { ours, published, publishedOnShuffled };
}
