/**
 * Agreement between raters on nominal classes. A case may lack some raters' answers; one with fewer than
 * two answers says nothing about agreement, and must be left out by the caller.
 */
import { sum } from '../../math/vectors.ts';
import type { Figure } from '../../ml/metrics/figure.ts';

/** Cases that were answered alike: each rater's class, or −1 for none, and how many such cases there are. */
export interface Pattern {
  answers: number[];
  cases: number;
}

export type Coefficient = (patterns: readonly Pattern[], classCount: number) => Figure;

const NO_CASES: Figure = { value: null, reason: 'No case has two raters’ answers.' };

function beyondChance(observed: number, chance: number): Figure {
  if (Number.isNaN(observed)) return NO_CASES;
  if (chance > 1 - 1e-12)
    return {
      value: null,
      reason: 'Every answer is the same class, so chance alone would agree fully.',
    };
  return { value: (observed - chance) / (1 - chance) };
}

/**
 * The share of agreeing pairs of answers, and each class's share of the answers. Each case weighs the
 * same, or with `byAnswers` as much as it has answers.
 */
function shares(patterns: readonly Pattern[], classCount: number, byAnswers = false) {
  const classes = new Float64Array(classCount);
  let agreeing = 0;
  let total = 0;
  for (const { answers, cases } of patterns) {
    const given = answers.filter((answer) => answer >= 0);
    const weight = byAnswers ? cases * given.length : cases;
    for (const answer of given) {
      const seconders = given.filter((other) => other === answer).length - 1;
      agreeing += (weight * seconders) / (given.length * (given.length - 1));
      classes[answer] += weight / given.length;
    }
    total += weight;
  }
  return { observed: agreeing / total, classes: classes.map((count) => count / total), total };
}

/** Cohen (1960), between two raters by their positions. */
export function cohensKappa(first = 0, second = 1): Coefficient {
  return (patterns, classCount) => {
    const [ofFirst, ofSecond] = [new Float64Array(classCount), new Float64Array(classCount)];
    let agreeing = 0;
    for (const { answers, cases } of patterns) {
      if (answers[first] < 0 || answers[second] < 0) continue;
      ofFirst[answers[first]] += cases;
      ofSecond[answers[second]] += cases;
      if (answers[first] === answers[second]) agreeing += cases;
    }
    const total = sum(ofFirst);
    return beyondChance(
      agreeing / total,
      sum(ofFirst.map((count, label) => count * ofSecond[label])) / total ** 2,
    );
  };
}

/** Fleiss (1971), in Gwet's form for a varying number of raters. */
export const fleissKappa: Coefficient = (patterns, classCount) => {
  const { observed, classes } = shares(patterns, classCount);
  return beyondChance(observed, sum(classes.map((share) => share ** 2)));
};

/** Krippendorff's nominal alpha, in which chance draws two answers without replacement. */
export const krippendorffsAlpha: Coefficient = (patterns, classCount) => {
  const { observed, classes, total } = shares(patterns, classCount, true);
  return beyondChance(
    observed,
    sum(classes.map((share) => (share * (share * total - 1)) / (total - 1))),
  );
};

/** Gwet (2008). It counts every class of the set, also one that nobody chose. */
export const gwetsAc1: Coefficient = (patterns, classCount) => {
  if (classCount < 2) return { value: null, reason: 'The label set has only one class.' };
  const { observed, classes } = shares(patterns, classCount);
  return beyondChance(
    observed,
    sum(classes.map((share) => share * (1 - share))) / (classCount - 1),
  );
};
