/** The numbers by which each ranking judges a mention. */
import type { Measures } from './candidate.ts';
import { closenessOf, fitOf, reliabilityOf, wordShareOf, type Evidence } from './evidence.ts';
import { isExact } from './mention.ts';

export function measuresOf({ mention, chapter }: Evidence): Measures {
  return {
    share: wordShareOf(mention),
    exact: Number(isExact(mention)),
    closeness: closenessOf(mention),
    position: mention.position,
    chapter,
  };
}

export const PAPER_PREDICTORS = 6;

/** A constant, then the share of words and the four measures, each scaled to at most 1 in its line. */
export function paperRow(evidence: Evidence, row: Float64Array): void {
  const { share, exact, closeness, position, chapter } = measuresOf(evidence);
  row.set([1, share, exact, closeness / evidence.closest, position / evidence.earliest, chapter]);
}

/** The logistic ranker's predictors, in the order of its row, with their weights before any case is coded. */
export const STARTING_WEIGHTS = {
  constant: -6,
  share: 2,
  whole: 1.5,
  missed: -1,
  exact: 0.5,
  sameForm: 1,
  misspelt: -0.5,
  weight: 0.5,
  oneWord: 0,
  gaps: -0.7,
  pauses: -0.3,
  outOfOrder: -0.3,
  coverage: 3,
  chapter: 0,
  negated: -3,
  leads: 1.5,
  rival: -1,
  sibling: -1,
  container: -1,
  repeats: 0.3,
  distantSibling: -0.5,
  categoryOnly: 0,
  marked: 0.5,
  ends: 0,
  guessed: 0,
  lessons: 0.3,
  wholeLessons: 0,
  right: 1,
  wrong: -1.5,
  reliability: 0,
  rightBeside: 0.3,
  wrongBeside: -0.3,
  codeCases: 0,
  strength: 0,
};

const LOGS = Float64Array.from({ length: 256 }, (_, count) => Math.log1p(count));
const logOf = (count: number) => (count < LOGS.length ? LOGS[count] : Math.log1p(count));

/** Written out in one function, as it runs for every mention. */
export function logisticRow(evidence: Evidence, row: Float64Array): void {
  const { mention, verdicts, beside } = evidence;
  const { term } = mention;
  const whole = mention.missed === 0 ? 1 : 0;
  let at = 0;
  row[at++] = 1;
  row[at++] = mention.share;
  row[at++] = whole;
  row[at++] = mention.missed;
  row[at++] = isExact(mention) ? 1 : 0;
  row[at++] = mention.sameForm / mention.found;
  row[at++] = mention.misspelt / mention.content;
  row[at++] = Math.min(mention.weight, 2);
  row[at++] = mention.content === 1 ? 1 : 0;
  row[at++] = logOf(mention.gaps);
  row[at++] = mention.pauses > 0 ? 1 : 0;
  row[at++] = mention.isInOrder ? 0 : 1;
  row[at++] = evidence.coverage;
  row[at++] = evidence.chapter;
  row[at++] = evidence.negated ? 1 : 0;
  row[at++] = evidence.leads ? 1 : 0;
  row[at++] = evidence.rival;
  row[at++] = evidence.sibling;
  row[at++] = evidence.container;
  row[at++] = logOf(evidence.repeats);
  row[at++] = evidence.distantSibling;
  row[at++] = term.origin === 'dictionary' && term.code.length === 3 ? 1 : 0;
  row[at++] = term.origin === 'marked' ? 1 : 0;
  row[at++] = term.origin === 'ends' ? 1 : 0;
  row[at++] = term.origin === 'guessed' ? 1 : 0;
  row[at++] = logOf(term.lessons);
  row[at++] = whole * logOf(term.lessons);
  row[at++] = logOf(verdicts.right);
  row[at++] = logOf(verdicts.wrong);
  row[at++] = (reliabilityOf(verdicts, 0.5) - 0.5) * fitOf(mention);
  row[at++] = logOf(beside.right);
  row[at++] = logOf(beside.wrong);
  row[at++] = logOf(evidence.codeCases);
  row[at] = evidence.strength;
}
