/** The recipes that `auto` blends. Inner folds give each its share, and drop those that add nothing. */
import type { Recipe } from '../../ml/plan.ts';
import type { Settings } from '../../ml/settings.ts';

/** Positions among a plan's predictors. */
export interface Blocks {
  /** Stems and their pairs. */
  words: number[];
  letters: number[];
  /** Phrase groups and fields. */
  table: number[];
}

interface Shape {
  cases: number;
  classes: number;
  hasFields: boolean;
}

const MOST_CASES_FOR_FOREST = 3000;
/** Boosting grows trees for each class, so its time rises with their number. */
const MOST_CLASSES_FOR_BOOSTING = 6;
const DEEP_TREES = { trees: 100, rate: 0.1, depth: 6, penalty: 3 };

/** With class weights an SVM on words hardly depends on its cost, so no time goes on tuning that. */
function wordRecipe(predictors: number[], settings: Settings): Recipe {
  const learner = { name: 'svm', settings };
  return { predictors, steps: [], learner, tuning: [], weighted: true };
}

/**
 * A forest does best on few cases, and Yeo-Johnson does harm to small counts. On many cases, boosting does
 * as well as a forest in a fraction of the time: shallow trees for smooth risks, and deep ones for sharp rules.
 */
function tableRecipes(predictors: number[], { cases, classes, hasFields }: Shape): Recipe[] {
  const recipe = (learner: Recipe['learner'], steps: string[] = [], tuning: string[] = []) => ({
    predictors,
    steps,
    learner,
    tuning,
  });
  const isLarge = cases > MOST_CASES_FOR_FOREST;
  const steps = isLarge && hasFields ? ['yeo-johnson', 'standardise'] : ['standardise'];
  const logistic = recipe({ name: 'logistic' }, steps, ['cost']);
  if (!isLarge || classes > MOST_CLASSES_FOR_BOOSTING)
    return [logistic, recipe({ name: 'forest' })];
  return [
    logistic,
    recipe({ name: 'boosting' }),
    recipe({ name: 'boosting', settings: DEEP_TREES }),
  ];
}

export function automaticRecipes({ words, letters, table }: Blocks, shape: Shape): Recipe[] {
  const recipes: Recipe[] = [
    wordRecipe(words, { cost: 0.3 }),
    wordRecipe(words, { cost: 0.3, contrast: true }),
    wordRecipe(letters, { cost: 0.2, contrast: true }),
    ...tableRecipes(table, shape),
  ];
  return recipes.filter(({ predictors }) => predictors.length > 0);
}
