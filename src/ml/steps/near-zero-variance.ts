import { keepColumns, mapColumns } from '../../math/columns.ts';
import type { Step } from '../step.ts';

const MOST_RATIO = 95 / 5;
const FEW_DISTINCT = 0.1;

function varies(filled: Float64Array, zeroCount: number): boolean {
  const runs = zeroCount > 0 ? [zeroCount] : [];
  filled.sort();
  for (let first = 0, end = 1; end <= filled.length; end++) {
    if (end < filled.length && filled[end] === filled[first]) continue;
    runs.push(end - first);
    first = end;
  }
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
