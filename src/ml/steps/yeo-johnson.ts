import { changeColumns, mapColumns } from '../../math/columns.ts';
import type { Step } from '../step.ts';

/** The likelihood is taken over this many equal bins of the logarithms, each at its mean. */
const BINS = 1024;
const MOST_POWER = 5;
/** The power times the largest logarithm stays within this, or large values would round to one number. */
const MOST_EXPONENT = 24;
const PRECISION = 1e-4;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

const signedLog = (value: number) => (value < 0 ? -Math.log1p(-value) : Math.log1p(value));

/** The transform of a value, from its `signedLog`. */
function transformed(log: number, power: number): number {
  const exponent = log < 0 ? power - 2 : power;
  return exponent === 0 ? log : Math.expm1(exponent * log) / exponent;
}

/** The mean `signedLog` and the size of each bin that holds values. Zeros have a bin of their own. */
function binned(filled: Float64Array, zeroCount: number, low: number, high: number) {
  const [first, scale] = [signedLog(low), (BINS - 1) / (signedLog(high) - signedLog(low))];
  const totals = new Float64Array(BINS + 1);
  const counts = new Float64Array(BINS + 1).fill(zeroCount, BINS);
  for (let index = 0; index < filled.length; index++) {
    const log = signedLog(filled[index]);
    const bin = ((log - first) * scale) | 0;
    totals[bin] += log;
    counts[bin]++;
  }
  const logs: number[] = [];
  const sizes: number[] = [];
  for (let bin = 0; bin <= BINS; bin++) {
    if (counts[bin] === 0) continue;
    logs.push(totals[bin] / counts[bin]);
    sizes.push(counts[bin]);
  }
  return { logs, sizes };
}

/** The normal log-likelihood of a mean row, less a constant. */
function likelihood({ logs, sizes }: ReturnType<typeof binned>, power: number): number {
  let [rows, mean, squares, slopes] = [0, 0, 0, 0];
  for (let bin = 0; bin < logs.length; bin++) {
    const gap = transformed(logs[bin], power) - mean;
    const step = (gap * sizes[bin]) / (rows + sizes[bin]);
    squares += rows * gap * step;
    mean += step;
    rows += sizes[bin];
    slopes += sizes[bin] * logs[bin];
  }
  return squares > 0 ? ((power - 1) * slopes) / rows - Math.log(squares) / 2 : -Infinity;
}

/** Golden-section search, which serves since the likelihood has one peak. */
function peakOf(valueAt: (point: number) => number, low: number, high: number): number {
  let best = low + GOLDEN * (high - low);
  let bestValue = valueAt(best);
  // `far` is the end of the wider side of `best`, where the next point goes.
  for (let [far, near] = [low, high]; Math.abs(far - near) > PRECISION;) {
    const point = near + GOLDEN * (far - near);
    const value = valueAt(point);
    if (value > bestValue) [near, best, bestValue] = [best, point, value];
    else [far, near] = [near, point];
  }
  return best;
}

function powerOf(filled: Float64Array, zeroCount: number): number {
  let [low, high] = zeroCount > 0 ? [0, 0] : [Infinity, -Infinity];
  for (let index = 0; index < filled.length; index++) {
    if (filled[index] < low) low = filled[index];
    if (filled[index] > high) high = filled[index];
  }
  let hasThird = zeroCount > 0 && low < 0 && high > 0;
  for (let index = 0; index < filled.length && !hasThird; index++)
    hasThird = filled[index] > low && filled[index] < high;
  if (!hasThird) return 1;
  const bins = binned(filled, zeroCount, low, high);
  const reach = (value: number) => MOST_EXPONENT / Math.log1p(Math.max(value, 0));
  return peakOf(
    (power) => likelihood(bins, power),
    Math.max(-MOST_POWER, -reach(high)),
    Math.min(MOST_POWER, 2 + reach(-low)),
  );
}

/**
 * The power transform of Yeo and Johnson (2000), with each column's power of greatest likelihood from
 * −5 to 5. It leaves 0 as 0, and a column of one or two values as it is. It does not standardise.
 */
const yeoJohnson: Step<number[]> = {
  name: 'yeo-johnson',
  fit: ({ features }) => mapColumns(features, powerOf),
  apply: (powers, features) =>
    changeColumns(
      features,
      powers.map((power) => power !== 1),
      (value, column) => value && transformed(signedLog(value), powers[column]),
    ),
};

export default yeoJohnson;
