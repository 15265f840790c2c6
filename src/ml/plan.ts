import * as v from 'valibot';

const settings = v.record(v.string(), v.union([v.number(), v.string(), v.boolean()]));
const wholeNumber = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** One source of predictors; `kind` names a featuriser of the analysis. */
const predictor = v.object({
  kind: v.string(),
  settings: v.optional(settings),
  /** The fields or groups to leave out. */
  without: v.optional(v.array(v.string())),
});

const splitter = v.variant('name', [
  v.object({ name: v.literal('k-fold'), folds: wholeNumber(2, 20), repeats: wholeNumber(1, 100) }),
  v.object({ name: v.literal('leave-one-out') }),
  v.object({ name: v.literal('by-year'), from: v.optional(wholeNumber(1000, 9999)) }),
]);

/** Everything that decides a result, as data. The same plan on the same cases gives the same figures. */
export const planSchema = v.object({
  /** The name of the label set or column to predict. */
  outcome: v.string(),
  predictors: v.pipe(v.array(predictor), v.minLength(1)),
  steps: v.array(v.string()),
  sampler: v.nullable(v.string()),
  learner: v.object({ name: v.string(), settings: v.optional(settings) }),
  /** The learner's settings that are chosen on inner folds, from their declared `search` values. */
  tuning: v.array(v.string()),
  splitter,
  seed: wholeNumber(0, 2 ** 31 - 1),
});

export type Plan = v.InferOutput<typeof planSchema>;
export type Predictor = v.InferOutput<typeof predictor>;
export type SplitterPlan = v.InferOutput<typeof splitter>;
