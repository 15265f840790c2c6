import * as v from 'valibot';
import { id, kind, position } from './kind.ts';

const raterSchema = v.object({ id, name: v.string(), position });

/** The agreed answer where raters differed; their own labels stay. Its id is `keyOf(case, set)`. */
const settledLabelSchema = v.object({ id, case: id, set: id, class: id, rater: id });

export type Rater = v.InferOutput<typeof raterSchema>;

export const raterKinds = {
  raters: kind(raterSchema),
  settledLabels: kind(settledLabelSchema, {
    case: (settled) => settled.case,
    class: (settled) => settled.class,
  }),
};
