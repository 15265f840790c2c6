/** Chooses the features: those of low variance are dropped, then one of each highly similar pair. */
import { columnOf, type DenseMatrix } from '../../../math/matrix.ts';
import { deriveSeed } from '../../../math/random.ts';
import { mean, range } from '../../../math/vectors.ts';
import { ranksOf } from '../../../ml/outliers/percentiles.ts';
import { sampleRows } from '../../../ml/outliers/sample.ts';
import { Refusal } from '../../../refusal.ts';
import { counted, quoted, wholeNumber } from '../../../wording.ts';
import { encodeRows, readRows, workedOut, type Feature, type Fields } from './features.ts';
import { readingsOf, type Dropped } from './field-readings.ts';
import { folded, type Folding } from './shared-features.ts';
import { TABLE_FIELD } from './table-shifts.ts';

const MOST_FIELDS = 1000;
const MOST_SAMPLED = 20_000;
/** Of the sample's matrix, which is posted to a worker after each review. */
const MOST_SAMPLED_CELLS = 1_000_000;
const COMPARED_ROWS = 1000;
/** A yes-or-no feature that varies less than this is the same in about 999 rows of 1,000. */
const LEAST_VARIANCE = 0.001;
const SIMILAR_FROM = 0.95;
/** Values this close, such as 0.3 and 0.1 + 0.2, are one value. */
const ROUNDING = 1e-14;

export interface Prepared {
  /** Of the whole table. */
  rows: number;
  /** Empty when nothing tells the rows apart. They then all get one score, and none is flagged. */
  features: Feature[];
  dropped: Dropped[];
  /** Rows drawn at random, in rising order, and their features. Every model is fitted to these. */
  sampleRows: Int32Array;
  sample: DenseMatrix;
  folding: Folding | null;
  seed: number;
}

function momentsOf(values: Float64Array): { centre: number; spread: number } {
  const centre = mean(values);
  let squares = 0;
  let isConstant = true;
  for (let row = 0; row < values.length; row++) {
    squares += (values[row] - centre) * (values[row] - centre);
    isConstant &&= Math.abs(values[row] - values[0]) <= ROUNDING * Math.abs(values[0]);
  }
  return { centre, spread: isConstant ? 0 : Math.sqrt(squares / values.length) };
}

/** A number that varies at all is kept, since one odd amount is just what is sought. */
function lowVariance({ kind, centre, spread }: Feature, rows: number): string | null {
  if (spread === 0) return 'It is the same in every row.';
  if (kind === 'value' || kind === 'rarity' || spread ** 2 >= LEAST_VARIANCE) return null;
  const others = Math.min(centre, 1 - centre) * rows;
  return `It is the same in all but ${wholeNumber(others)} of ${counted(rows, 'row')}.`;
}

function standardised(values: Float64Array): Float64Array {
  const { centre, spread } = momentsOf(values);
  return values.map((value) => (value - centre) / (spread || 1));
}

function correlation(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let row = 0; row < a.length; row++) total += a[row] * b[row];
  return total / a.length;
}

/** No row breaks the relation. One that did, such as a payment above its bill, needs both features to show. */
function agreeThroughout(pair: Feature[], sign: number, table: Fields): boolean {
  const { values, rows } = encodeRows(pair, table, range(table.rows));
  const gaps = new Float64Array(rows).map((_, row) => values[2 * row] - sign * values[2 * row + 1]);
  const limit = Math.max(0.25, 6 * momentsOf(gaps).spread);
  return gaps.every((gap) => Math.abs(gap) <= limit);
}

/** The earlier of a pair stays. Values and ranks must both agree, since one extreme row can carry the values. */
function withoutSimilar(features: Feature[], table: Fields, seed: number, dropped: Dropped[]) {
  const rows = sampleRows(table.rows, COMPARED_ROWS, seed);
  const kept: { feature: Feature; values: Float64Array; ranks: Float64Array }[] = [];
  for (const feature of features) {
    const values = standardised(encodeRows([feature], table, rows).values);
    const ranks = standardised(ranksOf(values));
    const twin = kept.find((other) => {
      if (other.feature.field === TABLE_FIELD) return false;
      const likeness = correlation(values, other.values);
      return (
        Math.min(Math.abs(likeness), Math.abs(correlation(ranks, other.ranks))) >= SIMILAR_FROM &&
        agreeThroughout([feature, other.feature], Math.sign(likeness), table)
      );
    });
    if (!twin) {
      kept.push({ feature, values, ranks });
      continue;
    }
    const likeness = correlation(values, twin.values).toFixed(2);
    const reason = `It says nearly the same as ${quoted(twin.feature.name)} (correlation ${likeness}).`;
    dropped.push({ name: feature.name, field: feature.field, why: 'similar', reason });
  }
  return kept.map(({ feature }) => feature);
}

function foldingOf(sample: DenseMatrix, isOwn: boolean[]): Folding | null {
  if (!isOwn.includes(true) || !isOwn.includes(false)) return null;
  const unscaled = folded(sample, { isOwn, centre: 0, spread: 1 });
  const { centre, spread } = momentsOf(columnOf(unscaled, unscaled.columns - 1));
  return { isOwn, centre, spread: spread || 1 };
}

/** Every column is a candidate, and no two may share a name. The `shared` ones describe many rows at once. */
export function prepare(table: Fields, seed: number, shared: readonly string[] = []): Prepared {
  const { rows, columns } = table;
  if (rows === 0) throw new Refusal('There are no rows to rank. Choose a table that has some.');
  if (columns.length > MOST_FIELDS) {
    throw new Refusal(
      `There are ${counted(columns.length, 'field')}, and the limit is ${wholeNumber(MOST_FIELDS)}. Choose fewer.`,
    );
  }
  const all = range(rows);
  const some = sampleRows(rows, MOST_SAMPLED, deriveSeed(seed, 'medians'));
  const varied: Feature[] = [];
  const dropped: Dropped[] = [];
  for (const given of columns) {
    const column = given.type === 'worked-out' ? workedOut(given, all) : given;
    const field = column.name;
    const readings = readingsOf(column, some);
    if (!Array.isArray(readings)) {
      dropped.push({ name: field, field, ...readings });
      continue;
    }
    for (const reading of readings) {
      const feature = { ...reading, field, ...momentsOf(readRows(reading, column, all)) };
      const reason = lowVariance(feature, rows);
      if (reason) dropped.push({ name: feature.name, field, why: 'low-variance', reason });
      else varied.push(feature);
    }
  }
  const features = withoutSimilar(varied, table, deriveSeed(seed, 'pairs'), dropped);
  const most = Math.min(MOST_SAMPLED, Math.max(2000, MOST_SAMPLED_CELLS / features.length));
  const drawn = sampleRows(rows, Math.floor(most), deriveSeed(seed, 'sample'));
  const sample = encodeRows(features, table, drawn);
  const folding = foldingOf(
    sample,
    features.map(({ field }) => !shared.includes(field)),
  );
  return { rows, features, dropped, sampleRows: drawn, sample, folding, seed };
}
