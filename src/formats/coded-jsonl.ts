/** Coded cases, a line each: `{id, text, codes, label: [[start, end, code]]}`, with spans in code points. */
import { isRefusal, Refusal } from '../refusal.ts';
import { parseCodes } from '../text/icd-codes.ts';
import { counted, listed, quoted } from '../wording.ts';
import { offsetsIn } from './code-points.ts';
import { foldedKey } from './columns/spellings.ts';
import { fileText } from './file-text.ts';
import type { InputFile } from './input-file.ts';
import { isRecord, jsonRecords, type PlacedRecord } from './json-records.ts';
import { LIMITS, textTooLong } from './limits.ts';
import { TAG_KEYS, tagOf } from './tagged-jsonl.ts';

export interface TextToCode {
  id: string | number;
  text: string;
}

export interface CodedText extends TextToCode {
  codes: string[];
  /** In UTF-16 units. */
  spans: { start: number; end: number; code: string }[];
}

/** Keys are taken in any case, and with stray spaces. */
function* recordsOf(file: InputFile): Generator<PlacedRecord> {
  for (const { record, place } of jsonRecords(fileText(file), file.name)) {
    const entries = Object.entries(record).map(([key, value]) => [foldedKey(key), value] as const);
    yield { record: Object.fromEntries(entries), place };
  }
}

/** A record with no id is numbered by its position. A text that is null is empty. */
function textOf({ record: { id, text }, place }: PlacedRecord, index: number): TextToCode {
  if (typeof text !== 'string' && text !== null)
    throw new Refusal(`${place} has no "text". Add it.`);
  if (text && text.length > LIMITS.textLength) throw textTooLong(place);
  return {
    id: typeof id === 'string' || typeof id === 'number' ? id : index + 1,
    text: text ?? '',
  };
}

/** Any codes and spans in the file are ignored. */
export function readTextsToCode(file: InputFile): TextToCode[] {
  return Array.from(recordsOf(file), textOf);
}

type Omission = 'spans' | 'codes' | 'strays' | 'cases';

const OMISSIONS: Record<Omission, (count: number) => string> = {
  spans: (count) =>
    `Kept the code but not the words of ${counted(count, 'span')} that cannot be placed in the text`,
  codes: (count) => `Left out ${counted(count, 'code')} not in the form of ICD-10`,
  strays: (count) => `Left out ${counted(count, 'span')} whose code is not in the case’s "codes"`,
  cases: (count) => `Left out ${counted(count, 'case')} with no "codes", as not yet coded`,
};

function codedTextOf(
  placed: PlacedRecord,
  index: number,
  omit: (what: Omission, value?: unknown) => void,
): CodedText | undefined {
  const { record, place } = placed;
  const { id, text } = textOf(placed, index);
  const codesIn = (written: unknown) => {
    const found = typeof written === 'string' ? parseCodes(written) : undefined;
    if (!found && written !== null) omit('codes', written);
    return found ?? [];
  };
  const labels = TAG_KEYS.flatMap((key) => record[key] ?? []);
  const listedCodes = record.codes ?? record.code;
  if ((listedCodes ?? labels[0]) === undefined) {
    omit('cases');
    return undefined;
  }

  const codes = new Set([listedCodes ?? []].flat().flatMap(codesIn));
  const offsets = offsetsIn(text);
  const spans = labels.flatMap((label: unknown) => {
    const written: unknown = isRecord(label)
      ? label.label
      : Array.isArray(label)
        ? label[2]
        : label;
    const own = codesIn(written ?? null);
    if (listedCodes === undefined || listedCodes === null) for (const code of own) codes.add(code);
    else if (!own.every((code) => codes.has(code))) omit('strays', label);
    if (typeof label === 'string') return [];
    try {
      const { start, end } = tagOf(label, offsets, place);
      return own.filter((code) => codes.has(code)).map((code) => ({ start, end, code }));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      omit('spans', label);
      return [];
    }
  });
  return { id, text, codes: [...codes], spans };
}

/** A faulty span or code costs only itself, and `notes` gives an account of them. */
export function readCodedJsonl(file: InputFile): { cases: CodedText[]; notes: string[] } {
  const omitted = new Map<Omission, string[]>();
  const cases = Array.from(recordsOf(file), (placed, index) =>
    codedTextOf(placed, index, (what, value) => {
      const where = placed.place.replace(` of ${file.name}`, '').toLowerCase();
      const shown = typeof value === 'string' ? value : JSON.stringify(value);
      const example = value === undefined ? where : `${quoted(shown)} at ${where}`;
      if (!omitted.get(what)?.push(example)) omitted.set(what, [example]);
    }),
  ).filter((coded) => coded !== undefined);
  const notes = Array.from(
    omitted,
    ([what, examples]) => `${OMISSIONS[what](examples.length)}: ${listed(examples, 3)}.`,
  );
  return { cases, notes };
}
