import * as v from 'valibot';
import { columnSchema, columnType } from './cases.ts';
import { id, kind, position } from './kind.ts';

/** A table with any number of rows for each patient or member, such as events or claim lines. */
const linkedTableSchema = v.object({
  id,
  name: v.string(),
  position,
  columns: v.array(v.object({ name: v.string(), type: columnType })),
  /** The column with the id of the patient or member, which may also be a case's id or unit. */
  key: v.nullable(v.string()),
  /** Each row belongs to the row of `table` whose column `to` equals its own `column`. */
  parent: v.nullable(v.object({ table: id, column: v.string(), to: v.string() })),
  /** How many rows were ever added, so that no row's number is used twice. */
  numbered: v.number(),
});

/** A block of a linked table's rows. Only a purge rewrites it. */
const linkedChunkSchema = v.object({
  id,
  table: id,
  position,
  /** Each row's number, from 1. It stays with the row when others are added or purged. */
  numbers: v.instance(Int32Array),
  columns: v.array(columnSchema),
});

export type LinkedTableRecord = v.InferOutput<typeof linkedTableSchema>;
export type LinkedChunk = v.InferOutput<typeof linkedChunkSchema>;

export const linkedKinds = {
  linkedTables: kind(linkedTableSchema),
  linkedChunks: kind(linkedChunkSchema, { table: (chunk) => chunk.table }),
};
