import { Refusal } from '../refusal.ts';

export type JsonRecord = Record<string, unknown>;

export interface PlacedRecord {
  record: JsonRecord;
  /** Such as `Line 3 of cases.jsonl`, to open a message. */
  place: string;
}

export function isRecord(value: unknown): value is JsonRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** One object a line. Blank lines are skipped. */
export function jsonRecords(text: string, fileName: string): PlacedRecord[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (line.trim() === '') return [];
    const place = `Line ${index + 1} of ${fileName}`;
    let record: unknown;
    try {
      record = JSON.parse(line);
    } catch {
      throw new Refusal(`${place} is not valid JSON. Mend or remove it.`);
    }
    if (!isRecord(record)) throw new Refusal(`${place} is not a JSON object. Mend or remove it.`);
    return [{ record, place }];
  });
}
