/** SHAP values of a fitted pipeline: each column's part in a case's log-odds. */
import { rowOf, toDense, zeros, type DenseMatrix, type Matrix } from '../../math/matrix.ts';
import { columnMoments } from '../../math/moments.ts';
import { Refusal } from '../../refusal.ts';
import type { BoostedTrees } from '../boosting/boosted-model.ts';
import type { FeatureSource } from '../dataset.ts';
import type { LinearModel } from '../linear/linear-model.ts';
import { memberFeatures, type FittedPipeline } from '../pipeline.ts';
import { treeShap } from './shap-trees.ts';

export interface Shap {
  /** The log-odds of a case of which nothing is known. */
  base: number;
  /** A row for each case. With `base`, it sums to the case's log-odds. */
  values: DenseMatrix;
}

export function hasShapValues({ members, blend }: FittedPipeline): boolean {
  return !blend && ['boosting', 'logistic'].includes(members[0].learner);
}

/** The mean of the training cases as the model sees them, with which a linear model compares a case. */
export function typicalCase(
  pipeline: FittedPipeline,
  source: FeatureSource,
  rows: Int32Array,
): Float64Array {
  return columnMoments(memberFeatures(pipeline, source, rows)).means.values;
}

/** Exact when an unknown column is taken at its mean, whatever the other columns are. */
function linearShap(
  { coefficients }: LinearModel,
  features: Matrix,
  output: number,
  typical: Float64Array,
): Shap {
  const { rows, columns, values: cells } = toDense(features);
  const outputs = coefficients.length / (columns + 1);
  const weightOf = (column: number) => coefficients[column * outputs + output];
  const values = cells.map(
    (value, cell) => weightOf(cell % columns) * (value - typical[cell % columns]),
  );
  return {
    base: typical.reduce(
      (score, mean, column) => score + weightOf(column) * mean,
      weightOf(columns),
    ),
    values: { layout: 'dense', rows, columns, values },
  };
}

function rescaled({ base, values }: Shap, slope: number, intercept = 0): Shap {
  return {
    base: slope * base + intercept,
    values: { ...values, values: values.values.map((value) => slope * value) },
  };
}

/**
 * The parts of `featureNames` in the log-odds of class `label`, Platt scaling included. With more than two
 * classes they sum to the class's score, whose softmax is the probabilities. Without `typical`, a linear model
 * compares each case with the mean of `rows`.
 */
export function shapValues(
  pipeline: FittedPipeline,
  source: FeatureSource,
  rows: Int32Array,
  { label = 1, typical }: { label?: number; typical?: Float64Array } = {},
): Shap {
  if (!hasShapValues(pipeline)) {
    throw new Refusal(
      'SHAP values need boosted trees or logistic regression. Choose one of those as the model.',
    );
  }
  const { members, heldBack } = pipeline;
  const model = members[0].model as BoostedTrees | LinearModel;
  const features = memberFeatures(pipeline, source, rows);
  const position = model.present.indexOf(label);
  if (position < 0 || model.present.length === 1) {
    return {
      base: position < 0 ? -Infinity : Infinity,
      values: zeros(features.rows, features.columns),
    };
  }
  const isPair = model.present.length === 2;
  const output = isPair ? 0 : position;
  const own =
    'roots' in model
      ? treeShap(model, features, output)
      : linearShap(model, features, output, typical ?? typicalCase(pipeline, source, rows));
  const sign = isPair && position === 0 ? -1 : 1;
  const { slope, intercept } =
    heldBack && 'platt' in heldBack ? heldBack.platt : { slope: 1, intercept: 0 };
  return rescaled(own, sign * slope, sign * intercept);
}

/** Adds up the columns of each field, such as a category's levels, or a number and its mark for missing. */
export function byField(
  { base, values }: Shap,
  columns: readonly { kind: string; field: string }[],
): Shap & { names: string[] } {
  const places = new Map<string, number>();
  const names: string[] = [];
  const placeOf = columns.map(({ kind, field }) => {
    const key = `${kind} ${field}`;
    if (!places.has(key)) places.set(key, names.push(field) - 1);
    return places.get(key)!;
  });
  const sums = zeros(values.rows, names.length);
  for (let row = 0; row < values.rows; row++) {
    const into = rowOf(sums, row);
    rowOf(values, row).forEach((value, column) => (into[placeOf[column]] += value));
  }
  return { base, values: sums, names };
}
