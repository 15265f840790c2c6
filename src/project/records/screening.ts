import * as v from 'valibot';
import { id, kind, position, time } from './kind.ts';
import { learned } from './learned.ts';
import type { Screening } from './screening-result.ts';

export const TESTS = ['=', '!=', '<', '<=', '>', '>='] as const;
export const PRESETS = ['default', 'paper'] as const;

/** The id of the one set-up that a project has. */
export const SET_UP = 'set-up';

/** Fields are given by name, here and in a file of rules. */
const conditionSchema = v.object({
  field: v.string(),
  test: v.picklist(TESTS),
  value: v.union([v.string(), v.pipe(v.number(), v.finite())]),
});

/** It fires when all its conditions hold. */
export const auditFilterSchema = v.object({
  name: v.string(),
  conditions: v.pipe(v.array(conditionSchema), v.minLength(1)),
});

const setUpSchema = v.object({
  id,
  set: id,
  /** The class to find. Every other class counts as no event. */
  event: id,
  /** The field of dates or years; null for the cases' own dates. */
  time: v.nullable(v.string()),
  /** The fields that are not predictors. */
  without: v.array(v.string()),
  /** The other label sets that are predictors. */
  withSets: v.optional(v.array(id)),
  /** A missing number of `field` becomes the mean within the case's category of `within`. */
  fills: v.array(v.object({ field: v.string(), within: v.string() })),
  /** The first tested year; null for the first that can be tested. */
  from: v.nullable(v.number()),
  preset: v.picklist(PRESETS),
  seed: v.number(),
  /** The share of events that the worklist's cut-off aims to find. */
  sensitivity: v.number(),
});

/** The latest run under one preset, whose name is its id. */
const runSchema = v.object({
  id,
  time,
  /** Of all that went in. The run is out of date once the project gives another. */
  hash: v.string(),
  set: id,
  event: id,
  /** The cases that it learned from, in the order of its rows. */
  cases: v.array(id),
  screening: v.custom<Screening>((value) => v.is(v.object({ methods: v.array(v.any()) }), value)),
});

export type Condition = v.InferOutput<typeof conditionSchema>;
export type AuditFilter = v.InferOutput<typeof auditFilterSchema>;
export type ScreeningSetUp = v.InferOutput<typeof setUpSchema>;
export type ScreeningRun = v.InferOutput<typeof runSchema>;
export type Preset = (typeof PRESETS)[number];

export const screeningKinds = {
  screeningSetUps: kind(setUpSchema),
  auditFilters: kind(v.object({ id, position, ...auditFilterSchema.entries })),
  screeningRuns: learned(kind(runSchema), { noun: 'screening run', cases: (run) => run.cases }),
};
