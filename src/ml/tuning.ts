/** Chooses settings, a blend and a cut-off from answers on inner folds of the training cases. */
import { bayesianSearch } from '../math/bayesian-search.ts';
import { takeRows, zeros, type DenseMatrix } from '../math/matrix.ts';
import { deriveSeed } from '../math/random.ts';
import { argmax, gather, sum, tally } from '../math/vectors.ts';
import { applyBlend, fitBlend, type Blend } from './blend.ts';
import { calibratesOnInnerFolds } from './calibration.ts';
import { decide, fitLeanings } from './cut-off.ts';
import { recipeSweeper, type BlockTraining } from './member.ts';
import { confusionMatrix, scoresOf } from './metrics/confusion.ts';
import type { Plan, Recipe } from './plan.ts';
import { gridOf, settingsAt } from './search-space.ts';
import type { Settings } from './settings.ts';
import { trainingRows } from './splitters/fold.ts';
import { kFold } from './splitters/k-fold.ts';

const INNER_FOLDS = 5;
/** No further inner fold is run once this many cases have been tested, and this many of every class. */
const ENOUGH_TESTED = 1500;
const ENOUGH_OF_A_CLASS = 100;
const LEAST_PROBABILITY = 1e-6;

export interface Tuned {
  /** For each recipe, the settings that it tunes. */
  settings: Settings[];
  blend: Blend | null;
  leanings: number[] | null;
  /** The chosen model's held-out answers, for a plan that calibrates on them. */
  inner?: { probabilities: DenseMatrix; truth: Int32Array };
}

export function recipesOf(plan: Plan): Recipe[] {
  const { steps, learner, tuning, weighted, trials, keepPercent } = plan;
  const shared = { ...(weighted && { weighted }), ...(keepPercent && { keepPercent }) };
  if (plan.blend) return plan.blend.map((recipe) => ({ ...recipe, ...shared }));
  return [{ steps, learner, tuning, trials, ...shared, predictors: [...plan.predictors.keys()] }];
}

/** Stratified folds of whole units. A case is tested only if its class is left in training. */
function innerFolds(
  { labels, classes }: BlockTraining,
  units: Int32Array,
  seed: number,
  usesAll: boolean,
) {
  if (units.every((unit) => unit === units[0])) return [];
  const outcomes = { labels, classes: [...classes], units, years: null };
  const folds: InnerFold[] = [];
  const tested = new Int32Array(classes.length);
  for (const fold of kFold(outcomes, { folds: INNER_FOLDS, repeats: 1 }, seed)) {
    const train = trainingRows(fold, labels.length);
    const counts = tally(gather(labels, train), classes.length);
    const test = fold.test.filter((row) => counts[labels[row]] > 0);
    if (test.length > 0) folds.push({ train, test });
    for (const row of test) tested[labels[row]]++;
    const hasEnough = (count: number, label: number) =>
      count >= ENOUGH_OF_A_CLASS || counts[label] === 0;
    if (!usesAll && sum(tested) >= ENOUGH_TESTED && tested.every(hasEnough)) break;
  }
  return folds;
}

type InnerFold = { train: Int32Array; test: Int32Array };

/** Returns a function that gives each candidate's held-out probabilities, fold after fold. */
function innerAnswerer(recipe: Recipe, training: BlockTraining, folds: InnerFold[], seed: number) {
  const { labels, classes } = training;
  const take = (rows: Int32Array) =>
    training.blocks.map((block, index) =>
      recipe.predictors.includes(index) ? takeRows(block, rows) : block,
    );
  const sweepers: ReturnType<typeof recipeSweeper>[] = [];
  const tested = sum(folds.map(({ test }) => test.length));
  return (candidates: Settings[]) => {
    const answers = candidates.map(() => zeros(tested, classes.length));
    let filled = 0;
    folds.forEach(({ train, test }, fold) => {
      const sweep =
        sweepers[fold] ??
        recipeSweeper(
          recipe,
          { ...training, labels: gather(labels, train), blocks: take(train) },
          take(test),
          deriveSeed(seed, fold),
        );
      // Only a search comes back to a fold, so only then is it worth its memory.
      if (recipe.trials) sweepers[fold] = sweep;
      sweep(candidates).forEach(({ values }, index) => answers[index].values.set(values, filled));
      filled += test.length * classes.length;
    });
    return answers;
  };
}

/** The best settings of a recipe, with their held-out probabilities. */
function bestOf(
  recipe: Recipe,
  answer: (candidates: Settings[]) => DenseMatrix[],
  score: (answers: DenseMatrix) => number,
  seed: number,
): { settings: Settings; answers: DenseMatrix } {
  if (!recipe.trials || recipe.tuning.length === 0) {
    const candidates = gridOf(recipe);
    const answers = answer(candidates);
    const winner = answers.length > 1 ? argmax(answers.map(score)) : 0;
    return { settings: candidates[winner], answers: answers[winner] };
  }
  const tried = new Map<string, DenseMatrix>();
  const answersAt = (point: Float64Array) => {
    const settings = settingsAt(recipe, point);
    const key = JSON.stringify(settings);
    if (!tried.has(key)) tried.set(key, answer([settings])[0]);
    return tried.get(key)!;
  };
  const search = { dimensions: recipe.tuning.length, trials: recipe.trials, seed };
  const best = bayesianSearch((point) => score(answersAt(point)), search);
  return { settings: settingsAt(recipe, best), answers: answersAt(best) };
}

function logLoss({ columns, values }: DenseMatrix, truth: Int32Array): number {
  return truth.reduce(
    (loss, label, row) => loss - Math.log(values[row * columns + label] + LEAST_PROBABILITY),
    0,
  );
}

/** Macro-F1, with ties going to the answers that give the true classes most probability. */
function merit(answers: DenseMatrix, truth: Int32Array): number {
  const { columns, values } = answers;
  const { macroF1 } = scoresOf(confusionMatrix(truth, decide(answers, null), columns));
  let belief = 0;
  for (let row = 0; row < truth.length; row++) belief += values[row * columns + truth[row]];
  return (macroF1.value ?? 0) + (1e-9 * belief) / truth.length;
}

/**
 * Settings are those of the least log loss: once calibrated, where the plan calibrates or distorts its
 * probabilities. A lone learner's grid goes by macro-F1 instead. With too few cases to hold any out,
 * settings keep their defaults.
 */
export function tune(plan: Plan, training: BlockTraining, units: Int32Array, seed: number): Tuned {
  const recipes = recipesOf(plan);
  const isSearched = recipes.some(({ trials }) => trials);
  const calibrates = calibratesOnInnerFolds(plan);
  const folds = innerFolds(training, units, deriveSeed(seed, 'split'), isSearched || calibrates);
  const truth = Int32Array.from(folds.flatMap(({ test }) => [...gather(training.labels, test)]));
  const counts = tally(training.labels, training.classes.length);
  const score = (answers: DenseMatrix) => {
    if (plan.blend || plan.calibration || (isSearched && (plan.sampler || plan.weighted)))
      return -fitBlend([answers], truth, counts).loss;
    return isSearched ? -logLoss(answers, truth) : merit(answers, truth);
  };
  const winners = recipes.map((recipe) =>
    bestOf(recipe, innerAnswerer(recipe, training, folds, seed), score, deriveSeed(seed, 'search')),
  );
  const best = winners.map(({ answers }) => answers);
  const blend = plan.blend ? fitBlend(best, truth, counts).blend : null;
  const probabilities = blend ? applyBlend(blend, best) : best[0];
  return {
    settings: winners.map(({ settings }) => (truth.length > 0 ? settings : {})),
    blend,
    leanings: plan.cutOff ? fitLeanings(probabilities, truth, counts, plan.cutOff) : null,
    ...(calibrates && { inner: { probabilities, truth } }),
  };
}
