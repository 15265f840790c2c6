/** Returns the value at `point` and writes the slope there into `gradient`. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface Search {
  /** The search ends once the gradient's length has fallen to this. */
  tolerance: number;
  mostSteps?: number;
  /** The first step, as a multiple of the gradient, where the curvature is known. Otherwise it has length 1. */
  firstStep?: number;
  /** Each variable's L1 penalty, which is added to the objective. */
  lasso?: Float64Array;
}

/** The steps remembered. Each costs four passes over the variables in every later step. */
const MEMORY = 6;
const SUFFICIENT_DECREASE = 1e-4;
const MOST_HALVINGS = 40;

interface Correction {
  step: Float64Array;
  slopeChange: Float64Array;
  curvature: number;
}

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

/** Adds `factor × added` to `target`, and returns the result's product with `next` in that one pass. */
function addThenDot(target: Float64Array, factor: number, added: Float64Array, next: Float64Array) {
  let total = 0;
  for (let index = 0; index < target.length; index++) {
    total += (target[index] += factor * added[index]) * next[index];
  }
  return total;
}

/** The two-loop recursion: `direction` becomes minus the inverse Hessian's estimate times `slope`. */
function findDirection(direction: Float64Array, slope: Float64Array, history: Correction[]): void {
  for (let index = 0; index < slope.length; index++) direction[index] = -slope[index];
  const newest = history.at(-1);
  if (!newest) return;
  const factors = new Float64Array(history.length);
  let product = dot(direction, newest.step);
  for (let age = history.length - 1; age >= 0; age--) {
    const { slopeChange, curvature } = history[age];
    factors[age] = product / curvature;
    product = addThenDot(
      direction,
      -factors[age],
      slopeChange,
      history[age - 1]?.step ?? slopeChange,
    );
  }
  const scale = newest.curvature / dot(newest.slopeChange, newest.slopeChange);
  for (let index = 0; index < direction.length; index++) direction[index] *= scale;
  product *= scale;
  history.forEach(({ step, curvature }, age) => {
    const next = history[age + 1]?.slopeChange ?? step;
    product = addThenDot(direction, factors[age] - product / curvature, step, next);
  });
}

/** The slope of the penalised objective on its downhill side, or 0 where a variable should stay at 0. */
function lassoSlope(point: Float64Array, gradient: Float64Array, lasso: Float64Array) {
  return gradient.map((slope, index) =>
    point[index] === 0
      ? Math.sign(slope) * Math.max(Math.abs(slope) - lasso[index], 0)
      : slope + Math.sign(point[index]) * lasso[index],
  );
}

/** Stops penalised variables at 0 rather than let them change sign, or leave 0 uphill. */
function keepSigns(
  trial: Float64Array,
  point: Float64Array,
  slope: Float64Array,
  lasso: Float64Array,
) {
  for (let index = 0; index < trial.length; index++) {
    if (lasso[index] > 0 && trial[index] * (point[index] || -slope[index]) <= 0) trial[index] = 0;
  }
}

/**
 * Minimises a smooth convex function by L-BFGS (Nocedal 1980) with a backtracking line search, or with
 * `lasso` by its orthant-wise form (Andrew and Gao 2007). `point` is the start and becomes the answer.
 * Returns false if the steps ran out first.
 */
export function minimise(
  objective: Objective,
  point: Float64Array,
  { tolerance, mostSteps = 1000, firstStep, lasso }: Search,
): boolean {
  const vector = () => new Float64Array(point.length);
  const [gradient, trial, trialGradient, direction] = [vector(), vector(), vector(), vector()];
  const penalised: Objective = (at, slope) =>
    objective(at, slope) + (lasso ? dot(lasso, at.map(Math.abs)) : 0);
  const history: Correction[] = [];
  let value = penalised(point, gradient);

  for (let steps = 0; steps < mostSteps; steps++) {
    const slope = lasso ? lassoSlope(point, gradient, lasso) : gradient;
    const steepness = Math.sqrt(dot(slope, slope));
    if (!(steepness > tolerance)) return true;
    findDirection(direction, slope, history);
    const { step, slopeChange } =
      history.length === MEMORY ? history.shift()! : { step: vector(), slopeChange: vector() };

    let length = history.length > 0 ? 1 : (firstStep ?? 1 / steepness);
    for (let halvings = 0; ; halvings++, length /= 2) {
      // No step lowers the value any more, so it is as low as rounding allows.
      if (halvings === MOST_HALVINGS) return true;
      for (let index = 0; index < point.length; index++) {
        trial[index] = point[index] + length * direction[index];
      }
      if (lasso) keepSigns(trial, point, slope, lasso);
      let expected = 0;
      for (let index = 0; index < point.length; index++) {
        expected += (step[index] = trial[index] - point[index]) * slope[index];
      }
      const trialValue = penalised(trial, trialGradient);
      if (!(trialValue < value + SUFFICIENT_DECREASE * Math.min(expected, 0))) continue;
      value = trialValue;
      break;
    }

    let curvature = 0;
    for (let index = 0; index < point.length; index++) {
      curvature += (slopeChange[index] = trialGradient[index] - gradient[index]) * step[index];
    }
    if (curvature > 0) history.push({ step, slopeChange, curvature });
    point.set(trial);
    gradient.set(trialGradient);
  }
  return false;
}
