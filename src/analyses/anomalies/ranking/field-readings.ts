/** What can be read from one field, or why nothing can. */
import { isCodeName, isIdName } from '../../../formats/columns/names.ts';
import { quantile } from '../../../math/quantile.ts';
import {
  toCategory,
  type Column,
  type DateColumn,
  type NumberColumn,
} from '../../../table/table.ts';
import type { Reading } from './features.ts';

/** Up to this many levels get a feature each. */
const FEW_LEVELS = 8;
/** With fewer rows than this, values that never repeat are no sign of an identifier. */
const ENOUGH_ROWS = 20;
const SERIAL_NAME = /(^|[^\p{L}])(no|nr|nro|num|number|numero|key|ref|index|row)\.?$|#$/iu;

export interface Dropped {
  /** A field, or one feature of it such as `Amount: missing`. */
  name: string;
  field: string;
  why: 'identifier' | 'empty' | 'low-variance' | 'similar';
  /** One plain sentence. */
  reason: string;
}

type Verdict = (Reading & { name: string })[] | Pick<Dropped, 'why' | 'reason'>;

const EMPTY: Verdict = { why: 'empty', reason: 'It is empty in every row.' };
const IDENTIFIER: Verdict = {
  why: 'identifier',
  reason: 'It is an identifier: it names a row and does not describe it.',
};

/** Whole numbers that never repeat, under a name such as “Claim no” or in an unbroken run. */
function isSerial(name: string, sample: Float64Array, all: Float64Array): boolean {
  if (sample.length < ENOUGH_ROWS) return false;
  if (sample.some((value, at) => !Number.isInteger(value) || value === sample[at - 1]))
    return false;
  const isRun = sample[sample.length - 1] - sample[0] < all.length && !all.includes(NaN);
  return isRun || SERIAL_NAME.test(name);
}

function readNumbers(column: NumberColumn | DateColumn, sample: Int32Array): Verdict {
  const { name, values } = column;
  const some = Float64Array.from(sample, (row) => values[row]).filter(Number.isFinite);
  const known = (some.length > 0 ? some : values.filter(Number.isFinite)).sort();
  if (known.length === 0) return EMPTY;
  if (column.type === 'number' && isSerial(name, known, values)) return IDENTIFIER;
  const value = { kind: 'value', name, fill: quantile(known, 0.5) } as const;
  return values.includes(NaN) ? [value, { kind: 'missing', name: `${name}: missing` }] : [value];
}

function readCategory(column: Column): Verdict {
  const { name, levels, codes } = toCategory(column);
  const tallies = new Int32Array(levels.length + 1);
  for (let row = 0; row < codes.length; row++) tallies[codes[row] + 1]++;
  const present = codes.length - tallies[0];
  if (present === 0) return EMPTY;
  const seen = [null, ...levels]
    .map((level, code) => ({ level, count: tallies[code] }))
    .filter(({ count }) => count > 0);
  if (present >= Math.min(ENOUGH_ROWS, codes.length) && seen.length > Math.max(2, 0.9 * present)) {
    const reason = 'Nearly every row has a value of its own, as with an identifier or free text.';
    return { why: 'identifier', reason };
  }
  if (seen.length > FEW_LEVELS) {
    const rarities = new Map(
      seen.map(({ level, count }) => [level, Math.log(codes.length / count)]),
    );
    return [{ kind: 'rarity', name: `${name}: rarity`, rarities, unseen: Math.log(codes.length) }];
  }
  seen.sort((a, b) => b.count - a.count || String(a.level).localeCompare(String(b.level), 'en'));
  if (seen.length === 1) return [{ kind: 'level', name, level: seen[0].level }];
  // Of two levels, the rarer says it all.
  return (seen.length === 2 ? seen.slice(1) : seen).map(({ level }) => ({
    kind: 'level',
    name: `${name}: ${level ?? 'missing'}`,
    level,
  }));
}

/**
 * A file's whole numbers under the name of an id or a code, as the category that they are. Not for derived
 * columns, where “Different drug code” is a count.
 */
export function withCodesAsLevels(column: Column): Column {
  const isNamed = isIdName(column.name) || isCodeName(column.name);
  return column.type === 'number' &&
    isNamed &&
    !column.values.some((value) => Math.abs(value % 1) > 0)
    ? toCategory(column)
    : column;
}

export function readingsOf(column: Column, sample: Int32Array): Verdict {
  if (column.type === 'number' || column.type === 'date') return readNumbers(column, sample);
  return isIdName(column.name) ? IDENTIFIER : readCategory(column);
}
