import * as v from 'valibot';
import { id, kind, position } from './kind.ts';

const labelSetSchema = v.object({
  id,
  name: v.string(),
  position,
  /** Whether the texts were written before this answer was known; null until the user says. */
  textCameFirst: v.nullable(v.boolean()),
});

const classSchema = v.object({ id, set: id, name: v.string(), definition: v.string(), position });

/** One rater's answer. Its id is `keyOf(case, set, rater)`. */
const labelSchema = v.object({
  id,
  case: id,
  set: id,
  rater: id,
  class: id,
  origin: v.picklist(['typed', 'accepted', 'imported']),
  /** A model's answer for this case and set had been shown before the label was given. */
  sawPrediction: v.boolean(),
});

/** A model's answer for this case and set has been on screen. Its id is `keyOf(case, set)`. */
const sightingSchema = v.object({ id, case: id, set: id });

export type LabelSet = v.InferOutput<typeof labelSetSchema>;
export type LabelClass = v.InferOutput<typeof classSchema>;
export type Label = v.InferOutput<typeof labelSchema>;

export const labelKinds = {
  labelSets: kind(labelSetSchema),
  classes: kind(classSchema, { set: (record) => record.set }),
  labels: kind(labelSchema, { case: (label) => label.case, class: (label) => label.class }),
  sightings: kind(sightingSchema, { case: (sighting) => sighting.case }),
};
