import * as v from 'valibot';
import { MOST_TRIALS } from '../../ml/plan.ts';
import { isoDate } from '../../table/table.ts';
import { timeOf } from '../../table/dates.ts';
import { SUMMARIES } from '../../table/windows.ts';
import { eventResultsSchema } from './event-results.ts';
import { id, kind, time } from './kind.ts';
import { learned } from './learned.ts';

const whole = (least: number, most: number) => {
  const rule = `Give a whole number from ${least} to ${most}`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
};
const column = v.string();
const optionalColumn = v.optional(v.nullable(column), null);
const distinct = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    v.array(item),
    v.check((items) => new Set(items).size === items.length, 'Name each only once'),
  );
const names = v.optional(distinct(v.string()), []);
const day = v.nullable(
  v.pipe(
    v.string(),
    v.check(
      (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !!timeOf(text) && isoDate(timeOf(text)) === text,
      'Give a date such as 2021-11-22',
    ),
  ),
);

/** A table, by its id in a project and by its name in a file, and its column of patient ids. */
const linked = { table: v.string(), key: column };
/** With no `kinds` named, all count. */
const ofKinds = { kind: optionalColumn, kinds: names };

const eventTableSchema = v.strictObject({
  ...linked,
  time: column,
  value: optionalColumn,
  ...ofKinds,
  summaries: distinct(v.picklist(SUMMARIES)),
  fallback: v.picklist(['zero', 'missing']),
});

/** A limit of 0 switches its rule off. */
const cohortSchema = v.strictObject({
  from: day,
  to: day,
  leastAge: whole(0, 120),
  washoutDays: whole(0, 36_500),
  predictionTime: v.pipe(
    v.string(),
    v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Give a time such as 06:00'),
  ),
  firstOutcomeOnly: v.boolean(),
  mostDays: whole(0, 36_500),
  lookAheadHours: whole(1, 17_520),
  /** The last day whose outcomes are all recorded. Null takes it from the data. */
  end: day,
});

const modelSchema = v.strictObject({
  learners: v.pipe(distinct(v.picklist(['logistic', 'boosting'])), v.minLength(1, 'Tick a model')),
  validation: v.picklist(['5-fold', 'hold-out']),
  /** The share of predictors that ANOVA-F keeps; 100 keeps all. */
  keepPercent: whole(1, 100),
  /** Of the search for settings on inner folds; 0 keeps the defaults. */
  trials: v.pipe(
    whole(0, MOST_TRIALS),
    v.notValue(1, 'One trial compares nothing. Give 0 for no tuning, or 2 or more'),
  ),
  /** Predictors to leave out, by name. */
  without: names,
  seed: whole(0, 2 ** 31 - 1),
});

/** All that turns linked tables into patient-days, predictors and results. */
export const definitionSchema = v.strictObject({
  patients: v.optional(
    v.nullable(
      v.strictObject({ ...linked, born: optionalColumn, sex: optionalColumn, fields: names }),
    ),
    null,
  ),
  stays: v.strictObject({
    ...linked,
    admitted: column,
    discharged: column,
    age: optionalColumn,
    sex: optionalColumn,
    fields: names,
  }),
  outcomes: v.strictObject({ ...linked, time: column, ...ofKinds }),
  events: v.optional(v.array(eventTableSchema), []),
  notes: v.optional(v.array(v.strictObject({ ...linked, time: column, text: column })), []),
  /** In days. */
  windows: v.pipe(distinct(whole(1, 730)), v.minLength(1, 'Tick a window')),
  words: v.strictObject({
    days: whole(1, 730),
    weighting: v.picklist(['tf-idf', 'counts', 'both']),
    most: whole(1, 5000),
  }),
  cohort: cohortSchema,
  model: modelSchema,
});

export type Definition = v.InferOutput<typeof definitionSchema>;
export type EventTable = v.InferOutput<typeof eventTableSchema>;
export type CohortRules = v.InferOutput<typeof cohortSchema>;

/** The id of a project's one definition, and of its latest run. */
export const EVENT_WINDOWS = 'event-windows';

const runSchema = v.object({
  id,
  time,
  definition: definitionSchema,
  /** Of the patient-days and their events. The run is out of date once the project gives another. */
  hash: v.string(),
  results: eventResultsSchema,
});

export const VERDICTS = { concern: 'Cause for concern', none: 'No cause for concern' } as const;

/** Its id is `keyOf(admissions table, row number, day of stay)`, which names no patient and no date. */
const verdictSchema = v.object({ id, rater: id, verdict: v.picklist(['concern', 'none']) });

export type EventRun = v.InferOutput<typeof runSchema>;
export type Verdict = keyof typeof VERDICTS;

export const eventKinds = {
  eventDefinitions: kind(v.object({ id, definition: definitionSchema })),
  eventRuns: learned(kind(runSchema), { noun: 'event-window run' }),
  eventVerdicts: kind(verdictSchema),
};
