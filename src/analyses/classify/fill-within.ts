/** Fills a missing number with the training mean within another field's category. */
import { Refusal } from '../../refusal.ts';
import { columnNamed, toCategory, type CategoryColumn, type Column } from '../../table/table.ts';
import { quoted } from '../../wording.ts';

export interface MeansWithin {
  field: string;
  levels: string[];
  means: number[];
}

/** For each field that is filled within another, that one as categories. */
export function categoriesWithin(within: Record<string, string>, columns: Column[]) {
  const pairs = Object.entries(within).map((names) => {
    const [filled, category] = names.map((name) => columnNamed({ columns }, name));
    if (filled.type !== 'category' && filled !== category)
      return [filled, toCategory(category)] as const;
    throw new Refusal(
      `${quoted(filled.name)} cannot be filled with a mean within ${quoted(category.name)}. Choose a field of numbers, and another of categories.`,
    );
  });
  return new Map<Column, CategoryColumn>(pairs);
}

export function fitWithin(
  values: Float64Array,
  { name, levels, codes }: CategoryColumn,
  rows: Int32Array,
): MeansWithin {
  const known = rows.filter((row) => codes[row] >= 0 && !Number.isNaN(values[row]));
  const totals = new Float64Array(levels.length);
  const counts = new Int32Array(levels.length);
  const seen: number[] = [];
  for (const row of known) {
    totals[codes[row]] += values[row];
    if (counts[codes[row]]++ === 0) seen.push(codes[row]);
  }
  return {
    field: name,
    levels: seen.map((code) => levels[code]),
    means: seen.map((code) => totals[code] / counts[code]),
  };
}

/** What stands in for a row's missing number. */
export function fillerOf(
  mean: number,
  within: MeansWithin | undefined,
  columns: Column[],
): (row: number) => number {
  if (!within) return () => mean;
  const { levels, codes } = toCategory(columnNamed({ columns }, within.field));
  const known = new Map(within.levels.map((level, position) => [level, within.means[position]]));
  const means = [mean, ...levels.map((level) => known.get(level) ?? mean)];
  return (row) => means[codes[row] + 1];
}
