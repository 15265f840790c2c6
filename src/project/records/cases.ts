import * as v from 'valibot';
import { id, kind, position } from './kind.ts';

const caseSchema = v.object({
  id,
  /** The id that the user knows the case by. No two cases share one. */
  name: v.string(),
  position,
  /** The current version of its text. */
  text: v.nullable(id),
  /** ISO, as `isoDate` writes it. */
  date: v.nullable(v.string()),
  /** Such as the patient: cases that share a unit stay on one side of a split. */
  unit: v.nullable(v.string()),
  /** Where its field values lie, as chunk and row. A later entry overrides an earlier one. */
  cells: v.array(v.tuple([id, v.number()])),
});

/** One version of a case's text. It never changes, so a tag's offsets stay true. */
const textSchema = v.object({
  id,
  case: id,
  content: v.string(),
  /** The content is one tagged phrase a line, because the statement could not leave the register. */
  phrasesOnly: v.boolean(),
});

export const columnType = v.picklist(['number', 'date', 'category', 'text']);

const fieldSchema = v.object({
  id,
  name: v.string(),
  type: columnType,
  position,
});

export const columnSchema = v.variant('type', [
  v.object({ type: v.literal('number'), name: id, values: v.instance(Float64Array) }),
  v.object({ type: v.literal('date'), name: id, values: v.instance(Float64Array) }),
  v.object({
    type: v.literal('category'),
    name: id,
    levels: v.array(v.string()),
    codes: v.instance(Int32Array),
  }),
  v.object({ type: v.literal('text'), name: id, values: v.array(v.nullable(v.string())) }),
]);

/** A block of rows of field values, as typed columns named by field id. Only a purge rewrites it. */
const chunkSchema = v.object({ id, columns: v.array(columnSchema) });

export type Case = v.InferOutput<typeof caseSchema>;
export type CaseText = v.InferOutput<typeof textSchema>;
export type Field = v.InferOutput<typeof fieldSchema>;

export const caseKinds = {
  cases: kind(caseSchema, { name: (record) => record.name }),
  texts: kind(textSchema, { case: (text) => text.case }),
  fields: kind(fieldSchema),
  chunks: kind(chunkSchema),
};
