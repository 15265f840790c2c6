import * as v from 'valibot';
import { id, kind, position, time } from './kind.ts';

const raterSchema = v.object({ id, name: v.string(), position });

/** The agreed answer where raters differed; their own labels stay. Its id is `keyOf(case, set)`. */
const settledLabelSchema = v.object({ id, case: id, set: id, class: id, rater: id });

/** Which of the raters' tags on a case count, and which do not; all of them stay. Its id is the case's. */
const settledTagsSchema = v.object({
  id,
  case: id,
  kept: v.array(id),
  dropped: v.array(id),
  rater: id,
});

/** What was last merged of a rater's work on a case. Its id is `keyOf(case, rater)`. */
const receiptSchema = v.object({
  id,
  case: id,
  rater: id,
  /** The sample that it came in, with the number and the time of that file's last edit. */
  sample: id,
  edits: v.number(),
  time,
  digest: v.number(),
});

export type Rater = v.InferOutput<typeof raterSchema>;

export const raterKinds = {
  raters: kind(raterSchema),
  settledLabels: kind(settledLabelSchema, {
    case: (settled) => settled.case,
    class: (settled) => settled.class,
  }),
  settledTags: kind(settledTagsSchema, { case: (settled) => settled.case }),
  receipts: kind(receiptSchema, { case: (receipt) => receipt.case }),
};
