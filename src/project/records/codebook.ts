import * as v from 'valibot';
import { id, kind, position } from './kind.ts';

const groupSchema = v.object({
  id,
  name: v.string(),
  definition: v.string(),
  /** The group that it is nested under. */
  parent: v.nullable(id),
  position,
});

/** A phrase that an imported codebook lists under a group. Its id is the folded phrase. */
const listedPhraseSchema = v.object({ id, phrase: v.string(), group: id });

/** Left by a deleted or merged group or class, under its id, so that another copy still lines up. */
const markerSchema = v.object({ id, mergedInto: v.nullable(id) });

export type Group = v.InferOutput<typeof groupSchema>;

export const codebookKinds = {
  groups: kind(groupSchema),
  listedPhrases: kind(listedPhraseSchema, { group: (listed) => listed.group }),
  markers: kind(markerSchema),
};
