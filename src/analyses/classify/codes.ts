import { allocateSparse } from '../../math/matrix.ts';
import type { Featuriser } from '../../ml/dataset.ts';
import type { Predictor } from '../../ml/plan.ts';
import { Refusal } from '../../refusal.ts';
import { categoryOf } from '../../text/icd-codes.ts';
import type { CaseInputs } from './inputs.ts';

const FEWEST_CASES = 2;
const MOST_COLUMNS = 500;

/**
 * A column of 0 or 1 for each three-character category, and for each full code that says more than its
 * category does, among the training cases. A code in `without` takes those under it along.
 */
export function openCodes(
  { codes }: CaseInputs,
  { without = [] }: Predictor,
): Featuriser<string[]> {
  if (!codes) throw new Refusal('These cases have no codes. Code some, or predict from words.');
  const keys = codes.map((ofCase) => {
    const used = ofCase.filter((code) => !without.some((omitted) => code.startsWith(omitted)));
    return [...new Set([...used.map(categoryOf), ...used])];
  });
  return {
    fit(rows) {
      const counts = new Map<string, number>();
      for (const row of rows)
        for (const key of keys[row]) counts.set(key, (counts.get(key) ?? 0) + 1);
      const saysMore = (key: string, count: number) =>
        key === categoryOf(key) || count < counts.get(categoryOf(key))!;
      const kept = [...counts].filter(
        ([key, count]) => count >= FEWEST_CASES && saysMore(key, count),
      );
      if (kept.length === 0) {
        throw new Refusal(
          'No code recurs among the training cases. Code more cases, or predict from something else.',
        );
      }
      return kept
        .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
        .slice(0, MOST_COLUMNS)
        .map(([key]) => key)
        .sort();
    },
    names: (kept) => kept,
    transform(kept, rows) {
      const columnOf = new Map(kept.map((key, column) => [key, column]));
      const found = Array.from(rows, (row) =>
        keys[row].flatMap((key) => columnOf.get(key) ?? []).sort((a, b) => a - b),
      );
      const entries = found.reduce((total, { length }) => total + length, 0);
      const matrix = allocateSparse(rows.length, kept.length, entries);
      found.forEach((columns, row) => {
        matrix.indices.set(columns, matrix.starts[row]);
        matrix.starts[row + 1] = matrix.starts[row] + columns.length;
      });
      matrix.values.fill(1);
      return matrix;
    },
  };
}
