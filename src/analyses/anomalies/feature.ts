import type { CategoryColumn, NumberColumn } from '../../table/table.ts';

/** Something known of each claim. */
export interface Feature {
  name: string;
  /** The table or the columns that it comes from. */
  from: string;
  column: NumberColumn | CategoryColumn;
  /** Each claim's row in `column`, or −1. A member's value is thus held once for all their claims. */
  via?: Int32Array;
  /** It describes the member or the provider, and not this claim alone. */
  isShared?: boolean;
}

export function numberFeature(
  name: string,
  from: string,
  values: Float64Array,
  via?: Int32Array,
): Feature {
  return { name, from, column: { type: 'number', name, values }, via };
}

/** A number, or the position of a category's level. Missing is NaN. */
export function valueAt({ column, via }: Feature, claim: number): number {
  const row = via ? via[claim] : claim;
  if (row < 0) return NaN;
  if (column.type === 'number') return column.values[row];
  return column.codes[row] < 0 ? NaN : column.codes[row];
}
