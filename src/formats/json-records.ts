import { Refusal } from '../refusal.ts';
import { wholeNumber } from '../wording.ts';
import { checkTableSize } from './limits.ts';

export type JsonRecord = Record<string, unknown>;

export interface PlacedRecord {
  record: JsonRecord;
  /** Such as `Line 3 of cases.jsonl`, to open a message. */
  place: string;
}

export function isRecord(value: unknown): value is JsonRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const MAY_NEED_QUOTES = /[:,[]\s*(NaN|-?Infinity|-?\d{16,})\s*[,}\]]/;
const STRING_OR_BARE = /"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity|(?<![\d.])-?\d{16,}(?![\d.eE]))/g;

/** JSON, and the NaN that Python writes. A whole number too long for a double, such as an id, stays text. */
function parseJson(text: string): unknown {
  const quote = (token: string, bare?: string) => (bare ? `"${bare}"` : token);
  try {
    return JSON.parse(MAY_NEED_QUOTES.test(text) ? text.replace(STRING_OR_BARE, quote) : text);
  } catch {
    return undefined;
  }
}

/** A list of records, also when wrapped in an object or laid out as rows under column names. */
function itemsOf(value: unknown): unknown[] {
  if (Array.isArray(value))
    return Array.isArray(value[0]) ? named(value[0], value.slice(1)) : value;
  if (!isRecord(value) || 'text' in value) return [value];
  const rows = value.rows ?? value.data;
  if (Array.isArray(value.columns) && Array.isArray(rows)) return named(value.columns, rows);
  const parts = Object.values(value);
  const lists = parts.filter((part) => Array.isArray(part) && isRecord(part[0]));
  if (lists.length === 1 && !('id' in value)) return lists[0] as unknown[];
  return parts.length > 0 && parts.every(isRecord) ? keyedItems(value, parts) : [value];
}

function named(columns: unknown[], rows: unknown[]): unknown[] {
  const names = columns.map((column) => String(isRecord(column) ? column.name : column));
  return rows.map((row) =>
    Array.isArray(row)
      ? Object.fromEntries(row.map((cell, at) => [names[at] ?? `Column ${at + 1}`, cell]))
      : row,
  );
}

/** An object of objects is columns keyed by row number, as pandas writes, or else records keyed by id. */
function keyedItems(value: JsonRecord, parts: JsonRecord[]): JsonRecord[] {
  const [names, rows] = [Object.keys(value), Object.keys(parts[0])];
  if (!rows.every((row) => /^\d+$/.test(row))) {
    return parts.map((part, at) => ({ id: names[at], ...part }));
  }
  return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, parts[at][row]])));
}

function placed(record: unknown, place: string): PlacedRecord {
  if (isRecord(record)) return { record, place };
  throw new Refusal(`${place} is not a JSON object. Mend or remove it.`);
}

function* lineRecords(text: string, fileName: string): Generator<PlacedRecord> {
  let number = 0;
  let names: unknown[] | undefined;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (/^\s*($|\/\/|```)/.test(line)) continue;
    checkTableSize(fileName, number, 1);
    const place = `Line ${wholeNumber(number)} of ${fileName}`;
    const value = parseJson(line.trim().replace(/,$/, ''));
    if (value === undefined) throw new Refusal(`${place} is not valid JSON. Mend or remove it.`);
    if (Array.isArray(value) && !names) names = value;
    else yield placed(names ? named(names, [value])[0] : value, place);
  }
}

/** The objects of a JSON or JSONL text, whichever it turns out to be. */
export function* jsonRecords(text: string, fileName: string): Generator<PlacedRecord> {
  const isLines = /^\s*\{[^\r\n]*\},?\s*[\r\n]\s*\{/.test(text);
  const whole = isLines ? undefined : parseJson(text);
  if (whole !== undefined) {
    for (const [index, item] of itemsOf(whole).entries()) {
      yield placed(item, `Record ${wholeNumber(index + 1)} of ${fileName}`);
    }
  } else if (/^\s*(\[\s*\{|[[{]\s*[\r\n])/.test(text)) {
    throw new Refusal(`${fileName} is not valid JSON, and may be cut short. Export it again.`);
  } else yield* lineRecords(text, fileName);
}
