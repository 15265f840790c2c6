import * as v from 'valibot';
import type { Evaluation } from '../../ml/evaluate.ts';
import type { Proportion } from '../../ml/metrics/estimate.ts';
import type { Summary } from '../../ml/metrics/summary.ts';
import { planSchema } from '../../ml/plan.ts';
import { id, kind, time } from './kind.ts';
import { learned } from './learned.ts';

/** Which of a project's cases a model learns from, and how they are read. */
const selectionSchema = v.object({
  set: id,
  /** The kinds of predictor, which decide what a case must have. */
  predictors: v.array(v.string()),
  /** Keeps only cases with 3 to 15 phrases, as the study did. */
  phraseFilter: v.optional(v.boolean()),
  /** A denied phrase counts in a group of its own. */
  negatedApart: v.optional(v.boolean()),
  /** The date decides the split, so a case needs one. */
  byYear: v.optional(v.boolean()),
});

/** Why a case may be left out. It counts under the first reason that applies. */
export const EXCLUSIONS = [
  'locked',
  'unlabelled',
  'unsettled',
  'noText',
  'unread',
  'uncoded',
  'undated',
  'fewPhrases',
  'manyPhrases',
] as const;

const flowSchema = v.object({
  all: v.number(),
  leftOut: v.record(v.picklist(EXCLUSIONS), v.number()),
  /** What keeps cases on one side of a split. */
  keptTogether: v.picklist(['unit', 'text', 'nothing']),
  /** Cases in use whose label was given after a prediction for them had been seen. */
  sawPrediction: v.number(),
});

const holding = <Value>(entries: v.ObjectEntries) =>
  v.custom<Value>((value) => v.is(v.looseObject(entries), value));

/** One plan's held-out predictions. It holds no case text, and outlives changes to its cases. */
const runSchema = v.object({
  id,
  time,
  plan: planSchema,
  selection: selectionSchema,
  /** Of all that went in. The run is out of date once the project gives another. */
  hash: v.string(),
  /** The ids of the evaluation's rows and classes. */
  cases: v.array(id),
  classes: v.array(id),
  flow: flowSchema,
  /** Tested cases whose text was also among their fold's training cases. */
  equalTexts: v.number(),
  /** Predictors that alone nearly give the outcome away; `id` is what `without` takes. */
  giveAways: v.array(v.object({ kind: v.string(), id: v.string(), note: v.string() })),
  /** How long the evaluation took. */
  seconds: v.number(),
  evaluation: holding<Evaluation>({ labels: v.instance(Int32Array), passes: v.array(v.unknown()) }),
  /** The first repeat's accuracy, which is the confusion matrix's diagonal. */
  right: holding<Proportion>({ count: v.number(), total: v.number() }),
  summary: holding<Summary>({ confusion: v.array(v.array(v.number())) }),
});

/** A case in a label set's locked test set. Its id is `keyOf(case, set)`. */
const lockedCaseSchema = v.object({ id, case: id, set: id });

export type Selection = v.InferOutput<typeof selectionSchema>;
export type Exclusion = (typeof EXCLUSIONS)[number];
export type CaseFlow = v.InferOutput<typeof flowSchema>;
export type Run = v.InferOutput<typeof runSchema>;

export const runKinds = {
  runs: learned(kind(runSchema, { set: (run) => run.selection.set }), {
    noun: 'run',
    cases: (run) => run.cases,
  }),
  lockedCases: kind(lockedCaseSchema, {
    case: (locked) => locked.case,
    set: (locked) => locked.set,
  }),
};
