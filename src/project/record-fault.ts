import * as v from 'valibot';
import { KINDS, type Kind } from './schema.ts';

/** How a record breaks its kind's schema, in words that hold none of its text. NaN counts as a number. */
export function recordFault(kind: Kind, record: unknown): string | undefined {
  const { issues } = v.safeParse(KINDS[kind].schema as v.GenericSchema, record);
  const issue = issues?.find(({ type, input }) => type !== 'number' || !Number.isNaN(input));
  return issue && `one of the ${kind} has a wrong “${v.getDotPath(issue) ?? 'shape'}”`;
}
