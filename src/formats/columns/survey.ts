/** The first pass over a column: what it holds, before the other columns have had their say. */
import type { ColumnType } from '../../table/table.ts';
import type { RawCell, RawColumn } from '../sheets/sheet.ts';
import { dateReadings, sureDateReadings } from './dates.ts';
import { isMissingWord, missingCodeTest } from './missing.ts';
import { isCodeName, isDateName, isIdName, isPhraseName, isTextName } from './names.ts';
import { numberReadings, unitOf } from './numbers.ts';
import { cellText, type Readings } from './spellings.ts';

/** A column read as numbers or as dates. */
export interface Figures {
  type: 'number' | 'date';
  /** Each spelling's value under the two conventions of `Readings`. */
  values: [Float64Array, Float64Array];
  /** Whether some spelling can be read under that convention alone. */
  proves: [boolean, boolean];
  /** The first spelling whose value depends on the convention. */
  doubtful?: number;
  /** Spellings that are neither a figure nor a usual word for a missing value. */
  strays: number[];
  missingWords: string[];
  unit: string;
}

export interface Survey extends RawColumn {
  name: string;
  /** The cases that use each spelling. */
  counts: Int32Array;
  filled: number;
  /** The type that the user chose. */
  chosen?: ColumnType;
  figures?: Figures;
}

/** A column with more different words than this is not one of figures with a few slips. */
const MOST_STRAYS = 10;
/** A spreadsheet's 1982. Below it, the numbers could be the days since 1960 or 1970 that SAS, Stata and R count. */
const LEAST_SURE_SERIAL = 30_000;

function readFigures(
  type: Figures['type'],
  spellings: readonly RawCell[],
  read: (cell: RawCell) => Readings | undefined,
): Figures | undefined {
  const unread = () => new Float64Array(spellings.length).fill(NaN);
  const values: Figures['values'] = [unread(), unread()];
  const figures: Figures = {
    type,
    values,
    proves: [false, false],
    strays: [],
    missingWords: [],
    unit: '',
  };
  let readCount = 0;
  for (let index = 1; index < spellings.length; index++) {
    const cell = spellings[index];
    if (cell === null) continue;
    const readings = read(cell);
    const unit = readings && type === 'number' ? unitOf(cell) : '';
    figures.unit ||= unit;
    if (!readings || (unit !== '' && unit !== figures.unit)) {
      if (isMissingWord(cell)) figures.missingWords.push(cellText(cell).trim());
      else if (figures.strays.push(index) > MOST_STRAYS) return undefined;
      continue;
    }
    readCount++;
    const [first, second] = readings;
    if (Number.isNaN(second)) figures.proves[0] = true;
    else if (Number.isNaN(first)) figures.proves[1] = true;
    else if (first !== second) figures.doubtful ??= index;
    values[0][index] = Number.isNaN(first) ? second : first;
    values[1][index] = Number.isNaN(second) ? first : second;
  }
  return readCount > figures.strays.length ? figures : undefined;
}

function figuresOf(name: string, spellings: RawCell[], chosen?: ColumnType): Figures | undefined {
  const dates = (read: typeof dateReadings) => readFigures('date', spellings, read);
  const numbers = () =>
    readFigures('number', spellings, (cell) => numberReadings(cell, chosen === 'number'));
  if (chosen === 'date') return dates(sureDateReadings);
  if (chosen === 'text') return undefined;
  if (chosen) return numbers();
  if (isTextName(name) || isPhraseName(name)) return undefined;
  if (isIdName(name) || isCodeName(name)) {
    const isExact = (cell: RawCell) =>
      cell === null || isMissingWord(cell) || String(Number(cell)) === cellText(cell).trim();
    return spellings.every(isExact) ? numbers() : undefined;
  }
  const hasSerials =
    isDateName(name) && spellings.some((cell) => Number(cell) >= LEAST_SURE_SERIAL);
  return dates(hasSerials ? sureDateReadings : dateReadings) ?? numbers();
}

/** Programs that hold whole numbers as decimals write the id 71 as 71.0. */
function withoutPointZero(ids: RawCell[]): RawCell[] {
  if (!ids.every((id) => id === null || /^\d+\.0$/.test(cellText(id)))) return ids;
  return ids.map((id) => id && cellText(id).slice(0, -2));
}

/** Spellings that no case uses, such as the column's name, and the codes for missing become null. */
export function surveyColumn(
  name: string,
  { spellings: written, codes }: RawColumn,
  missing: readonly string[],
  chosen?: ColumnType,
): Survey {
  const counts = new Int32Array(written.length);
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++;
  const isMissingCode = missingCodeTest(missing);
  let filled = 0;
  const used = written.map((cell, index) => {
    if (cell === null || counts[index] === 0 || isMissingCode(cell)) return null;
    filled += counts[index];
    return cell;
  });
  const spellings = isIdName(name) ? withoutPointZero(used) : used;
  return {
    name,
    spellings,
    codes,
    counts,
    filled,
    chosen,
    figures: figuresOf(name, spellings, chosen),
  };
}
