import * as v from 'valibot';
import { LANGUAGE_CODES } from '../../text/languages.ts';
import { id, kind, time } from './kind.ts';

/** The id of a project's one `about` record. */
export const ABOUT = 'project';

const aboutSchema = v.object({
  id,
  name: v.string(),
  language: v.picklist(LANGUAGE_CODES),
  /** It holds the demo's synthetic, model-labelled cases, and every view and report says so. */
  synthetic: v.boolean(),
  /** The rater who works in this copy. */
  rater: id,
});

/** Who did what and when. It holds ids and counts, never a user's text, and undo leaves it alone. */
const auditSchema = v.object({
  id,
  position: v.number(),
  time,
  rater: id,
  action: v.string(),
  /** The first few cases touched, and how many there were. */
  cases: v.array(id),
  caseCount: v.number(),
  /** How many records of each kind changed. */
  changed: v.record(v.string(), v.number()),
});

export type About = v.InferOutput<typeof aboutSchema>;
export type AuditEntry = v.InferOutput<typeof auditSchema>;

export const aboutKinds = { about: kind(aboutSchema), audit: kind(auditSchema) };
