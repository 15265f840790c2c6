/** The comparison of methods in the study of psychiatric compensation claims (its Table 4). */
import { DISTANCES } from '../../ml/neighbours/distances.ts';
import type { Plan } from '../../ml/plan.ts';
import { makePlan, type Choices, type Validation } from './plans.ts';

export type StudyChoices = Omit<Choices, 'model' | 'settings' | 'validation' | 'from'>;

/** Leave-one-out fits each method once a case, so its time grows with the square of the cases. */
export const MOST_CASES_LEFT_OUT = 2000;

/** The Mahalanobis distance relates every pair of words, so it gets only the commonest. */
const MOST_MAHALANOBIS_WORDS = 200;

const METHODS: Pick<Choices, 'model' | 'settings'>[] = [
  ...[100, 30, 10].map((trees) => ({ model: 'forest', settings: { trees } })),
  ...['lda', 'qda', 'bayes', 'multinomial-bayes'].map((model) => ({ model })),
  ...Object.keys(DISTANCES).map((distance) => ({ model: 'knn', settings: { distance } })),
];

function withAffordableWords(plan: Plan): Plan {
  if (plan.learner.settings?.distance !== 'mahalanobis') return plan;
  const predictors = plan.predictors.map((predictor) =>
    predictor.kind === 'words'
      ? { ...predictor, settings: { ...predictor.settings, most: MOST_MAHALANOBIS_WORDS } }
      : predictor,
  );
  return { ...plan, predictors };
}

/**
 * Every method under 5-fold validation and then, unless `cases` are too many, under leave-one-out, so
 * the quick results arrive first. All share a seed, and so their folds. k is chosen on inner folds.
 */
export function studyPlans(choices: StudyChoices): Plan[] {
  const validations: Validation[] =
    (choices.cases ?? 0) > MOST_CASES_LEFT_OUT ? ['5-fold'] : ['5-fold', 'leave-one-out'];
  return validations.flatMap((validation) =>
    METHODS.map((method) =>
      withAffordableWords(makePlan({ repeats: 1, ...choices, ...method, validation })),
    ),
  );
}
