import type { Outcomes } from '../dataset.ts';
import { rowsByUnit, type Fold } from './fold.ts';

/** Each unit is tested on a model of all the others. */
export function leaveOneOut({ units }: Outcomes): Fold[] {
  return rowsByUnit(units).map((rows, index) => ({
    name: String(index + 1),
    repeat: 0,
    test: Int32Array.from(rows),
  }));
}
