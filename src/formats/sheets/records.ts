import { isRecord, type JsonRecord } from '../json-records.ts';
import { SheetBuilder, type RawCell, type Sheet } from './sheet.ts';

const DEEPEST_COLUMN = 4;

function rawCell(value: unknown): RawCell {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string' || typeof value === 'number') return value;
  const isList = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  return isList ? value.join('; ') : JSON.stringify(value);
}

/** A column for each key. A nested key is named `outer.inner`, and a list of words is joined by semicolons. */
export function recordsSheet(records: Iterable<{ record: JsonRecord }>, name: string): Sheet {
  const builder = new SheetBuilder(name);
  const columnOf = new Map<string, number>();
  const fill = (cells: RawCell[], record: JsonRecord, prefix: string, depth: number) => {
    for (const key of Object.keys(record)) {
      const [value, path] = [record[key], prefix + key];
      if (isRecord(value) && depth < DEEPEST_COLUMN) fill(cells, value, `${path}.`, depth + 1);
      else {
        if (!columnOf.has(path)) columnOf.set(path, columnOf.size);
        cells[columnOf.get(path)!] = rawCell(value);
      }
    }
    return cells;
  };
  let rowNumber = 0;
  builder.add([], rowNumber);
  for (const { record } of records) builder.add(fill([], record, '', 1), ++rowNumber);
  builder.setHeader([...columnOf.keys()]);
  return { ...builder.finish(), isPlain: true, hasDecimalPoint: true };
}
