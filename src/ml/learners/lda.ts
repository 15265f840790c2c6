import { solve } from '../../math/covariance.ts';
import { fromRows, rowOf, zeros } from '../../math/matrix.ts';
import { rescale, type Scales } from '../../math/rescale.ts';
import { checkCovarianceSize } from '../covariance-limit.ts';
import {
  classGaussians,
  shrinkageNote,
  shrinkageSetting,
  shrunkFactor,
  type Shrinkage,
} from '../generative/class-gaussians.ts';
import { posterior, type Additive } from '../generative/posterior.ts';
import type { Learner } from '../learner.ts';

const TITLE = 'Linear discriminant analysis';

/**
 * Gaussian classes with one covariance, pooled over n, and class shares as priors. It equals
 * scikit-learn's `lsqr` solver with shrinkage, on standardised columns less the constant ones.
 */
const lda: Learner<Shrinkage, Additive & Shrinkage & { scales: Scales }> = {
  name: 'lda',
  title: TITLE,
  summary: 'Draws straight boundaries between classes that are taken to vary alike.',
  settings: { shrinkage: shrinkageSetting(0.01) },

  fit(training, { shrinkage }) {
    const { rows, columns } = training.features;
    checkCovarianceSize(TITLE, training.features, 1);
    const gaussians = classGaussians(training);
    const pooled = zeros(columns, columns);
    const classes = training.classes.map((_, label) => {
      const { size, mean, covariance } = gaussians.ofClass(label);
      for (let cell = 0; cell < pooled.values.length; cell++)
        pooled.values[cell] += (size / rows) * covariance.values[cell];
      return { size, mean };
    });
    const factor = shrunkFactor(pooled, gaussians.varying, shrinkage);
    const weights = fromRows(classes.map(({ mean }) => mean));
    const biases = Float64Array.from(classes, ({ size, mean }, label) => {
      const direction = rowOf(weights, label);
      solve(factor, direction);
      return mean.reduce((bias, value, at) => bias - (value * direction[at]) / 2, Math.log(size));
    });
    return { scales: gaussians.scales, weights, biases, shrinkage };
  },

  predict: (model, features) => posterior(model, rescale(model.scales, features)),
  notes: ({ shrinkage }) => [shrinkageNote(TITLE, shrinkage)],
};

export default lda;
