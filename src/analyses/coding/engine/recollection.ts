/** What coded cases say about a mention. */
import { neighbourOf, verdictsOn, type Occurrence, type Verdicts } from './concordance.ts';
import type { Evidence } from './evidence.ts';
import type { Memory } from './memory.ts';
import type { Passage } from './passage.ts';
import { isFunctionWord, type Word } from './vocabulary.ts';

export interface Recollection {
  /** The numbers of the matched words of meaning. */
  matched: number[];
  /** The verdicts on the code where the same words were found; with the same neighbour; in the same form. */
  anywhere: Verdicts;
  beside: Verdicts;
  inForm: Verdicts;
  /** In how many cases the code is confirmed, and its share of the cases most like this one. */
  codeCases: number;
  amongSimilar: number;
  /** The same share for codes that open with the same two characters. */
  blockAmongSimilar: number;
  /** Of the term's missing words: how usual they are in the code's terms, at most. */
  missedUsual: number;
  /** They all come somewhere else in the text, or all have a word nearby that begins like them. */
  isMissedElsewhere: boolean;
  isMissedAlike: boolean;
  /** For how many codes, at least, a nearby word has stood in for each of them. */
  missedInterchanges: number;
  /** Another word of the code's terms is nearby. */
  isSupported: boolean;
  /** How often the text uses the mention's rarest word. */
  uses: number;
  /** How far into the text it comes, from 0 to 1. */
  lateness: number;
  /** How readily its words are behind any code, going by the least ready. */
  codedShare: number;
  /** The code's reliability wherever its rarest word was found. */
  anchorReliability: number;
}

const NEARBY = 6;
const OPENING = 4;

/** The share of confirmations, drawn towards `prior` as by one more case. */
export const reliabilityOf = ({ right, wrong }: Verdicts, prior: number) =>
  (right + prior) / (right + wrong + 1);

export function recollect(
  passage: Passage,
  { mention, negated }: Evidence,
  memory: Memory,
): Recollection {
  const { code, line, first, last } = mention;
  const anchor = passage.ids[mention.anchor];
  const matched: number[] = [];
  const nearby: Word[] = [];
  for (let at = Math.max(line.from, first - NEARBY); at < line.to && at <= last + NEARBY; at++) {
    const id = passage.ids[at];
    if (isFunctionWord(id)) continue;
    if (!mention.has(at)) nearby.push(passage.words[at]);
    else if (!matched.includes(id)) matched.push(id);
  }
  const missed = mention.term.words.filter(
    ({ id }) => !isFunctionWord(id) && !matched.includes(id),
  );
  const isPartial = mention.missed > 0 && missed.length > 0;
  const occurrences = memory.concordance.occurrencesOf(matched);
  const where = (isAlike: (other: Occurrence) => boolean) => verdictsOn(code, occurrences, isAlike);
  const before = neighbourOf(passage, first, -1);
  const after = neighbourOf(passage, last, 1);
  const usual = memory.usualWordsOf(code);
  const similar = memory.concordance.codesOfCasesLike(passage);
  const interchangesOf = ({ id }: Word) =>
    nearby.reduce((most, word) => Math.max(most, memory.interchanges(id, word.id)), 0);
  return {
    matched,
    anywhere: where(
      ({ isTight, isDenied }) => (isTight || mention.gaps > 0) && (negated || !isDenied),
    ),
    beside: where(
      (other) => (before > 0 && other.before === before) || (after > 0 && other.after === after),
    ),
    inForm: where(
      ({ form, isDenied }) => form === passage.words[first].form && (negated || !isDenied),
    ),
    codeCases: memory.casesOf(code),
    amongSimilar: similar.get(code) ?? 0,
    blockAmongSimilar: similar.get(code.slice(0, 2)) ?? 0,
    missedUsual: isPartial ? Math.max(...missed.map(({ id }) => usual.get(id) ?? 0)) : 0,
    isMissedElsewhere: isPartial && missed.every(({ id }) => passage.places.has(id)),
    isMissedAlike:
      isPartial &&
      missed.every(({ form }) =>
        nearby.some(
          (word) => form.length > OPENING && word.form.startsWith(form.slice(0, OPENING)),
        ),
      ),
    missedInterchanges: isPartial ? Math.min(...missed.map(interchangesOf)) : 0,
    codedShare: Math.min(1, ...matched.map((id) => memory.codedShareOf(id))),
    anchorReliability: reliabilityOf(
      verdictsOn(code, memory.concordance.occurrencesOf([anchor]), () => true),
      0,
    ),
    lateness: line.from / passage.ids.length,
    isSupported: nearby.some(({ id }) => usual.has(id) && !matched.includes(id)),
    uses: passage.places.get(anchor)!.length,
  };
}
