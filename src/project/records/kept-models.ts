import * as v from 'valibot';
import type { AnswerScores } from '../../ml/metrics/answers.ts';
import type { FittedPipeline } from '../../ml/pipeline.ts';
import { LANGUAGE_CODES } from '../../text/languages.ts';
import { caseKinds } from './cases.ts';
import { id, kind, time } from './kind.ts';
import { learned } from './learned.ts';
import { integers, numbers } from './measures.ts';
import { runKinds } from './runs.ts';

/** A fitted model with its own copy of all that it needs, so that it outlives its run and the codebook. */
const keptModelSchema = v.object({
  id,
  time,
  name: v.string(),
  ...v.pick(runKinds.runs.schema, ['plan', 'selection', 'cases']).entries,
  language: v.picklist(LANGUAGE_CODES),
  classes: v.array(v.object({ id, name: v.string() })),
  /** As in the inputs that it learned from, with any twins for denied phrases. */
  groups: v.object({ ids: v.array(id), names: v.array(v.string()) }),
  /** Each folded phrase with the ids of its groups, the commonest first. */
  phrases: v.map(v.string(), v.array(id)),
  fields: v.array(caseKinds.fields.schema),
  pipeline: v.custom<FittedPipeline>((value) =>
    v.is(v.object({ members: v.array(v.any()) }), value),
  ),
  /** What a predictor becomes when an explanation takes it out. */
  neutral: numbers,
  /** The run's first repeat. `rows` are positions in `cases`; `probabilities` lie row by row. */
  heldOut: v.object({
    rows: integers,
    truth: integers,
    predicted: integers,
    units: integers,
    probabilities: numbers,
  }),
  /** What qualifies the held-out figures. */
  cautions: v.array(v.string()),
});

/** Below this probability a case goes to a person. Its id is the model's. */
const thresholdSchema = v.object({ id, probability: v.number() });

/** Why a case has no answer. */
export const LACKS = ['noText', 'untagged', 'ungrouped', 'noFields', 'uncoded'] as const;
/** Why the held-out figures do not speak for an answer. */
const CAVEATS = ['foundPhrases', 'phraseCount', 'emptyFields'] as const;

/** One model's answer for one case, which is never a label. Its id is `keyOf(case, model)`. */
const predictionSchema = v.object({
  id,
  case: id,
  model: id,
  time,
  /** A digest of what the model read. The prediction is out of date once the case gives another. */
  stamp: v.string(),
  /** A position among the model's classes, or null when the case lacks the predictors. */
  predicted: v.nullable(v.number()),
  probabilities: v.array(v.number()),
  remark: v.nullable(v.picklist([...LACKS, ...CAVEATS])),
});

/** A case drawn at random, whose prediction is hidden until it has a label. Its id is the prediction's. */
const blindCaseSchema = v.object({
  id,
  case: id,
  model: id,
  set: id,
  /** Drawn as the cases were classified, or later from those whose predictions nobody had seen. */
  among: v.picklist(['new', 'unseen']),
  /** The class given blind in the worklist. It still counts if the label is corrected afterwards. */
  answer: v.nullable(id),
});

/** A label set's locked test set. Its id is the label set's, and `lock` is new with each locking. */
const testSetSchema = v.object({ id, lock: id, time });

/** One scoring on a locked test set. It holds figures alone, and outlives its model. */
const lookSchema = v.object({
  id,
  lock: id,
  time,
  modelName: v.string(),
  leftOut: v.number(),
  scores: v.custom<AnswerScores>((value) => v.is(v.object({ classes: v.array(v.any()) }), value)),
});

export type KeptModel = v.InferOutput<typeof keptModelSchema>;
export type StoredPrediction = v.InferOutput<typeof predictionSchema>;
export type Remark = NonNullable<StoredPrediction['remark']>;
export type BlindCase = v.InferOutput<typeof blindCaseSchema>;
export type Look = v.InferOutput<typeof lookSchema>;

type OfModel = { case: string; model: string };
const byCaseAndModel = {
  case: (record: OfModel) => record.case,
  model: (record: OfModel) => record.model,
};
const partOf = ({ model }: OfModel): [string, string] => ['keptModels', model];

export const keptModelKinds = {
  keptModels: learned(kind(keptModelSchema), { noun: 'kept model', cases: (model) => model.cases }),
  thresholds: learned(kind(thresholdSchema), { partOf: (record) => ['keptModels', record.id] }),
  predictions: learned(kind(predictionSchema, byCaseAndModel), { partOf }),
  blindCases: learned(kind(blindCaseSchema, byCaseAndModel), { partOf }),
  testSets: kind(testSetSchema),
  looks: kind(lookSchema, { lock: (look) => look.lock }),
};
