/** Naive Bayes weights for a linear model (Wang and Manning 2012), with each output against the rest. */
import type { SparseMatrix } from '../../math/matrix.ts';
import { sum } from '../../math/vectors.ts';
import { solvePath } from './linear-model.ts';
import type { Penalty, Problem, Solution } from './problem.ts';
import type { Coefficients } from './row-kernels.ts';

/** For each column, the rows of each target that hold it. Rows with no target come last. */
function countPresence({
  features: { rows, columns, starts, indices, values },
  targets,
  outputs,
}: Problem) {
  const byTarget = Array.from({ length: outputs + 1 }, () => new Int32Array(columns));
  const all = new Int32Array(columns);
  for (let row = 0; row < rows; row++) {
    const counts = byTarget.at(targets[row])!;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      if (values[entry] === 0) continue;
      counts[indices[entry]]++;
      all[indices[entry]]++;
    }
  }
  return { byTarget, all };
}

/**
 * The log of each column's share of the counts inside a class over that outside, with 1 added to each.
 * `logs[count]` is ln(count + 1).
 */
function logRatios(inside: Int32Array, all: Int32Array, logs: Float64Array): Float64Array {
  const insideTotal = sum(inside);
  const shift = Math.log((sum(all) - insideTotal + all.length) / (insideTotal + all.length));
  const ratios = new Float64Array(all.length);
  for (let column = 0; column < all.length; column++)
    ratios[column] = logs[inside[column]] - logs[all[column] - inside[column]] + shift;
  return ratios;
}

function scaleColumns(
  { indices, values }: SparseMatrix,
  ratios: Float64Array,
  scaled: Float64Array,
) {
  for (let entry = 0; entry < values.length; entry++)
    scaled[entry] = values[entry] * ratios[indices[entry]];
}

/** Writes one output's coefficients among those of all, as they apply to unscaled columns. */
function unscale(own: Coefficients, ratios: Float64Array, output: number, all: Float32Array): void {
  const outputs = all.length / own.length;
  all[ratios.length * outputs + output] = own[ratios.length];
  for (let column = 0; column < ratios.length; column++)
    all[column * outputs + output] = ratios[column] * own[column];
}

/** As `solvePath`, on columns scaled by each output's ratios. The answers apply to unscaled columns. */
export function solveContrasted(problem: Problem, penalties: Penalty[], seed: number): Solution[] {
  const { outputs } = problem;
  const { rows, columns, values } = problem.features;
  const logs = new Float64Array(rows + 1).map((_, count) => Math.log1p(count));
  const { byTarget, all } = countPresence(problem);
  const features = { ...problem.features, values: new Float64Array(values.length) };
  const joined = penalties.map(() => ({
    coefficients: new Float32Array((columns + 1) * outputs),
    converged: true,
  }));
  for (let output = 0; output < outputs; output++) {
    const ratios = logRatios(byTarget[output], all, logs);
    scaleColumns(problem.features, ratios, features.values);
    const targets = problem.targets.map((target) => (target === output ? 0 : -1));
    solvePath({ ...problem, features, targets, outputs: 1 }, penalties, seed).forEach(
      (solution, index) => {
        joined[index].converged &&= solution.converged;
        unscale(solution.coefficients, ratios, output, joined[index].coefficients);
      },
    );
  }
  return joined;
}
