import type * as v from 'valibot';
import { aboutKinds } from './records/about.ts';
import { caseKinds } from './records/cases.ts';
import { codebookKinds } from './records/codebook.ts';
import { codeKinds } from './records/codes.ts';
import { eventKinds } from './records/events.ts';
import { keptModelKinds } from './records/kept-models.ts';
import { labelKinds } from './records/labels.ts';
import { linkedKinds } from './records/linked.ts';
import { raterKinds } from './records/raters.ts';
import { runKinds } from './records/runs.ts';
import { screeningKinds } from './records/screening.ts';
import { tagKinds } from './records/tags.ts';
import { unusualKinds } from './records/unusual.ts';

/**
 * Every kind of record that a project holds. A record that belongs to one case names it in `case`
 * and has a `case` index, which is how deleting the case finds it.
 */
export const KINDS = {
  ...aboutKinds,
  ...caseKinds,
  ...labelKinds,
  ...codebookKinds,
  ...tagKinds,
  ...raterKinds,
  ...runKinds,
  ...keptModelKinds,
  ...linkedKinds,
  ...screeningKinds,
  ...eventKinds,
  ...unusualKinds,
  ...codeKinds,
};

export type Kind = keyof typeof KINDS;
export type RecordOf<K extends Kind> = v.InferOutput<(typeof KINDS)[K]['schema']>;
export type IndexOf<K extends Kind> = keyof (typeof KINDS)[K]['indexes'] & string;

export const KIND_NAMES = Object.keys(KINDS) as Kind[];
