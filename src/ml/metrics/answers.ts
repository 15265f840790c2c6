/** Figures for answers that a fixed model gave, as opposed to the folds of an evaluation. */
import { trivialBaseline } from './baseline.ts';
import { proportion, type Proportion } from './estimate.ts';
import type { Figure } from './figure.ts';

/** Parallel arrays; `truth` and `predicted` are positions in `classes`. */
export interface Answers {
  classes: string[];
  truth: Int32Array;
  predicted: Int32Array;
  units: Int32Array;
}

export interface Accuracy {
  right: Proportion;
  /** What always guessing the largest class of these cases gives. */
  baseline: Figure;
  largestClass: string;
}

export interface AnswerScores extends Accuracy {
  classes: { name: string; recall: Proportion; precision: Proportion }[];
}

/** Among the cases that `isCounted` picks, or among all. */
export function accuracyOf(
  { classes, truth, predicted, units }: Answers,
  seed: number,
  isCounted: (position: number) => boolean = () => true,
): Accuracy {
  const isRight = (position: number) => truth[position] === predicted[position];
  const counted = truth.filter((_, position) => isCounted(position));
  const { accuracy, label } = trivialBaseline(counted, classes.length);
  return {
    right: proportion({ units, seed }, isCounted, isRight, 'No case was scored.'),
    baseline: accuracy,
    largestClass: classes[label],
  };
}

export function scoreAnswers(answers: Answers, seed: number): AnswerScores {
  const { classes, truth, predicted, units } = answers;
  const scored = { units, seed };
  return {
    ...accuracyOf(answers, seed),
    classes: classes.map((name, label) => {
      const isMember = (position: number) => truth[position] === label;
      const isChosen = (position: number) => predicted[position] === label;
      return {
        name,
        recall: proportion(scored, isMember, isChosen, 'No scored case is of this class.'),
        precision: proportion(scored, isChosen, isMember, 'The model never chose this class.'),
      };
    }),
  };
}
