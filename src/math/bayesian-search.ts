/** Bayesian optimisation: a Gaussian process of the scores so far picks each trial by expected improvement. */
import { factorise, halfLogDeterminant, whiten } from './covariance.ts';
import { fromRows } from './matrix.ts';
import { seededRandom, shuffle, type Random } from './random.ts';
import { argmax, mean, range } from './vectors.ts';

/** Of these, each trial uses the pair that makes the scores so far likeliest. */
const LENGTH_SCALES = [0.15, 0.3, 0.6, 1.2, 2.4];
const NOISES = [1e-4, 0.01, 0.1];
const CANDIDATES = 400;
/** Half of the candidates lie this near to the best point. */
const NEARBY = 0.15;

const dot = (a: Float64Array, b: Float64Array) =>
  a.reduce((total, value, index) => total + value * b[index], 0);

/** The Matérn kernel with ν = 5/2. */
function kernel(a: Float64Array, b: Float64Array, scale: number): number {
  const squares = a.reduce((total, value, side) => total + (value - b[side]) ** 2, 0);
  const reach = Math.sqrt(5 * squares) / scale;
  return (1 + reach + reach ** 2 / 3) * Math.exp(-reach);
}

/** A process of mean 0 and variance 1, given `scores` at `points`. */
export function gaussianProcess(
  points: Float64Array[],
  scores: number[],
  scale: number,
  noise: number,
) {
  const factor = factorise(
    fromRows(points.map((a) => points.map((b) => kernel(a, b, scale) + (a === b ? noise : 0)))),
  );
  const whitened = Float64Array.from(scores);
  whiten(factor, whitened);
  return {
    logLikelihood: -dot(whitened, whitened) / 2 - halfLogDeterminant(factor),
    at(point: Float64Array) {
      const links = Float64Array.from(points, (known) => kernel(point, known, scale));
      whiten(factor, links);
      return {
        mean: dot(links, whitened),
        spread: Math.sqrt(Math.max(1 - dot(links, links), 1e-12)),
      };
    },
  };
}

/** The mean of max(x, 0) for a normal x. The tail is by Abramowitz and Stegun 26.2.17. */
export function expectedImprovement(gain: number, spread: number): number {
  const z = gain / spread;
  const density = Math.exp(-(z ** 2) / 2) / Math.sqrt(2 * Math.PI);
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const terms = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153];
  const tail = density * terms.reduce((total, term) => (total + term) * t, 0);
  return gain * (z < 0 ? tail : 1 - tail) + spread * density;
}

function latinHypercube(count: number, dimensions: number, random: Random): Float64Array[] {
  const sides = Array.from({ length: dimensions }, () => shuffle(range(count), random));
  return Array.from({ length: count }, (_, point) =>
    Float64Array.from(sides, (strata) => (strata[point] + random.float()) / count),
  );
}

function nextPoint(points: Float64Array[], scores: number[], random: Random): Float64Array {
  const centre = mean(scores);
  const spread = Math.sqrt(mean(scores.map((score) => (score - centre) ** 2))) || 1;
  const standard = scores.map((score) => (score - centre) / spread);
  const processes = LENGTH_SCALES.flatMap((scale) =>
    NOISES.map((noise) => gaussianProcess(points, standard, scale, noise)),
  );
  const likeliest = processes[argmax(processes.map(({ logLikelihood }) => logLikelihood))];
  const best = argmax(scores);
  const candidates = Array.from({ length: CANDIDATES }, (_, index) =>
    points[best].map((value) => {
      if (index % 2 === 0) return random.float();
      return Math.min(Math.max(value + NEARBY * (2 * random.float() - 1), 0), 1);
    }),
  );
  const gains = candidates.map((candidate) => {
    const belief = likeliest.at(candidate);
    return expectedImprovement(belief.mean - standard[best], belief.spread);
  });
  return candidates[argmax(gains)];
}

/** The point of the unit cube with the highest score among `trials`, the first of which are spread evenly. */
export function bayesianSearch(
  score: (point: Float64Array) => number,
  { dimensions, trials, seed }: { dimensions: number; trials: number; seed: number },
): Float64Array {
  const random = seededRandom(seed);
  const opening = Math.min(Math.max(Math.ceil(trials / 2), 2), 2 * dimensions + 2);
  const points = latinHypercube(opening, dimensions, random);
  const scores = points.map(score);
  while (points.length < trials) {
    points.push(nextPoint(points, scores, random));
    scores.push(score(points.at(-1)!));
  }
  return points[argmax(scores)];
}
