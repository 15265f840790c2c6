import * as v from 'valibot';

const settings = v.record(v.string(), v.union([v.number(), v.string(), v.boolean()]));
const wholeNumber = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const MOST_TRIALS = 200;

/** One source of predictors; `kind` names a featuriser of the analysis. */
const predictor = v.object({
  kind: v.string(),
  settings: v.optional(settings),
  /** The fields or groups to leave out. */
  without: v.optional(v.array(v.string())),
  /** For a field of numbers, the field within whose categories its missing values are filled. */
  within: v.optional(v.record(v.string(), v.string())),
});

const splitter = v.variant('name', [
  v.object({ name: v.literal('k-fold'), folds: wholeNumber(2, 20), repeats: wholeNumber(1, 100) }),
  v.object({ name: v.literal('leave-one-out') }),
  v.object({ name: v.literal('by-year'), from: v.optional(wholeNumber(1000, 9999)) }),
  v.object({ name: v.literal('hold-out'), share: between(0.05, 0.5) }),
]);

const method = {
  steps: v.array(v.string()),
  learner: v.object({ name: v.string(), settings: v.optional(settings) }),
  /** The learner's settings that are chosen on inner folds, from their declared `search` values. */
  tuning: v.array(v.string()),
  /** Tuning tries this many settings by Bayesian search, in place of every combination. */
  trials: v.optional(wholeNumber(2, MOST_TRIALS)),
  /** Only this percentage of the columns is used: those with the highest ANOVA F. */
  keepPercent: v.optional(between(1, 100)),
  /** Every class counts equally in training, however few its cases. */
  weighted: v.optional(v.boolean()),
};

/** One learner on some of a plan's predictors, given by their positions. */
const recipe = v.object({
  ...method,
  predictors: v.pipe(v.array(wholeNumber(0, 100)), v.minLength(1)),
});

const parts = v.object({
  /** The name of the label set or column to predict. */
  outcome: v.string(),
  predictors: v.pipe(v.array(predictor), v.minLength(1)),
  ...method,
  sampler: v.nullable(v.string()),
  /**
   * Recipes that take the learner's place. Their shares of the answer are learned on inner folds,
   * which also calibrates the probabilities.
   */
  blend: v.optional(v.pipe(v.array(recipe), v.minLength(1))),
  /** The figure for which the line between classes is moved, on inner folds. */
  cutOff: v.optional(v.picklist(['macroF1', 'balancedAccuracy'])),
  /**
   * With two classes: this share of the training cases is held back to fit Platt scaling, and the cut-off
   * that finds `sensitivity` of their events. `event` names that class, by default the second.
   * Without a share, all cases train, and their answers on the five inner folds serve instead.
   */
  calibration: v.optional(
    v.object({
      share: v.optional(between(0.05, 0.5)),
      sensitivity: between(0.01, 1),
      event: v.optional(v.string()),
    }),
  ),
  splitter,
  seed: wholeNumber(0, 2 ** 31 - 1),
});

/** Everything that decides a result, as data. The same plan on the same cases gives the same figures. */
export const planSchema = v.pipe(
  parts,
  v.check(
    ({ blend = [], predictors }) =>
      blend.every((one) => Math.max(...one.predictors) < predictors.length),
    'A recipe names a predictor that the plan lacks',
  ),
);

export type Plan = v.InferOutput<typeof planSchema>;
export type Predictor = v.InferOutput<typeof predictor>;
export type SplitterPlan = v.InferOutput<typeof splitter>;
export type Recipe = v.InferOutput<typeof recipe>;
