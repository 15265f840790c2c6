import { gather } from '../../math/vectors.ts';
import { decide } from '../cut-off.ts';
import type { FeatureSource, Outcomes } from '../dataset.ts';
import { split } from '../evaluate.ts';
import { NEIGHBOUR_COUNTS } from '../learners/knn.ts';
import { recipeSweeper } from '../member.ts';
import { confusionMatrix, scoresOf, type Scores } from '../metrics/confusion.ts';
import type { Plan } from '../plan.ts';
import { trainingRows } from '../splitters/fold.ts';
import { recipesOf } from '../tuning.ts';

/**
 * The held-out scores of a nearest-neighbours plan for each k from 3 to 25, on the folds of its first
 * pass and from one ranking a fold. It is for plotting: its best point was picked on the tested cases,
 * so it is not a result.
 */
export function kSweep(
  plan: Plan,
  outcomes: Outcomes,
  source: FeatureSource,
): ({ k: number } & Scores)[] {
  const { labels, classes } = outcomes;
  const [recipe] = recipesOf(plan);
  const candidates = NEIGHBOUR_COUNTS.map((k) => ({ k }));
  const featurisers = plan.predictors.map((predictor) => source(predictor));
  const folds = split(plan, outcomes).filter(({ repeat }) => repeat === 0);
  const decisions = folds.map((fold) => {
    const rows = trainingRows(fold, labels.length);
    const fits = featurisers.map((featuriser) => featuriser.fit(rows));
    const [blocks, tested] = [rows, fold.test].map((taken) =>
      fits.map((fitted, index) => featurisers[index].transform(fitted, taken)),
    );
    const isScaled = featurisers.map((featuriser) => featuriser.isScaled === true);
    const training = {
      blocks,
      isScaled,
      labels: gather(labels, rows),
      classes,
      sampler: plan.sampler,
    };
    const answers = recipeSweeper(recipe, training, tested, plan.seed)(candidates);
    return answers.map((probabilities) => [...decide(probabilities, null)]);
  });
  const truth = Int32Array.from(folds.flatMap(({ test }) => [...gather(labels, test)]));
  return candidates.map(({ k }, index) => {
    const predicted = Int32Array.from(decisions.flatMap((ofFold) => ofFold[index]));
    return { k, ...scoresOf(confusionMatrix(truth, predicted, classes.length)) };
  });
}
