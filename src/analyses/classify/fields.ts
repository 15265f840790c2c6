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
import type { CaseInputs } from './inputs.ts';

/** Rarer levels share the all-zero row, which keeps an id column from swamping the table. */
const MOST_LEVELS = 100;

/** With more columns than this for each field, the matrix is sparse. */
const SPARSE_FROM = 4;

interface NumberEncoding {
  name: string;
  mean: number;
  flagsMissing: boolean;
}
interface LevelEncoding {
  name: string;
  levels: (string | null)[];
}
/** How one field becomes columns. */
type Encoding = NumberEncoding | LevelEncoding;

function fitNumbers(name: string, values: Float64Array, rows: Int32Array): Encoding {
  let total = 0;
  let known = 0;
  for (let index = 0; index < rows.length; index++) {
    const value = values[rows[index]];
    if (Number.isNaN(value)) continue;
    total += value;
    known++;
  }
  return { name, mean: known > 0 ? total / known : 0, flagsMissing: known < rows.length };
}

/** The commonest levels; of equally common ones, those that the training cases show first. */
function fitLevels({ name, levels, codes }: CategoryColumn, rows: Int32Array): Encoding {
  const counts = new Int32Array(levels.length + 1);
  const seen: number[] = [];
  for (let index = 0; index < rows.length; index++) {
    if (counts[codes[rows[index]] + 1]++ === 0) seen.push(codes[rows[index]]);
  }
  const commonest = seen.sort((a, b) => counts[b + 1] - counts[a + 1]).slice(0, MOST_LEVELS);
  return { name, levels: commonest.map((code) => (code < 0 ? null : levels[code])) };
}

function namesOf(encoding: Encoding): string[] {
  const { name } = encoding;
  if ('levels' in encoding) return encoding.levels.map((level) => `${name}: ${level ?? 'missing'}`);
  return encoding.flagsMissing ? [name, `${name}: missing`] : [name];
}

/** Writes a field into `slot` of each row, and a flag for missing values into the next. */
function writeNumbers(
  { mean, flagsMissing }: NumberEncoding,
  column: Column,
  rows: Int32Array,
  { values, columns }: DenseMatrix,
  slot: number,
): void {
  if (column.type !== 'number' && column.type !== 'date') {
    throw new Refusal(
      `The model learned ${quoted(column.name)} as numbers. Import that field as numbers.`,
    );
  }
  const source = column.values;
  for (let index = 0, cell = slot; index < rows.length; index++, cell += columns) {
    const value = source[rows[index]];
    const isMissing = Number.isNaN(value);
    values[cell] = isMissing ? mean : value;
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
  for (let cell = 0; cell < indices.length; cell += matrix.columns) indices.set(slotColumns, cell);
  encodings.forEach((encoding, field) => {
    const column = columnNamed({ columns }, encoding.name);
    if ('levels' in encoding) writeLevels(encoding, column, rows, matrix, slots[field], indices);
    else writeNumbers(encoding, column, rows, matrix, slots[field]);
  });
  if (!hasLevels) return matrix;
  const starts = range(rows.length + 1).map((row) => row * matrix.columns);
  const sparse = { ...matrix, layout: 'sparse', columns: width, starts, indices } as const;
  return width > SPARSE_FROM * matrix.columns ? sparse : toDense(sparse);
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
 * column for each level seen in training. `without` holds field names.
 */
export function openFields(
  { fields = [] }: CaseInputs,
  { without = [] }: Predictor,
): Featuriser<Encoding[]> {
  const columns = fields
    .filter(({ name }) => !without.includes(name))
    .map((column) => (column.type === 'text' ? toCategory(column) : column));
  if (columns.length === 0)
    throw new Refusal('These cases have no fields to learn from. Choose other predictors.');
  const counts = countTable(columns);
  const isAsGiven = (encoding: Encoding, field: number) =>
    'mean' in encoding && !encoding.flagsMissing && encoding.name === columns[field].name;
  return {
    fit: (rows) =>
      columns.map((column) =>
        column.type === 'category'
          ? fitLevels(column, rows)
          : fitNumbers(column.name, column.values, rows),
      ),
    names: (encodings) => encodings.flatMap(namesOf),
    transform: (encodings, rows) =>
      counts?.columns === encodings.length && encodings.every(isAsGiven)
        ? takeRows(counts, rows)
        : encode(encodings, columns, rows),
  };
}
