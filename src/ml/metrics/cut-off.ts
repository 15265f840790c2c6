import { gather } from '../../math/vectors.ts';
import type { Evaluation } from '../evaluate.ts';
import { proportion, type Proportion } from './estimate.ts';

export interface CutOffFigures {
  /** Of the class's cases, those flagged. */
  sensitivity: Proportion;
  /** Of the other cases, those not flagged. */
  specificity: Proportion;
  /** Of the flagged cases, those of the class. */
  precision: Proportion;
  /** Of the cases not flagged, those outside the class. */
  negativePredictiveValue: Proportion;
}

/** The first pass's figures when a case is flagged as `label` at a probability of `cutOff` or more. */
export function figuresAtCutOff(
  { labels, units, passes: [{ rows, probabilities }] }: Evaluation,
  label: number,
  cutOff: number,
  seed: number,
): CutOffFigures {
  const tested = { units: gather(units, rows), seed };
  const isMember = (position: number) => labels[rows[position]] === label;
  const isFlagged = (position: number) =>
    probabilities.values[position * probabilities.columns + label] >= cutOff;
  const isOther = (position: number) => !isMember(position);
  const isPassed = (position: number) => !isFlagged(position);
  return {
    sensitivity: proportion(tested, isMember, isFlagged, 'No tested case is of this class.'),
    specificity: proportion(tested, isOther, isPassed, 'Every tested case is of this class.'),
    precision: proportion(tested, isFlagged, isMember, 'No case reaches this cut-off.'),
    negativePredictiveValue: proportion(
      tested,
      isPassed,
      isOther,
      'Every case reaches this cut-off.',
    ),
  };
}
