/** Tagged text as doccano keeps it: `{id, text, label: [[start, end, group]]}` a line, in code points. */
import { Refusal } from '../refusal.ts';
import { counted, quoted } from '../wording.ts';
import { offsetsIn, type Offsets } from './code-points.ts';
import { decodeText } from './decode-text.ts';
import type { InputFile } from './input-file.ts';
import { isRecord, jsonRecords, type JsonRecord, type PlacedRecord } from './json-records.ts';
import type { TaggedText, TextTag } from './tagged-text.ts';

/** doccano has used each of these for the tags, depending on its version and the kind of project. */
export const TAG_KEYS = ['label', 'labels', 'entities'];
const OLD_TEXT_KEY = 'data';

function isSpan(value: unknown): boolean {
  return Array.isArray(value) || isRecord(value);
}

/** As opposed to a table in JSON, whose `label` is the case's class. */
export function hasTags(record: JsonRecord): boolean {
  return TAG_KEYS.some((key) => Array.isArray(record[key]) && record[key].some(isSpan));
}

export function tagOf(span: unknown, offsets: Offsets, place: string): TextTag {
  const [start, end, group = ''] = isRecord(span)
    ? [span.start_offset ?? span.start, span.end_offset ?? span.end, span.label]
    : Array.isArray(span)
      ? (span as unknown[])
      : [];
  const shown = () => `${place} has the tag ${quoted(JSON.stringify(span))}`;
  const isOffset = (value: unknown): value is number => Number.isInteger(value);
  if (!isOffset(start) || !isOffset(end) || isSpan(group)) {
    throw new Refusal(`${shown()}. Write it as [start, end, "group"].`);
  }
  if (start < 0 || start >= end || end > offsets.codePoints) {
    const length = counted(offsets.codePoints, 'character');
    throw new Refusal(`${shown()}, which is no part of its text of ${length}. Mend or remove it.`);
  }
  return {
    start: offsets.toUnits(start),
    end: offsets.toUnits(end),
    group: String((group as string | number | null) ?? '').trim(),
  };
}

/** A record with no id is numbered by its position. */
export function taggedTextOf({ record, place }: PlacedRecord, index: number): TaggedText {
  const textKey = 'text' in record ? 'text' : OLD_TEXT_KEY;
  const { id, [textKey]: text, ...fields } = record;
  if (typeof text !== 'string') throw new Refusal(`${place} has no "text". Add it.`);
  const offsets = offsetsIn(text);
  const tags = TAG_KEYS.flatMap((key) => {
    const spans = fields[key];
    if (!Array.isArray(spans) || spans.some((span) => typeof span === 'string')) return [];
    delete fields[key];
    return spans.map((span) => tagOf(span, offsets, place));
  });
  return {
    id: typeof id === 'string' || typeof id === 'number' ? id : index + 1,
    text,
    tags,
    fields,
  };
}

export function readTaggedJsonl({ name, bytes }: InputFile): TaggedText[] {
  return Array.from(jsonRecords(decodeText(bytes), name), taggedTextOf);
}

/** Each line ends in a line feed. */
export function writeTaggedJsonl(texts: readonly TaggedText[]): string {
  return texts
    .map(({ id, text, tags, fields }) => {
      const { toCodePoints } = offsetsIn(text);
      const label = tags.map((tag) => [toCodePoints(tag.start), toCodePoints(tag.end), tag.group]);
      const own = { id, text, label };
      return `${JSON.stringify({ ...own, ...fields, ...own })}\n`;
    })
    .join('');
}
