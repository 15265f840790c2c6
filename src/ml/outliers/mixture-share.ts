/**
 * The share ν that brings (1 − ν)f₀ + νf₁ closest to the density of all rows in Kullback-Leibler divergence,
 * which is its maximum-likelihood value. All three are Gaussian kernel densities of a forest's votes.
 */
import { sum } from '../../math/vectors.ts';

const POINTS = 51;
/** Of the range of the votes, after the arcsine has evened out their noise. */
const BANDWIDTH = 0.05;
/** In refining f₀ and f₁, all rows together count as this many times the reviewed ones. */
const UNREAD_WEIGHT = 6;
const REFINEMENTS = 30;

/** The kernel around each point of the grid, with what falls past an end shared among the rest. */
const KERNELS = Array.from({ length: POINTS }, (_, centre) => {
  const kernel = new Float64Array(POINTS).map((__, point) =>
    Math.exp(-0.5 * ((point - centre) / (POINTS - 1) / BANDWIDTH) ** 2),
  );
  const total = sum(kernel);
  return kernel.map((height) => height / total);
});

/** The density of votes between 0 and 1, as shares of a grid. */
export function densityOf(votes: ArrayLike<number>): Float64Array {
  const masses = new Float64Array(POINTS);
  for (let row = 0; row < votes.length; row++) {
    const angle = Math.asin(Math.sqrt(votes[row])) / (Math.PI / 2);
    masses[Math.round(angle * (POINTS - 1))]++;
  }
  const total = sum(masses);
  const density = new Float64Array(POINTS);
  KERNELS.forEach((kernel, centre) => {
    const share = masses[centre] / total;
    for (let point = 0; point < POINTS; point++) density[point] += share * kernel[point];
  });
  return density;
}

/** The likelihood is concave in ν, so halving on the sign of its slope finds the top. */
export function likeliestShare(
  all: Float64Array,
  normal: Float64Array,
  unusual: Float64Array,
): number {
  let nu = 0.5;
  for (let step = 0.25; step > 1e-6; step /= 2) {
    let slope = 0;
    for (let point = 0; point < all.length; point++) {
      const gap = unusual[point] - normal[point];
      slope += (all[point] * gap) / (normal[point] + nu * gap);
    }
    nu += slope > 0 ? step : -step;
  }
  return nu;
}

export interface ReviewedClass {
  density: Float64Array;
  count: number;
}

/**
 * A hundred normal reviews say little of the thin upper tail of f₀, on which a small ν depends. So ν
 * alternates with steps of EM in which the unread rows, each divided between the classes, refine both densities.
 */
export function mixtureShare(
  all: Float64Array,
  normal: ReviewedClass,
  unusual: ReviewedClass,
): number {
  const unread = UNREAD_WEIGHT * (normal.count + unusual.count);
  const [f0, f1] = [normal.density.slice(), unusual.density.slice()];
  for (let refinement = 0; refinement < REFINEMENTS; refinement++) {
    const nu = likeliestShare(all, f0, f1);
    for (let point = 0; point < POINTS; point++) {
      const rows = (unread * all[point]) / ((1 - nu) * f0[point] + nu * f1[point]);
      f0[point] =
        (normal.count * normal.density[point] + rows * (1 - nu) * f0[point]) /
        (normal.count + unread * (1 - nu));
      f1[point] =
        (unusual.count * unusual.density[point] + rows * nu * f1[point]) /
        (unusual.count + unread * nu);
    }
  }
  return likeliestShare(all, f0, f1);
}
