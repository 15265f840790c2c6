/** An evaluation's figures as a function of how often each tested case counts, for the bootstrap. */
import { gather, range } from '../../math/vectors.ts';
import type { Evaluation, Pass } from '../evaluate.ts';
import { scoresOf, type Confusion } from './confusion.ts';
import { meanOfDefined, type Figure } from './figure.ts';
import { rankCases, weightedAuc } from './ranking.ts';

export const MEASURES = ['accuracy', 'balancedAccuracy', 'macroF1', 'auc'] as const;
export type Measure = (typeof MEASURES)[number];

export function byMeasure<Value>(valueOf: (measure: Measure) => Value): Record<Measure, Value> {
  const entries = MEASURES.map((measure) => [measure, valueOf(measure)]);
  return Object.fromEntries(entries) as Record<Measure, Value>;
}

/** The mean of the defined figures, or else the first one's reason. */
function average(figures: Figure[]): Figure {
  const [first] = figures;
  return figures.length === 1
    ? first
    : meanOfDefined(figures, 'reason' in first ? first.reason : '');
}

/** An evaluation's figure: the mean over its repeats. */
export function overRepeats(passes: readonly Record<Measure, Figure>[], measure: Measure): Figure {
  return average(passes.map((pass) => pass[measure]));
}

export interface Reweighed extends Record<Measure, Figure> {
  /** Each class against the rest, averaged over folds and repeats as `auc` is. */
  classAucs: Figure[];
  /** Of the first pass. */
  confusion: Confusion;
}

/** The positions within which AUC is measured: each fold's, unless the pass pooled its scores. */
function aucGroups({ folds, foldOf, auc }: Pass): Int32Array[] {
  if (average(folds.map((fold) => fold.auc)).value !== auc.value) return [range(foldOf.length)];
  const groups = folds.map((): number[] => []);
  foldOf.forEach((fold, position) => groups[fold].push(position));
  return groups.map((positions) => Int32Array.from(positions));
}

function weighCells(cellOf: Int32Array, weights: Int32Array, size: number): Int32Array {
  const cells = new Int32Array(size);
  for (let position = 0; position < cellOf.length; position++)
    cells[cellOf[position]] += weights[position];
  return cells;
}

function reweighPass(pass: Pass, truth: Int32Array): (weights: Int32Array) => Reweighed {
  const { probabilities, predicted } = pass;
  const labels = [...range(probabilities.columns)];
  const rankings = aucGroups(pass).map((positions) =>
    labels.map((label) => rankCases(truth, probabilities, label, positions)),
  );
  const cellOf = truth.map((label, position) => label * labels.length + predicted[position]);
  return (weights) => {
    const cells = weighCells(cellOf, weights, labels.length ** 2);
    const confusion = labels.map((row) =>
      labels.map((label) => cells[row * labels.length + label]),
    );
    const aucs = rankings.map((group) => group.map((ranking) => weightedAuc(ranking, weights)));
    return {
      ...scoresOf(confusion),
      auc: average(aucs.map(average)),
      classAucs: labels.map((label) => average(aucs.map((group) => group[label]))),
      confusion,
    };
  };
}

/** `weights` run parallel to the tested rows. With every weight 1, the figures are the evaluation's. */
export function reweigh(evaluation: Evaluation): (weights: Int32Array) => Reweighed {
  const truth = gather(evaluation.labels, evaluation.passes[0].rows);
  const weighers = evaluation.passes.map((pass) => reweighPass(pass, truth));
  return (weights) => {
    const passes = weighers.map((weigh) => weigh(weights));
    return {
      ...byMeasure((measure) => overRepeats(passes, measure)),
      classAucs: evaluation.classes.map((_, label) =>
        average(passes.map(({ classAucs }) => classAucs[label])),
      ),
      confusion: passes[0].confusion,
    };
  };
}
