/**
 * Four detectors, one for each way of being unusual: easily set apart (isolation forest), extreme in many
 * columns (COPOD), far from any other rows, and against the relations between columns. Each score becomes
 * the share of rows that reach it, and the shares are joined by their harmonic mean (Wilson 2019), so that
 * one detector's strong finding is not averaged away by three that cannot see it.
 */
import { columnOf, type DenseMatrix } from '../../math/matrix.ts';
import { quantile } from '../../math/quantile.ts';
import { deriveSeed } from '../../math/random.ts';
import { rescale, type Scales } from '../../math/rescale.ts';
import { ellipsoidScores, fitEllipsoid, neighbourScores, type Ellipsoid } from './distances.ts';
import { fitIsolationForest, isolationScores, type IsolationForest } from './isolation-forest.ts';
import { countBelow } from './percentiles.ts';
import { sampleOf } from './sample.ts';
import { fitTails, tailScores, type Tails } from './tails.ts';

const TREES = 100;
const MOST_ROWS = 4096;
/** Fewer landmarks are kept as the columns grow, which holds the time for a row about level. */
const LANDMARK_CELLS = 12_288;
/** The interquartile range of a standard normal. */
const NORMAL_RANGE = 1.349;
/** In standard deviations. It keeps a column of nearly equal quartiles from drowning the rest. */
const LEAST_WIDTH = 0.05;

interface Detectors {
  forest: IsolationForest;
  tails: Tails[];
  /** Distances are measured in these, which outliers cannot inflate as they do a standard deviation. */
  scales: Scales;
  landmarks: DenseMatrix;
  ellipsoid: Ellipsoid;
}

export interface Combined extends Detectors {
  /** Each detector's scores of the fitted rows, in order. */
  usual: Float64Array[];
}

function quartileScales(data: DenseMatrix): Scales {
  const [shifts, widths] = [new Float64Array(data.columns), new Float64Array(data.columns)];
  for (let column = 0; column < data.columns; column++) {
    const sorted = columnOf(data, column).sort();
    const width = (quantile(sorted, 0.75) - quantile(sorted, 0.25)) / NORMAL_RANGE;
    shifts[column] = quantile(sorted, 0.5);
    widths[column] = width > 0 ? Math.max(width, LEAST_WIDTH) : 1;
  }
  return { shifts, widths };
}

function detect(detectors: Detectors, data: DenseMatrix): Float64Array[] {
  const scaled = rescale(detectors.scales, data) as DenseMatrix;
  return [
    isolationScores(detectors.forest, data),
    tailScores(detectors.tails, data),
    neighbourScores(detectors.landmarks, scaled),
    ellipsoidScores(detectors.ellipsoid, scaled),
  ];
}

function join(usual: Float64Array[], detected: Float64Array[]): Float64Array {
  const odds = new Float64Array(detected[0].length);
  usual.forEach((sorted, detector) => {
    const scores = detected[detector];
    const highest = sorted[sorted.length - 1];
    for (let row = 0; row < odds.length; row++) {
      const score = scores[row];
      // Rows beyond all those fitted are told apart by how far beyond they lie.
      const beyond = score > highest ? score / (highest || 1) : 0;
      odds[row] +=
        ((sorted.length + 1) / (sorted.length + 1 - countBelow(sorted, score))) *
        Math.max(1, beyond);
    }
  });
  return odds.map((total) => Math.log10(total / usual.length));
}

/** For columns of unit spread. Returns the fitted rows' scores too. */
export function fitCombined(
  data: DenseMatrix,
  seed: number,
): { model: Combined; scores: Float64Array } {
  const some = sampleOf(data, MOST_ROWS, deriveSeed(seed, 'some'));
  const scales = quartileScales(some);
  const scaled = rescale(scales, some) as DenseMatrix;
  const landmarks = Math.min(512, Math.max(128, LANDMARK_CELLS / data.columns));
  const detectors = {
    forest: fitIsolationForest(data, TREES, deriveSeed(seed, 'forest')),
    tails: fitTails(some),
    scales,
    landmarks: sampleOf(scaled, landmarks, deriveSeed(seed, 'landmarks')),
    ellipsoid: fitEllipsoid(scaled),
  };
  const detected = detect(detectors, data);
  const usual = detected.map((scores) => scores.toSorted());
  return { model: { ...detectors, usual }, scores: join(usual, detected) };
}

/** From 0 up. At 2, the detectors put the row on average as far out as one row in 100. */
export function combinedScores(model: Combined, data: DenseMatrix): Float64Array {
  return join(model.usual, detect(model, data));
}
