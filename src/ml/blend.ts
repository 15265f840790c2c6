/**
 * Log-linear pooling: a class's score is its offset plus each member's log-probability times that
 * member's power. With one member this is temperature scaling, and with two classes Platt scaling.
 */
import { minimise } from '../math/lbfgs.ts';
import { zeros, type DenseMatrix } from '../math/matrix.ts';
import { softmax, sum } from '../math/vectors.ts';

export interface Blend {
  /** One for each member; 0 for one that adds nothing. */
  powers: number[];
  /** One for each class; null for a class with no training case, which gets probability 0. */
  offsets: (number | null)[];
}

/** Added to every probability, so that a forest's unanimous vote is no veto. */
const FLOOR = 0.002;
/** Pulls powers towards equal shares and offsets towards 0, which matters only with few cases. */
const POWER_PULL = 4;
const OFFSET_PULL = 5;
/** A member with less of the total power is not worth fitting. */
const LEAST_SHARE = 0.1;
/** The best member keeps this much power even if it looks useless, so that cases stay ranked. */
const LEAST_POWER = 0.05;

function logsOf({ values }: DenseMatrix): Float64Array {
  return values.map((probability) => Math.log(probability + FLOOR));
}

function pool({ powers, offsets }: Blend, logs: Float64Array[], into: DenseMatrix): DenseMatrix {
  const { columns, values } = into;
  const starts = Float64Array.from(offsets, (offset) => offset ?? -Infinity);
  const scores = new Float64Array(columns);
  for (let first = 0; first < values.length; first += columns) {
    for (let label = 0; label < columns; label++) {
      let score = starts[label];
      for (let member = 0; member < logs.length; member++)
        score += powers[member] * logs[member][first + label];
      scores[label] = score;
    }
    softmax(scores);
    for (let label = 0; label < columns; label++) values[first + label] = scores[label];
  }
  return into;
}

/** `answers` are parallel to the blend's powers. */
export function applyBlend(blend: Blend, answers: DenseMatrix[]): DenseMatrix {
  return pool(blend, answers.map(logsOf), zeros(answers[0].rows, answers[0].columns));
}

function fitPowers(logs: Float64Array[], truth: Int32Array, counts: Int32Array) {
  const members = logs.length;
  const classes = counts.length;
  const centre = new Float64Array(members + classes).fill(1 / members, 0, members);
  const blendAt = (point: Float64Array): Blend => ({
    powers: [...point.subarray(0, members)],
    offsets: Array.from(counts, (count, label) => (count > 0 ? point[members + label] : null)),
  });
  const pooled = zeros(truth.length, classes);
  const objective = (point: Float64Array, gradient: Float64Array) => {
    let loss = 0;
    point.forEach((value, index) => {
      gradient[index] = (index < members ? POWER_PULL : OFFSET_PULL) * (value - centre[index]);
      loss += (gradient[index] * (value - centre[index])) / 2;
    });
    const errors = pool(blendAt(point), logs, pooled).values;
    for (let row = 0, cell = 0; row < truth.length; row++) {
      loss -= Math.log(errors[cell + truth[row]]--);
      for (let label = 0; label < classes; label++, cell++) {
        gradient[members + label] += errors[cell];
        for (let member = 0; member < members; member++)
          gradient[member] += errors[cell] * logs[member][cell];
      }
    }
    return loss;
  };
  const point = centre.slice();
  const tolerance = 0.02 * Math.sqrt(truth.length + 1);
  minimise(objective, point, { tolerance, mostSteps: 50 });
  return { ...blendAt(point), loss: objective(point, centre.slice()) };
}

/**
 * The blend of least log loss on held-out `answers`. The weakest member is dropped while its share is
 * small or negative. With no rows, members share equally. `counts` are the training cases of each class.
 */
export function fitBlend(
  answers: DenseMatrix[],
  truth: Int32Array,
  counts: Int32Array,
): { blend: Blend; loss: number } {
  const logs = answers.map(logsOf);
  const kept = [...logs];
  for (;;) {
    const { powers, offsets, loss } = fitPowers(kept, truth, counts);
    const least = Math.min(...powers);
    if (kept.length > 1 && least < LEAST_SHARE * sum(powers.map(Math.abs))) {
      kept.splice(powers.indexOf(least), 1);
      continue;
    }
    const powerOf = (member: Float64Array) =>
      kept.includes(member) ? Math.max(powers[kept.indexOf(member)], LEAST_POWER) : 0;
    return { blend: { powers: logs.map(powerOf), offsets }, loss };
  }
}
