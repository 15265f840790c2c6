/** Label Studio's JSON export, in full or as JSON-MIN. A model's predictions are not read. */
import * as v from 'valibot';
import { Refusal } from '../refusal.ts';
import { counted } from '../wording.ts';
import { isRecord, type JsonRecord, type PlacedRecord } from './json-records.ts';
import { quotedRanges } from './quoted-range.ts';
import type { TaggedFile, TaggedText } from './tagged-text.ts';

const scalar = v.union([v.string(), v.number()]);
const valueSchema = v.object({
  start: v.optional(v.number()),
  end: v.optional(v.number()),
  text: v.optional(v.union([v.string(), v.array(v.string())])),
  labels: v.optional(v.array(v.string())),
  choices: v.optional(v.array(v.string())),
});
const annotationSchema = v.object({
  completed_by: v.nullish(
    v.union([scalar, v.object({ id: v.optional(scalar), email: v.optional(v.string()) })]),
  ),
  was_cancelled: v.optional(v.boolean()),
  result: v.array(
    v.object({ from_name: v.optional(v.string(), 'label'), value: v.optional(valueSchema, {}) }),
  ),
});
const taskSchema = v.object({
  id: v.optional(scalar),
  data: v.record(v.string(), v.unknown()),
  annotations: v.optional(v.array(annotationSchema), []),
});

type Task = v.InferOutput<typeof taskSchema>;

const BOOKKEEPING = ['annotator', 'annotation_id', 'created_at', 'updated_at', 'lead_time'];

export function isLabelStudio(record: JsonRecord): boolean {
  return (isRecord(record.data) && Array.isArray(record.annotations)) || 'annotation_id' in record;
}

/** A JSON-MIN record is one annotation, with its regions beside the task's data. */
function fullTask(record: JsonRecord): JsonRecord {
  if (!('annotation_id' in record)) return record;
  const entries = Object.entries(record).filter(([key]) => !BOOKKEEPING.includes(key));
  const areRegions = ([, value]: [string, unknown]) =>
    Array.isArray(value) && value.every(isRecord);
  const result = entries
    .filter(areRegions)
    .flatMap(([, values]) => (values as unknown[]).map((value) => ({ value })));
  return {
    data: Object.fromEntries(entries.filter((entry) => !areRegions(entry))),
    annotations: [{ completed_by: record.annotator, result }],
  };
}

function raterOf({ completed_by: who }: Task['annotations'][number]): string | undefined {
  if (who === null || who === undefined) return undefined;
  if (typeof who === 'object') return who.email ?? `Rater ${who.id}`;
  return typeof who === 'number' ? `Rater ${who}` : who;
}

/** The data names its text as the project chose, so without `text` the longest value is taken. */
function textKeyOf(data: JsonRecord): string | undefined {
  if (typeof data.text === 'string') return 'text';
  const lengthOf = (key: string) => (typeof data[key] === 'string' ? data[key].length : 0);
  return Object.keys(data)
    .filter(lengthOf)
    .toSorted((a, b) => lengthOf(b) - lengthOf(a))[0];
}

/** `disputed` counts the choices on which raters differ. These are left empty. */
function taggedTextOf(task: Task, place: string): TaggedText & { disputed: number } {
  const textKey = textKeyOf(task.data);
  if (textKey === undefined) throw new Refusal(`${place} has no text. Export a project of texts.`);
  const { [textKey]: content, id = task.id ?? '', ...fields } = task.data;
  const text = content as string;
  const findRange = quotedRanges(text);
  const tags: TaggedText['tags'] = [];
  const choices = new Map<string, Set<string>>();
  for (const annotation of task.annotations.filter(({ was_cancelled }) => !was_cancelled)) {
    for (const { from_name: name, value } of annotation.result) {
      const { start, end, labels } = value;
      if (start === undefined || end === undefined) {
        if (value.choices)
          choices.set(name, (choices.get(name) ?? new Set<string>()).add(value.choices.join('; ')));
      } else if (labels) {
        const quote = value.text ?? Array.from(text).slice(start, end).join('');
        const range = findRange({ start, end }, String(quote), place);
        for (const group of labels.length > 0 ? labels : [''])
          tags.push({ ...range, group, rater: raterOf(annotation) });
      }
    }
  }
  const agreed = [...choices].filter(([, answers]) => answers.size === 1);
  for (const [name, [answer]] of agreed) fields[name] = answer;
  return { id: id as string | number, text, tags, fields, disputed: choices.size - agreed.length };
}

export function readLabelStudio(records: readonly PlacedRecord[]): TaggedFile {
  const texts = records.map(({ record, place }) => {
    const task = v.safeParse(taskSchema, fullTask(record));
    if (task.success) return taggedTextOf(task.output, place);
    throw new Refusal(
      `${place} is not a Label Studio task on plain text (see ${v.getDotPath(task.issues[0])}). Export it again as JSON.`,
    );
  });
  const disputed = texts.reduce((sum, text) => sum + text.disputed, 0);
  const note = `Left out ${counted(disputed, 'label')} on which the raters differ.`;
  return { texts, notes: disputed > 0 ? [note] : [] };
}
