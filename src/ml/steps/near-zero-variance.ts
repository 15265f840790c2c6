import { keepColumns, mapColumns } from '../../math/columns.ts';
import type { Step } from '../step.ts';

const MOST_RATIO = 95 / 5;
const FEW_DISTINCT = 0.1;

/** Where the run of equal values from `first` ends. */
function runEnd(values: Float64Array, first: number): number {
  let end = first + 1;
  while (end < values.length && values[end] === values[first]) end++;
  return end;
}

function varies(filled: Float64Array, zeroCount: number): boolean {
  const runs = zeroCount > 0 ? [zeroCount] : [];
  if (runEnd(filled, 0) < filled.length) filled.sort();
  for (let first = 0; first < filled.length; first += runs[runs.length - 1])
    runs.push(runEnd(filled, first) - first);
  if (runs.length < 2) return false;
  if (runs.length > FEW_DISTINCT * (filled.length + zeroCount)) return true;
  const [commonest, second] = runs.sort((a, b) => b - a);
  return commonest / second <= MOST_RATIO;
}

/**
 * Drops a column by the rule of caret and tidymodels: it is constant, or its commonest value is over 19
 * times as common as the next and at most a tenth of its values differ.
 */
const nearZeroVariance: Step<Uint8Array> = {
  name: 'near-zero-variance',
  fit: ({ features }) => Uint8Array.from(mapColumns(features, varies), Number),
  apply: keepColumns,
};

export default nearZeroVariance;
