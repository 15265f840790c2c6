import {
  fromRows,
  takeRows,
  toDense,
  toSparse,
  transpose,
  zeros,
  type DenseMatrix,
  type Matrix,
  type SparseMatrix,
} from '../../math/matrix.ts';
import { range } from '../../math/vectors.ts';
import type { Featuriser } from '../../ml/dataset.ts';
import type { Predictor } from '../../ml/plan.ts';
import { Refusal } from '../../refusal.ts';
import { columnNamed, toCategory, type CategoryColumn, type Column } from '../../table/table.ts';
import { quoted } from '../../wording.ts';
import { categoriesWithin, fillerOf, fitWithin, type MeansWithin } from './fill-within.ts';
import type { CaseInputs } from './inputs.ts';

/** Rarer levels share the all-zero row, which keeps an id column from swamping the table. */
const MOST_LEVELS = 100;

/** With more columns than this for each field, the matrix is sparse. */
const SPARSE_FROM = 2;

interface NumberEncoding {
  name: string;
  mean: number;
  flagsMissing: boolean;
  isEmpty?: boolean;
  /** The means within the categories of another field, which fill a missing value before `mean` does. */
  within?: MeansWithin;
}
interface LevelEncoding {
  name: string;
  levels: (string | null)[];
  /** Training had more levels than are kept. */
  isCut?: boolean;
}
/** How one field becomes columns. */
type Encoding = NumberEncoding | LevelEncoding;

function fitNumbers(name: string, values: Float64Array, rows: Int32Array): NumberEncoding {
  let total = 0;
  let known = 0;
  for (let index = 0; index < rows.length; index++) {
    const value = values[rows[index]];
    if (Number.isNaN(value)) continue;
    total += value;
    known++;
  }
  if (known === 0) return { name, mean: 0, flagsMissing: false, isEmpty: true };
  return { name, mean: total / known, flagsMissing: known < rows.length };
}

/** What `fitNumbers` gives for each column of a table of counts, from its non-zeros alone. */
function fitCounts(columns: Column[], counts: SparseMatrix, rows: Int32Array): NumberEncoding[] {
  const { starts, indices, values } = counts;
  const totals = new Float64Array(columns.length);
  for (let index = 0; index < rows.length; index++) {
    for (let entry = starts[rows[index]], end = starts[rows[index] + 1]; entry < end; entry++)
      totals[indices[entry]] += values[entry];
  }
  return columns.map(({ name }, at) => ({
    name,
    mean: totals[at] / rows.length,
    flagsMissing: false,
  }));
}

/** The commonest levels; of equally common ones, those that the training cases show first. */
function fitLevels({ name, levels, codes }: CategoryColumn, rows: Int32Array): Encoding {
  const counts = new Int32Array(levels.length + 1);
  const seen: number[] = [];
  for (let index = 0; index < rows.length; index++) {
    if (counts[codes[rows[index]] + 1]++ === 0) seen.push(codes[rows[index]]);
  }
  const commonest = seen.sort((a, b) => counts[b + 1] - counts[a + 1]).slice(0, MOST_LEVELS);
  const kept = commonest.map((code) => (code < 0 ? null : levels[code]));
  return { name, levels: kept, ...(seen.length > MOST_LEVELS && { isCut: true }) };
}

function namesOf(encoding: Encoding): string[] {
  const { name } = encoding;
  if ('levels' in encoding) return encoding.levels.map((level) => `${name}: ${level ?? 'missing'}`);
  return encoding.flagsMissing ? [name, `${name}: missing`] : [name];
}

/** Writes a field into `slot` of each row, and a flag for missing values into the next. */
function writeNumbers(
  { flagsMissing, isEmpty }: NumberEncoding,
  column: Column,
  rows: Int32Array,
  { values, columns }: DenseMatrix,
  slot: number,
  fill: (row: number) => number,
): void {
  if (column.type !== 'number' && column.type !== 'date') {
    throw new Refusal(
      `The model learned ${quoted(column.name)} as numbers. Import that field as numbers.`,
    );
  }
  if (isEmpty) return;
  const source = column.values;
  for (let index = 0, cell = slot; index < rows.length; index++, cell += columns) {
    const value = source[rows[index]];
    const isMissing = Number.isNaN(value);
    values[cell] = isMissing ? fill(rows[index]) : value;
    if (isMissing && flagsMissing) values[cell + 1] = 1;
  }
}

/** Writes 1 into `slot` of each row whose level is known, and adds the level's position to `indices`. */
function writeLevels(
  encoding: LevelEncoding,
  column: Column,
  rows: Int32Array,
  { values, columns }: DenseMatrix,
  slot: number,
  indices: Int32Array,
): void {
  const { levels, codes } = toCategory(column);
  const known = new Map(encoding.levels.map((level, position) => [level, position]));
  const positions = [null, ...levels].map((level) => known.get(level) ?? -1);
  for (let index = 0, cell = slot; index < rows.length; index++, cell += columns) {
    const position = positions[codes[rows[index]] + 1];
    if (position < 0) continue;
    values[cell] = 1;
    indices[cell] += position;
  }
}

/**
 * A row has a slot for each value it can hold at once, which is one for all levels of a field. The slots are
 * then the matrix itself, or the entries of a sparse one.
 */
function encode(encodings: Encoding[], columns: Column[], rows: Int32Array): Matrix {
  const slotColumns: number[] = [];
  let width = 0;
  const slots = encodings.map((encoding) => {
    const slot = slotColumns.push(width) - 1;
    if ('mean' in encoding && encoding.flagsMissing) slotColumns.push(width + 1);
    width += namesOf(encoding).length;
    return slot;
  });
  const matrix = zeros(rows.length, slotColumns.length);
  const hasLevels = encodings.some((encoding) => 'levels' in encoding);
  const indices = new Int32Array(hasLevels ? matrix.values.length : 0);
  if (indices.length > 0) indices.set(slotColumns);
  for (let filled = matrix.columns; filled < indices.length; filled *= 2)
    indices.copyWithin(filled, 0, filled);
  encodings.forEach((encoding, field) => {
    const column = columnNamed({ columns }, encoding.name);
    if ('levels' in encoding) writeLevels(encoding, column, rows, matrix, slots[field], indices);
    else
      writeNumbers(
        encoding,
        column,
        rows,
        matrix,
        slots[field],
        fillerOf(encoding.mean, encoding.within, columns),
      );
  });
  if (!hasLevels) return matrix;
  const starts = range(rows.length + 1).map((row) => row * matrix.columns);
  const { values } = matrix;
  const sparse: SparseMatrix = {
    layout: 'sparse',
    rows: rows.length,
    columns: width,
    starts,
    indices,
    values,
  };
  return width > SPARSE_FROM * matrix.columns ? sparse : toDense(sparse);
}

/** A number filled within a category is a fair guess, so it stays filled for every learner. */
function filledColumns(encodings: Encoding[]): number[] {
  const filled: number[] = [];
  let end = 0;
  for (const encoding of encodings) {
    if ('mean' in encoding && encoding.flagsMissing && !encoding.within) filled.push(end);
    end += namesOf(encoding).length;
  }
  return filled;
}

function notesOn(encoding: Encoding): string[] {
  const { name } = encoding;
  if ('mean' in encoding ? encoding.isEmpty : encoding.levels.every((level) => level === null))
    return [
      `${quoted(name)} was empty in all of a model’s training cases, so that model made no use of it.`,
    ];
  if (!('levels' in encoding && encoding.isCut)) return [];
  return [
    `${quoted(name)} has over ${MOST_LEVELS} categories. All but the ${MOST_LEVELS} commonest were treated as one.`,
  ];
}

function unseenIn(encoding: Encoding, columns: Column[], rows: Int32Array): string[] {
  if ('mean' in encoding || encoding.isCut || encoding.levels.every((level) => level === null))
    return [];
  const { levels, codes } = toCategory(columnNamed({ columns }, encoding.name));
  const isNew = [null, ...levels].map((level) => !encoding.levels.includes(level));
  if (!codes.includes(-1)) isNew[0] = false;
  if (!isNew.includes(true)) return [];
  return Array.from(
    rows.filter((row) => isNew[codes[row] + 1]),
    () => encoding.name,
  );
}

/** Fields that are complete numbers and mostly 0, such as counts, look the same in every fold. */
function countTable(columns: Column[]): SparseMatrix | null {
  const lines = columns.flatMap((column) => (column.type === 'number' ? [column.values] : []));
  if (lines.length < columns.length || lines.some((line) => line.includes(NaN))) return null;
  const table = toSparse(fromRows(lines));
  return table.values.length < (table.rows * table.columns) / 3 ? transpose(table) : null;
}

/**
 * Numbers and dates as they are, a missing one as the training mean with a flag; other fields as one
 * column for each level seen in training. `without` holds field names; a field left out may still serve
 * `within`.
 */
export function openFields(
  { fields = [] }: CaseInputs,
  { without = [], within = {} }: Predictor,
): Featuriser<Encoding[]> {
  const all = fields.map((column) => (column.type === 'text' ? toCategory(column) : column));
  const columns = all.filter(({ name }) => !without.includes(name));
  if (columns.length === 0)
    throw new Refusal('These cases have no fields to learn from. Choose other predictors.');
  const counts = countTable(columns);
  const isAsGiven = (encoding: Encoding, field: number) =>
    'mean' in encoding &&
    !encoding.flagsMissing &&
    !encoding.isEmpty &&
    encoding.name === columns[field].name;
  return {
    fit(rows) {
      const categories = categoriesWithin(within, all);
      if (counts && categories.size === 0 && rows.length > 0)
        return fitCounts(columns, counts, rows);
      return columns.map((column) => {
        if (column.type === 'category') return fitLevels(column, rows);
        const encoding = fitNumbers(column.name, column.values, rows);
        const category = categories.get(column);
        return category
          ? { ...encoding, within: fitWithin(column.values, category, rows) }
          : encoding;
      });
    },
    fields: (encodings) =>
      encodings.flatMap((encoding) => namesOf(encoding).map(() => encoding.name)),
    filled: filledColumns,
    notes: (encodings) => encodings.flatMap(notesOn),
    unseen: (encodings, rows) => encodings.flatMap((encoding) => unseenIn(encoding, all, rows)),
    names: (encodings) => encodings.flatMap(namesOf),
    transform: (encodings, rows) =>
      counts?.columns === encodings.length && encodings.every(isAsGiven)
        ? takeRows(counts, rows)
        : encode(encodings, all, rows),
  };
}
