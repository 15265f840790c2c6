import * as v from 'valibot';

/** Random, so that records made in two copies of a project never collide. */
export const id = v.string();

/** Lower comes first. Positions may have gaps. */
export const position = v.number();

/** Milliseconds since 1970. */
export const time = v.number();

/** One kind of record: its shape, and the keys by which its records are found. */
export function kind<Schema extends v.GenericSchema<{ id: string }>, Index extends string = never>(
  schema: Schema,
  indexes = {} as Record<Index, (record: v.InferOutput<Schema>) => string | null>,
) {
  return { schema, indexes };
}

/** The id of a record that is identified by what it is about, such as a case, a set and a rater. */
export function keyOf(...ids: string[]): string {
  return ids.join('/');
}
