/** Naive Bayes weights for a linear model (Wang and Manning 2012), with each output against the rest. */
import { solvePath } from './linear-model.ts';
import type { Penalty, Problem, Solution } from './problem.ts';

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

/** The log of each column's share of the counts inside a class over that outside, with 1 added to each. */
function logRatios(inside: Int32Array, all: Int32Array): Float64Array {
  let insideTotal = 0;
  let outsideTotal = 0;
  for (let column = 0; column < all.length; column++) {
    insideTotal += inside[column] + 1;
    outsideTotal += all[column] - inside[column] + 1;
  }
  const ratios = new Float64Array(all.length);
  for (let column = 0; column < all.length; column++) {
    const odds = (inside[column] + 1) / (all[column] - inside[column] + 1);
    ratios[column] = Math.log((odds * outsideTotal) / insideTotal);
  }
  return ratios;
}

/** As `solvePath`, on columns scaled by each output's ratios. The answers apply to unscaled columns. */
export function solveContrasted(problem: Problem, penalties: Penalty[], seed: number): Solution[] {
  const { outputs } = problem;
  const { columns, indices, values } = problem.features;
  const { byTarget, all } = countPresence(problem);
  const features = { ...problem.features, values: new Float64Array(values.length) };
  const joined = penalties.map(() => ({
    coefficients: new Float32Array((columns + 1) * outputs),
    converged: true,
  }));
  for (let output = 0; output < outputs; output++) {
    const ratios = logRatios(byTarget[output], all);
    const scaled = features.values;
    for (let entry = 0; entry < values.length; entry++)
      scaled[entry] = values[entry] * ratios[indices[entry]];
    const targets = problem.targets.map((target) => (target === output ? 0 : -1));
    solvePath({ ...problem, features, targets, outputs: 1 }, penalties, seed).forEach(
      (solution, index) => {
        const { coefficients } = joined[index];
        joined[index].converged &&= solution.converged;
        for (let column = 0; column <= columns; column++) {
          const ratio = column < columns ? ratios[column] : 1;
          coefficients[column * outputs + output] = ratio * solution.coefficients[column];
        }
      },
    );
  }
  return joined;
}
