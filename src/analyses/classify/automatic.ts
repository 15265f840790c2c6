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

/** With class weights an SVM on words hardly depends on its cost, so no time goes on tuning that. */
function wordRecipe(predictors: number[], settings: Settings): Recipe {
  const learner = { name: 'svm', settings };
  return { predictors, steps: [], learner, tuning: [], weighted: true };
}

export function automaticRecipes({ words, letters, table }: Blocks): Recipe[] {
  const recipes: Recipe[] = [
    wordRecipe(words, { cost: 0.3 }),
    wordRecipe(words, { cost: 0.3, contrast: true }),
    wordRecipe(letters, { cost: 0.2, contrast: true }),
    { predictors: table, steps: ['standardise'], learner: { name: 'logistic' }, tuning: ['cost'] },
    { predictors: table, steps: [], learner: { name: 'forest' }, tuning: [] },
  ];
  return recipes.filter(({ predictors }) => predictors.length > 0);
}
