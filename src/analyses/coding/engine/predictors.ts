/** The numbers by which each ranking judges a mention. */
import type { Measures } from './candidate.ts';
import type { Evidence } from './evidence.ts';
import { closenessOf, isExact, wordShareOf } from './mention.ts';
import type { Recollection } from './recollection.ts';

export function measuresOf({ mention, chapter }: Evidence): Measures {
  return {
    share: wordShareOf(mention),
    exact: Number(isExact(mention)),
    closeness: closenessOf(mention),
    position: mention.position,
    chapter,
  };
}

/**
 * A constant, then the share of words and the four measures, each scaled to at most 1 in its line,
 * then negation. Like `logisticRow`, it returns how many places it filled.
 */
export function paperRow(evidence: Evidence, row: Float64Array): number {
  const { share, exact, closeness, position, chapter } = measuresOf(evidence);
  const { closest, earliest, negated } = evidence;
  row.set([1, share, exact, closeness / closest, position / earliest, chapter, Number(negated)]);
  return 7;
}

/** The logistic ranker's predictors, in the order of its row, with their weights before any case is coded. */
export const STARTING_WEIGHTS = {
  constant: -6.5,
  share: 3,
  whole: 1.2,
  missed: -0.5,
  exact: 0.5,
  sameForm: 0.7,
  misspelt: -0.3,
  weight: 0.4,
  oneWord: 0,
  gaps: -0.6,
  pauses: -0.4,
  outOfOrder: -0.3,
  coverage: 2,
  chapter: 0,
  negated: -5,
  rival: -0.5,
  container: -0.5,
  repeats: 0.3,
  sibling: 0,
  // Of dictionary terms alone, since coded cases may give several codes for the same words.
  dictionary: 0,
  leads: 1.8,
  behind: -14,
  contested: -1.5,
  heading: 0,
  dictionaryWhole: 0,
  dictionaryCoverage: 1,
  // Of learned terms alone.
  marked: 0.5,
  guessed: 0,
  lessons: 0.2,
  wholeLessons: 0.4,
  markedWhole: 0.5,
  // From the coded cases.
  right: 0.3,
  wrong: -1,
  everWrong: -0.5,
  partlyWrong: 0.3,
  rightBeside: 0.2,
  wrongBeside: -0.3,
  rightInForm: 0.7,
  wrongInForm: -0.7,
  codeCases: -0.3,
  amongSimilar: 0.3,
  blockAmongSimilar: 0,
  missedUsual: -1,
  missedElsewhere: 0.6,
  missedAlike: 1,
  supported: 0.5,
  uses: 0.2,
  missedInterchanges: 0.5,
  lateness: 0,
  codedShare: 0.3,
  anchorReliability: 0.3,
};

const LOGS = Float64Array.from({ length: 256 }, (_, count) => Math.log1p(count));
const logOf = (count: number) => (count < LOGS.length ? LOGS[count] : Math.log1p(count));
const flag = (isTrue: boolean) => (isTrue ? 1 : 0);

/** Written out place by place, as it runs for every mention. Without coded cases the row ends early. */
export function logisticRow(evidence: Evidence, row: Float64Array): number {
  const { mention, recalled } = evidence;
  const whole = flag(mention.missed === 0);
  const dictionary = flag(mention.term.origin === 'dictionary');
  let at = 0;
  row[at++] = 1;
  row[at++] = mention.share;
  row[at++] = whole;
  row[at++] = mention.missed;
  row[at++] = flag(isExact(mention));
  row[at++] = mention.sameForm / mention.found;
  row[at++] = mention.misspelt / mention.content;
  row[at++] = Math.min(mention.weight, 2);
  row[at++] = flag(mention.content === 1);
  row[at++] = logOf(mention.gaps);
  row[at++] = flag(mention.pauses > 0 && !isExact(mention));
  row[at++] = flag(!mention.isInOrder);
  row[at++] = evidence.coverage;
  row[at++] = evidence.chapter;
  row[at++] = flag(evidence.negated);
  row[at++] = evidence.rival;
  row[at++] = evidence.container;
  row[at++] = logOf(evidence.repeats);
  row[at++] = evidence.sibling;
  row[at++] = dictionary;
  row[at++] = dictionary * flag(evidence.leads);
  row[at++] = dictionary * (evidence.leading > 0 ? 1 - evidence.merit / evidence.leading : 0);
  row[at++] = dictionary * flag(evidence.isContested);
  row[at++] = flag(mention.term.isHeading);
  row[at++] = dictionary * whole;
  row[at++] = dictionary * evidence.coverage;
  return recalled ? continueRow(evidence, recalled, row, at) : at;
}

function continueRow({ mention }: Evidence, recalled: Recollection, row: Float64Array, at: number) {
  const { origin, lessons } = mention.term;
  const { anywhere, beside, inForm } = recalled;
  const whole = flag(mention.missed === 0);
  row[at++] = flag(origin === 'marked');
  row[at++] = flag(origin === 'guessed');
  row[at++] = logOf(lessons);
  row[at++] = whole * logOf(lessons);
  row[at++] = whole * flag(origin === 'marked' && mention.gaps === 0);
  row[at++] = logOf(anywhere.right);
  row[at++] = logOf(anywhere.wrong);
  row[at++] = flag(anywhere.wrong > 0);
  row[at++] = (1 - whole) * logOf(anywhere.wrong);
  row[at++] = logOf(beside.right);
  row[at++] = logOf(beside.wrong);
  row[at++] = logOf(inForm.right);
  row[at++] = logOf(inForm.wrong);
  row[at++] = logOf(recalled.codeCases);
  row[at++] = Math.sqrt(recalled.amongSimilar);
  row[at++] = Math.sqrt(recalled.blockAmongSimilar);
  row[at++] = recalled.missedUsual;
  row[at++] = flag(recalled.isMissedElsewhere);
  row[at++] = flag(recalled.isMissedAlike);
  row[at++] = flag(recalled.isSupported);
  row[at++] = logOf(recalled.uses - 1);
  row[at++] = logOf(recalled.missedInterchanges);
  row[at++] = recalled.lateness;
  row[at++] = recalled.codedShare;
  row[at++] = recalled.anchorReliability;
  return at;
}
