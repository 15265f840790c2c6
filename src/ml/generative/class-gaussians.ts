/** What linear and quadratic discriminant analysis share. */
import { covarianceOf, factorise } from '../../math/covariance.ts';
import { takeRows, toSparse, type DenseMatrix } from '../../math/matrix.ts';
import { columnMoments } from '../../math/moments.ts';
import { rescale } from '../../math/rescale.ts';
import { range } from '../../math/vectors.ts';
import { percent } from '../../wording.ts';
import type { Training } from '../learner.ts';
import type { Setting } from '../settings.ts';
import { standardScales } from '../steps/standardise.ts';

export interface Shrinkage {
  shrinkage: number;
}

export function shrinkageSetting(preset: number): Setting {
  return {
    type: 'number',
    title: 'Shrinkage',
    help: 'How far the covariance is drawn toward unrelated predictors of equal spread.',
    default: preset,
    min: 0.0001,
    max: 1,
    search: [0.01, 0.1, 0.3, 0.6, 0.9],
  };
}

export function shrinkageNote(title: string, shrinkage: number): string {
  const share = percent(shrinkage, Number.isInteger(shrinkage * 100) ? 0 : 2);
  return `${title} was regularised: covariances were shrunk by ${share} toward equal, unrelated variances.`;
}

/** Standardises the columns; `ofClass` then gives one class's size, mean and covariance. */
export function classGaussians({ features, labels }: Training) {
  const sparse = toSparse(features);
  const moments = columnMoments(sparse);
  const scales = standardScales(moments);
  const standardised = toSparse(rescale(scales, sparse));
  const rows = range(labels.length);
  return {
    scales,
    varying: range(sparse.columns).filter((column) => moments.variances.values[column] > 0),
    ofClass(label: number) {
      const members = rows.filter((row) => labels[row] === label);
      return { size: members.length, ...covarianceOf(takeRows(standardised, members)) };
    },
  };
}

/**
 * Overwrites Σ with the Cholesky factor of (1 − γ)Σ + γμI over the varying columns, where μ is their
 * mean variance. Where Σ is all 0, as for a class of one case, μ is that of all cases, 1.
 */
export function shrunkFactor(
  covariance: DenseMatrix,
  varying: Int32Array,
  shrinkage: number,
): DenseMatrix {
  const { columns, values } = covariance;
  const diagonal = varying.map((column) => column * (columns + 1));
  const spread = diagonal.reduce((total, cell) => total + values[cell], 0) / varying.length;
  for (let cell = 0; cell < values.length; cell++) values[cell] *= 1 - shrinkage;
  for (const cell of diagonal) values[cell] += shrinkage * (spread > 1e-5 ? spread : 1);
  return factorise(covariance);
}
