import { Refusal } from '../../refusal.ts';

export interface Fold {
  name: string;
  repeat: number;
  /** In rising order. */
  test: Int32Array;
  /** Absent when all other cases train, which keeps leave-one-out linear in memory. */
  train?: Int32Array;
}

export function trainingRows({ test, train }: Fold, cases: number): Int32Array {
  if (train) return train;
  const rows = new Int32Array(cases - test.length);
  for (let row = 0, skipped = 0; row < cases; row++) {
    if (skipped < test.length && test[skipped] === row) skipped++;
    else rows[row - skipped] = row;
  }
  return rows;
}

/** The rows of each unit. Refuses when there are too few units to hold one out. */
export function rowsByUnit(units: Int32Array): number[][] {
  const rows: number[][] = [];
  units.forEach((unit, row) => (rows[unit] ??= []).push(row));
  const present = rows.filter(Boolean);
  if (present.length < 2) {
    throw new Refusal(
      'All labelled cases share one unit or one text, so none can be held out. Add other cases.',
    );
  }
  return present;
}
