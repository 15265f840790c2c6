import { rowOf } from '../../math/matrix.ts';
import { mean } from '../../math/vectors.ts';
import type { Evaluation } from '../evaluate.ts';

export interface Dispute {
  /** The case's row in the dataset. */
  row: number;
  label: number;
  predicted: number;
  /** The held-out probabilities of the two, averaged over repeats. */
  labelProbability: number;
  predictedProbability: number;
}

/**
 * The cases that every repeat got wrong, from the widest lead of the predicted class over the label
 * down. Correcting only these inflates later scores, so changes made from this list must be counted.
 */
export function disputedCases({ labels, passes }: Evaluation): Dispute[] {
  const lead = (dispute: Dispute) => dispute.predictedProbability - dispute.labelProbability;
  return [...passes[0].rows]
    .flatMap((row, position) => {
      const label = labels[row];
      if (passes.some((pass) => pass.predicted[position] === label)) return [];
      const predicted = passes[0].predicted[position];
      const [labelProbability, predictedProbability] = [label, predicted].map((column) =>
        mean(passes.map(({ probabilities }) => rowOf(probabilities, position)[column])),
      );
      return { row, label, predicted, labelProbability, predictedProbability };
    })
    .filter((dispute) => lead(dispute) > 0)
    .sort((a, b) => lead(b) - lead(a));
}
