import { zeros, type DenseMatrix } from '../../math/matrix.ts';
import type { Featuriser } from '../../ml/dataset.ts';
import type { Predictor } from '../../ml/plan.ts';
import { Refusal } from '../../refusal.ts';
import { columnNamed, toCategory, type CategoryColumn, type Column } from '../../table/table.ts';
import { quoted } from '../../wording.ts';
import type { CaseInputs } from './inputs.ts';

/** Rarer levels share the all-zero row, which keeps an id column from swamping the table. */
const MOST_LEVELS = 100;

/** How one field becomes columns. */
type Encoding =
  | { name: string; mean: number; flagsMissing: boolean }
  | { name: string; levels: (string | null)[] };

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

function fitLevels({ name, levels, codes }: CategoryColumn, rows: Int32Array): Encoding {
  const counts = new Map<number, number>();
  for (const row of rows) counts.set(codes[row], (counts.get(codes[row]) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_LEVELS);
  return { name, levels: commonest.map(([code]) => (code < 0 ? null : levels[code])) };
}

function namesOf(encoding: Encoding): string[] {
  const { name } = encoding;
  if ('levels' in encoding) return encoding.levels.map((level) => `${name}: ${level ?? 'missing'}`);
  return encoding.flagsMissing ? [name, `${name}: missing`] : [name];
}

function encode(
  encoding: Encoding,
  column: Column,
  rows: Int32Array,
  matrix: DenseMatrix,
  first: number,
): void {
  const { values, columns } = matrix;
  if ('levels' in encoding) {
    const { levels, codes } = toCategory(column);
    const positions = new Map(encoding.levels.map((level, position) => [level, position]));
    for (let index = 0; index < rows.length; index++) {
      const code = codes[rows[index]];
      const position = positions.get(code < 0 ? null : levels[code]);
      if (position !== undefined) values[index * columns + first + position] = 1;
    }
    return;
  }
  if (column.type !== 'number' && column.type !== 'date') {
    throw new Refusal(
      `The model learned ${quoted(column.name)} as numbers. Import that field as numbers.`,
    );
  }
  for (let index = 0; index < rows.length; index++) {
    const value = column.values[rows[index]];
    const isMissing = Number.isNaN(value);
    values[index * columns + first] = isMissing ? encoding.mean : value;
    if (isMissing && encoding.flagsMissing) values[index * columns + first + 1] = 1;
  }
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
  return {
    fit: (rows) =>
      columns.map((column) =>
        column.type === 'category'
          ? fitLevels(column, rows)
          : fitNumbers(column.name, column.values, rows),
      ),
    names: (encodings) => encodings.flatMap(namesOf),
    transform(encodings, rows) {
      const matrix = zeros(rows.length, encodings.flatMap(namesOf).length);
      let first = 0;
      for (const encoding of encodings) {
        encode(encoding, columnNamed({ columns }, encoding.name), rows, matrix, first);
        first += namesOf(encoding).length;
      }
      return matrix;
    },
  };
}
