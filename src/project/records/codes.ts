import * as v from 'valibot';
import { id, kind } from './kind.ts';
import { learned } from './learned.ts';
import { estimate } from './measures.ts';

/** The id of the one dictionary, the one record of settings and the one check. */
export const CODING = 'coding';

/** `terms[i]` is a term for `codes[i]`, and a code's first term is its title. */
const dictionarySchema = v.object({
  id,
  name: v.string(),
  /** New with each import. */
  stamp: id,
  codes: v.array(v.string()),
  terms: v.array(v.string()),
});

const settingsSchema = v.object({ id, ranking: v.picklist(['logistic', 'linear', 'sum']) });

const confirmedSchema = v.object({
  code: v.string(),
  /** The words behind it in the case's current text, where known. */
  spans: v.array(v.object({ start: v.number(), end: v.number() })),
  rater: id,
  origin: v.picklist(['typed', 'accepted', 'imported']),
  /** Suggestions for the case were on screen when it was confirmed. */
  sawSuggestions: v.boolean(),
});

/** People's decisions on one case's codes. Its id is the case's. */
const codingSchema = v.object({
  id,
  case: id,
  confirmed: v.array(confirmedSchema),
  rejected: v.array(v.string()),
  /** Only a finished case has no other codes. It is `reopened` when its text changes. */
  status: v.picklist(['begun', 'finished', 'reopened']),
});

/** What coding the whole project made of one version of a case's text. Its id is the case's. */
const suggestionSchema = v.object({
  id,
  case: id,
  text: id,
  /** A digest of the dictionary, the ranking and the decisions that it rests on. */
  basis: v.string(),
  /** The codes that would be given with nobody to ask, best first. They are never confirmed codes. */
  codes: v.array(v.string()),
  scores: v.array(v.number()),
  /** 0 when no candidate is in doubt. */
  doubt: v.number(),
});

const scoresSchema = v.object({
  right: v.number(),
  given: v.number(),
  confirmed: v.number(),
  precision: estimate,
  recall: estimate,
  f1: estimate,
  meanAveragePrecision: estimate,
});

const metricsSchema = v.object({
  cases: v.number(),
  full: scoresSchema,
  threeCharacters: scoresSchema,
});

/** The latest cross-validation of the suggestions. */
const checkSchema = v.object({
  id,
  basis: v.string(),
  ranking: settingsSchema.entries.ranking,
  metrics: metricsSchema,
  /** Of always giving the commonest codes. */
  baseline: metricsSchema,
  /** How many of the scored codes were confirmed with suggestions on screen. */
  afterSuggestions: v.number(),
  /** Scored cases whose text another patient's case has too, so that it may cross the split. */
  sharedTexts: v.optional(v.number()),
  /** Finished cases that were not scored: those with no text, and those past the sample's size. */
  leftOut: v.object({ noText: v.number(), unsampled: v.number() }),
});

export type ConfirmedCode = v.InferOutput<typeof confirmedSchema>;
export type Coding = v.InferOutput<typeof codingSchema>;
export type CodeSuggestion = v.InferOutput<typeof suggestionSchema>;
export type CodingCheck = v.InferOutput<typeof checkSchema>;
export type CodingSettings = v.InferOutput<typeof settingsSchema>;

export const codeKinds = {
  dictionaries: kind(dictionarySchema),
  codingSettings: kind(settingsSchema),
  codings: kind(codingSchema, {
    case: (coding) => coding.case,
    status: (coding) => coding.status,
  }),
  codeSuggestions: learned(kind(suggestionSchema, { case: (suggestion) => suggestion.case }), {
    noun: 'code suggestion',
  }),
  codingChecks: learned(kind(checkSchema), { noun: 'accuracy check' }),
};
