import * as v from 'valibot';
import { id, kind, time } from './kind.ts';

/** Stands for the project's cases where a linked table's id could. */
export const CASES = 'cases';

/** A project has one set-up, under this id. */
export const SETUP = 'unusual';

const linkingSchema = v.object({
  /** The tables in use. A summary is taken for each claim if it is their lines, else for each member. */
  tables: v.array(v.object({ id, role: v.picklist(['claims', 'members', 'summary']) })),
  /** Columns of the claims: who gave the care, and what a claim's peers have in common with it. */
  provider: v.nullable(v.string()),
  peers: v.nullable(v.string()),
  /** The names of features that the auditor has left out. */
  leftOut: v.array(v.string()),
});

/** The auditor's choices. The ranking is made again from these and the marks, and is not stored. */
const setupSchema = v.object({
  id,
  linking: linkingSchema,
  method: v.picklist(['auto', 'combined', 'isolation-forest', 'kde-ocsvm', 'supervised']),
  /** How many claims the auditor has time to read. */
  budget: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

/** A person's decision on one claim. Its id is the claim's: a table and a row's number, or a case. */
const markSchema = v.object({
  id,
  table: id,
  number: v.nullable(v.number()),
  case: v.nullable(id),
  /** The names by which a linked row is found again, should its table be imported anew. */
  claim: v.optional(v.object({ table: v.string(), column: v.string(), id: v.string() })),
  unusual: v.boolean(),
  /** How the claim came to be read. Only those drawn at random are typical of all claims. */
  chosen: v.picklist(['random', 'ranked', 'searched']),
  rater: id,
  time,
});

export type Linking = v.InferOutput<typeof linkingSchema>;
export type TableRole = Linking['tables'][number]['role'];
export type UnusualSetup = v.InferOutput<typeof setupSchema>;
export type ClaimMark = v.InferOutput<typeof markSchema>;

export const unusualKinds = {
  unusualSetups: kind(setupSchema),
  claimMarks: kind(markSchema, { case: (mark) => mark.case }),
};
