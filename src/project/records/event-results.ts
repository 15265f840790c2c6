/** What a run on event windows keeps. It stands alone, so its figures outlive changes to the tables. */
import * as v from 'valibot';
import type { FittedPipeline } from '../../ml/pipeline.ts';
import { planSchema } from '../../ml/plan.ts';
import { estimate, figure, integers, numbers } from './measures.ts';

const [count, text] = [v.number(), v.string()];

const flowStep = v.object({
  rule: text,
  counts: v.picklist(['stays', 'days']),
  /** Null for a step that the count starts from. */
  removed: v.nullable(count),
  left: count,
  patients: count,
});

/** `rows` is `used` and the rows of every finding that `isLeftOut`. */
const tableAccount = v.object({
  table: text,
  role: text,
  rows: count,
  used: count,
  /** What was found and done, with the first row numbers as `examples`. */
  findings: v.array(v.object({ what: text, rows: count, isLeftOut: v.boolean(), examples: text })),
});

/** Parallel arrays about the held-out days, which all models share. */
const testedDays = v.object({
  rows: integers,
  folds: integers,
  truth: integers,
  units: integers,
  /** Hours until the outcome; NaN where there is none, or it has no time of day. */
  leads: numbers,
  /** Days before one outcome share a number; −1 for none. */
  outcomes: integers,
});

/** A fold's model, with all that explaining one day needs. */
const fit = v.object({
  pipeline: v.custom<FittedPipeline>((value) =>
    v.is(v.object({ members: v.array(v.any()) }), value),
  ),
  typical: numbers,
});

const model = v.object({
  plan: planSchema,
  /** The mean over folds. */
  auc: estimate,
  averagePrecision: estimate,
  /** Over the same learner on the fields alone, in paired draws; null for that one itself. */
  gain: v.nullable(v.object({ auc: estimate, averagePrecision: estimate })),
  folds: v.array(v.object({ name: text, auc: figure })),
  curve: v.array(
    v.object({
      cutOff: v.nullable(v.number()),
      sensitivity: v.number(),
      falsePositiveRate: v.number(),
      precision: v.number(),
    }),
  ),
  /** Parallel to the run's `subgroups`. */
  subgroupAucs: v.array(estimate),
  /** Mean absolute SHAP values, largest first. */
  importance: v.array(v.object({ name: text, value: v.number() })),
  notes: v.array(text),
  /** Parallel to `tested` and to `currentFolds`. */
  risks: numbers,
  currentRisks: numbers,
  fits: v.array(fit),
});

export const eventResultsSchema = v.object({
  account: v.object({ flow: v.array(flowStep), tables: v.array(tableAccount), end: v.number() }),
  predictors: count,
  /** How many days a model learned from, if memory had no room for all. */
  thinnedTo: v.nullable(count),
  tested: testedDays,
  /** The fold that scores each current day: the one that held its patient out, if any did. */
  currentFolds: integers,
  subgroups: v.array(
    v.object({ by: text, name: text, days: count, events: count, patients: count }),
  ),
  giveAways: v.array(v.object({ name: text, note: text })),
  models: v.array(model),
});

export type FlowStep = v.InferOutput<typeof flowStep>;
export type TableAccount = v.InferOutput<typeof tableAccount>;
export type TestedDays = v.InferOutput<typeof testedDays>;
export type Fit = v.InferOutput<typeof fit>;
export type ModelResult = v.InferOutput<typeof model>;
export type EventResults = v.InferOutput<typeof eventResultsSchema>;
