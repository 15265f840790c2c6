import * as v from 'valibot';
import { foldPhrase } from '../../text/tokens.ts';
import { id, keyOf, kind } from './kind.ts';

/** A half-open UTF-16 range in one version of a text. */
const tagSchema = v.object({
  id,
  case: id,
  text: id,
  start: v.number(),
  end: v.number(),
  /** Always the text's slice from `start` to `end`. */
  quote: v.string(),
  /** Null while the phrase waits in the inbox. */
  group: v.nullable(id),
  rater: id,
  origin: v.picklist(['typed', 'accepted', 'imported']),
});

/** A suggestion that a rater turned down. */
const rejectionSchema = v.object({
  id,
  case: id,
  text: id,
  start: v.number(),
  end: v.number(),
  rater: id,
});

/** What one rater has said of a case as a whole. Its id is `keyOf(case, rater)`. */
const readingSchema = v.object({
  id,
  case: id,
  rater: id,
  status: v.nullable(v.picklist(['done', 'unsure'])),
  note: v.string(),
});

export type Tag = v.InferOutput<typeof tagSchema>;
export type Reading = v.InferOutput<typeof readingSchema>;

/** The key of ungrouped tags in the `group` index. */
export const UNGROUPED = '';

export const tagKinds = {
  tags: kind(tagSchema, {
    case: (tag) => tag.case,
    group: (tag) => tag.group ?? UNGROUPED,
    phrase: (tag) => foldPhrase(tag.quote),
  }),
  rejections: kind(rejectionSchema, { case: (rejection) => rejection.case }),
  readings: kind(readingSchema, {
    case: (reading) => reading.case,
    status: ({ rater, status }) => status && keyOf(rater, status),
  }),
};
