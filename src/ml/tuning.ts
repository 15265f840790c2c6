/** Chooses settings, a blend and a cut-off from answers on inner folds of the training cases. */
import { takeRows, zeros, type DenseMatrix } from '../math/matrix.ts';
import { deriveSeed } from '../math/random.ts';
import { argmax, gather, sum, tally } from '../math/vectors.ts';
import { Refusal } from '../refusal.ts';
import { quoted } from '../wording.ts';
import { applyBlend, fitBlend, type Blend } from './blend.ts';
import { decide, fitLeanings } from './cut-off.ts';
import { sweepRecipe, type BlockTraining } from './member.ts';
import { confusionMatrix, scoresOf } from './metrics/confusion.ts';
import { learners, partNamed } from './parts.ts';
import type { Plan, Recipe } from './plan.ts';
import type { Settings } from './settings.ts';
import { trainingRows } from './splitters/fold.ts';
import { kFold } from './splitters/k-fold.ts';

const INNER_FOLDS = 5;
/** No further inner fold is run once this many cases have been tested, and this many of every class. */
const ENOUGH_TESTED = 1500;
const ENOUGH_OF_A_CLASS = 100;

export interface Tuned {
  /** For each recipe, the settings that it tunes. */
  settings: Settings[];
  blend: Blend | null;
  leanings: number[] | null;
}

export function recipesOf(plan: Plan): Recipe[] {
  const { steps, learner, tuning, weighted } = plan;
  if (plan.blend) return plan.blend.map((recipe) => (weighted ? { ...recipe, weighted } : recipe));
  return [{ steps, learner, tuning, weighted, predictors: [...plan.predictors.keys()] }];
}

/** Every combination of the tuned settings' `search` values. */
function candidatesOf({ learner, tuning }: Recipe): Settings[] {
  const { settings, title } = partNamed(learners, learner.name);
  return tuning.reduce<Settings[]>(
    (candidates, name) => {
      const search = settings[name]?.search;
      if (!search) {
        throw new Refusal(
          `${title} cannot tune ${quoted(name)}. Take it out of the plan's tuning.`,
        );
      }
      return candidates.flatMap((others) => search.map((value) => ({ ...others, [name]: value })));
    },
    [{}],
  );
}

/** Stratified folds of whole units. A case is tested only if its class is left in training. */
function innerFolds({ labels, classes }: BlockTraining, units: Int32Array, seed: number) {
  if (units.every((unit) => unit === units[0])) return [];
  const outcomes = { labels, classes: [...classes], units, years: null };
  const folds: { train: Int32Array; test: Int32Array }[] = [];
  const tested = new Int32Array(classes.length);
  for (const fold of kFold(outcomes, { folds: INNER_FOLDS, repeats: 1 }, seed)) {
    const train = trainingRows(fold, labels.length);
    const counts = tally(gather(labels, train), classes.length);
    const test = fold.test.filter((row) => counts[labels[row]] > 0);
    if (test.length > 0) folds.push({ train, test });
    for (const row of test) tested[labels[row]]++;
    const hasEnough = (count: number, label: number) =>
      count >= ENOUGH_OF_A_CLASS || counts[label] === 0;
    if (sum(tested) >= ENOUGH_TESTED && tested.every(hasEnough)) break;
  }
  return folds;
}

/** Held-out probabilities as `answers[recipe][candidate]`, parallel to `truth`. */
function innerAnswers(recipes: Recipe[], training: BlockTraining, units: Int32Array, seed: number) {
  const { labels, classes, blocks } = training;
  const folds = innerFolds(training, units, deriveSeed(seed, 'split'));
  const truth = Int32Array.from(folds.flatMap(({ test }) => [...gather(labels, test)]));
  const candidates = recipes.map(candidatesOf);
  const answers = candidates.map((list) => list.map(() => zeros(truth.length, classes.length)));
  let filled = 0;
  folds.forEach(({ train, test }, fold) => {
    const inner = {
      ...training,
      labels: gather(labels, train),
      blocks: blocks.map((block) => takeRows(block, train)),
    };
    const tested = blocks.map((block) => takeRows(block, test));
    recipes.forEach((recipe, index) => {
      sweepRecipe(recipe, candidates[index], inner, tested, deriveSeed(seed, fold)).forEach(
        ({ values }, candidate) => answers[index][candidate].values.set(values, filled),
      );
    });
    filled += test.length * classes.length;
  });
  return { truth, candidates, answers };
}

/** Macro-F1, with ties going to the answers that give the true classes most probability. */
function merit(answers: DenseMatrix, truth: Int32Array): number {
  const { columns, values } = answers;
  const { macroF1 } = scoresOf(confusionMatrix(truth, decide(answers, null), columns));
  const belief = truth.reduce((total, label, row) => total + values[row * columns + label], 0);
  return (macroF1.value ?? 0) + (1e-9 * belief) / truth.length;
}

/**
 * A lone learner's settings are those of the best macro-F1. In a blend, each recipe's are those of the
 * least log loss once calibrated. With too few cases to hold any out, settings keep their defaults.
 */
export function tune(plan: Plan, training: BlockTraining, units: Int32Array, seed: number): Tuned {
  const { truth, candidates, answers } = innerAnswers(recipesOf(plan), training, units, seed);
  const counts = tally(training.labels, training.classes.length);
  const score = (answer: DenseMatrix) =>
    plan.blend ? -fitBlend([answer], truth, counts).loss : merit(answer, truth);
  const winners = answers.map((list) => (list.length > 1 ? argmax(list.map(score)) : 0));
  const best = winners.map((winner, recipe) => answers[recipe][winner]);
  const blend = plan.blend ? fitBlend(best, truth, counts).blend : null;
  const probabilities = blend ? applyBlend(blend, best) : best[0];
  return {
    settings: winners.map((winner, recipe) => (truth.length > 0 ? candidates[recipe][winner] : {})),
    blend,
    leanings: plan.cutOff ? fitLeanings(probabilities, truth, counts, plan.cutOff) : null,
  };
}
