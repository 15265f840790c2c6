/** Where the line between classes is drawn. Moving it changes decisions, never probabilities. */
import type { DenseMatrix } from '../math/matrix.ts';
import { argmax, mean } from '../math/vectors.ts';
import { confusionMatrix, scoresOf } from './metrics/confusion.ts';
import type { Plan } from './plan.ts';

/** 0 decides for the likeliest class; 1 for the class whose probability most exceeds its share. */
const STRENGTHS = Array.from({ length: 16 }, (_, step) => step / 10);
/** Figures are averaged over this many strengths to either side, since a few cases make them jump. */
const SMOOTHING = 2;
/** Where each figure tends to peak. The fewer cases the rarest class has, the nearer the choice stays. */
const USUAL_STRENGTH = { macroF1: 0.5, balancedAccuracy: 1 };
const PULL = 0.2;

/** Each row's class: that of the largest probability, after multiplying by `leanings`. */
export function decide(probabilities: DenseMatrix, leanings: number[] | null): Int32Array {
  const { rows, columns, values } = probabilities;
  const decided = new Int32Array(rows);
  const scores = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    for (let label = 0; label < columns; label++)
      scores[label] = values[row * columns + label] * (leanings?.[label] ?? 1);
    decided[row] = argmax(scores);
  }
  return decided;
}

/**
 * The leanings towards rare classes that give the best `figure` on held-out `probabilities`. Each is the
 * class's count to one negative power, so only one number is learned, however many classes there are.
 */
export function fitLeanings(
  probabilities: DenseMatrix,
  truth: Int32Array,
  counts: Int32Array,
  figure: NonNullable<Plan['cutOff']>,
): number[] {
  const candidates = STRENGTHS.map((strength) =>
    Array.from(counts, (count) => Math.max(count, 1) ** -strength),
  );
  const figures = candidates.map((leanings) => {
    const confusion = confusionMatrix(truth, decide(probabilities, leanings), counts.length);
    return scoresOf(confusion)[figure].value ?? 0;
  });
  const pull = PULL / Math.sqrt(Math.min(...counts.filter(Boolean)));
  const smoothed = STRENGTHS.map(
    (strength, index) =>
      mean(figures.slice(Math.max(index - SMOOTHING, 0), index + SMOOTHING + 1)) -
      pull * (strength - USUAL_STRENGTH[figure]) ** 2,
  );
  return candidates[argmax(smoothed)];
}
