/** A table with more columns has more ways to seem odd, so its claims would crowd out the others'. */
import { columnOf, type DenseMatrix } from '../../../math/matrix.ts';
import { quantile } from '../../../math/quantile.ts';

/** The field that numbers each row's table, when several are ranked together. No file has such a column. */
export const TABLE_FIELD = '';

const LEVELLED_AT = 0.9;
const FEWEST_ROWS = 30;

/** What is taken from a score, by the value in the table's `column`. */
export interface TableShifts {
  column: number;
  shifts: Map<number, number>;
}

/** They give every table the same share of the top tenth. */
export function fitShifts(
  features: DenseMatrix,
  column: number,
  scores: Float64Array,
): TableShifts {
  const tables = column < 0 ? new Float64Array() : columnOf(features, column);
  const levelOf = (some: Float64Array) => quantile(some.toSorted(), LEVELLED_AT);
  const shifts = new Map<number, number>();
  for (const table of new Set(tables)) {
    const own = scores.filter((_, row) => tables[row] === table);
    if (own.length >= FEWEST_ROWS) shifts.set(table, levelOf(own) - levelOf(scores));
  }
  return { column, shifts };
}

export function shifted(
  scores: Float64Array,
  features: DenseMatrix,
  { column, shifts }: TableShifts,
) {
  if (column < 0) return scores;
  const tables = columnOf(features, column);
  return scores.map((score, row) => score - (shifts.get(tables[row]) ?? 0));
}
