/** A coded case, read once, with the terms that it teaches by itself. */
import { overlap } from '../../../text/selection.ts';
import type { Span } from '../../../text/tokens.ts';
import type { CodedCase } from './coded-case.ts';
import type { DictionaryIndex } from './dictionary-index.ts';
import { bestMention, isNegatedIn, type Mention } from './mention.ts';
import { Passage, type Line } from './passage.ts';
import { contentOf, newTerm, type Origin, type Term } from './term.ts';
import { DENIAL, isFunctionWord, type Vocabulary } from './vocabulary.ts';

export interface Lesson {
  passage: Passage;
  codes: ReadonlySet<string>;
  rejected: ReadonlySet<string>;
  complete: boolean;
  /** By `keyOf`. */
  terms: Map<string, Term>;
  /** Confirmed codes that came with no words. */
  unmarked: string[];
}

/** In words of meaning. A longer stretch is a passage that holds the term's parts at its two ends. */
const LONGEST_TERM = 6;
/** A text this short is taken to be about its codes and nothing else, like a line of a death certificate. */
const SHORT_TEXT = 12;
const LEAST_DICTIONARY_SHARE = 0.3;

/** Terms that differ only in function words or endings are one. */
export function keyOf({ code, words }: Term): string {
  const kept = words.filter(
    ({ id }, at) => id === DENIAL || !isFunctionWord(id) || at === words.length - 1,
  );
  return `${code} ${kept.map(({ id }) => id).join(' ')}`;
}

export function termAt(passage: Passage, code: string, places: number[], origin: Origin): Term {
  const { text, starts, ends, words } = passage;
  const parts = places.map((at, index) => {
    const previous = places[index - 1];
    if (previous === at - 1) return text.slice(ends[previous], ends[at]);
    return `${index > 0 ? ' … ' : ''}${text.slice(starts[at], ends[at])}`;
  });
  const placed = places.map((at) => words[at]);
  return newTerm(code, parts.join('').replaceAll(/\s+/g, ' '), placed, origin);
}

const positionsIn = ({ from, to }: Line) => Array.from({ length: to - from }, (_, at) => from + at);

function wordsUnder({ starts, ends }: Passage, { start, end }: Span): Line {
  const from = ends.findIndex((wordEnd) => wordEnd > start);
  const to = starts.findLastIndex((wordStart) => wordStart < end) + 1;
  return from < 0 || to < from ? { from: 0, to: 0 } : { from, to };
}

function stretchTerms(passage: Passage, code: string, stretch: Line, origin: Origin): Term[] {
  const places = positionsIn(stretch);
  const content = places.filter((at) => !isFunctionWord(passage.words[at].id));
  const terms: Term[] = [];
  if (content.length > 0 && content.length <= (origin === 'marked' ? LONGEST_TERM : SHORT_TEXT))
    terms.push(termAt(passage, code, places, origin));
  if (content.length > 2 && origin === 'marked')
    terms.push(termAt(passage, code, [content[0], content.at(-1)!], 'ends'));
  return terms;
}

function markedTerms(passage: Passage, code: string, span: Span): Term[] {
  const stretch = wordsUnder(passage, span);
  const length = contentOf(passage.words.slice(stretch.from, stretch.to)).length;
  // A short form and its long form teach each other.
  const twins = passage.shortForms.flatMap(({ short, long }) => {
    const [shortWords, longWords] = [wordsUnder(passage, short), wordsUnder(passage, long)];
    const longIds = contentOf(passage.words.slice(longWords.from, longWords.to));
    const isLongForm =
      length === longIds.length &&
      longIds.every((word) => passage.words.slice(stretch.from, stretch.to).includes(word));
    return isLongForm ? [shortWords] : length === 1 && overlap(span, short) ? [longWords] : [];
  });
  return [stretch, ...twins].flatMap((words) => stretchTerms(passage, code, words, 'marked'));
}

/** The words of the text that come nearest to one of the code's terms in the dictionary. */
function echoedTerms(passage: Passage, code: string, { termsOf, rarity }: DictionaryIndex): Term[] {
  const merit = ({ weight, share, gaps }: Mention) => (weight * share) / (1 + 0.1 * gaps);
  let best: Mention | undefined;
  for (const term of termsOf.get(code) ?? []) {
    for (const { id } of contentOf(term.words)) {
      for (const line of new Set(passage.places.get(id)?.map((at) => passage.lineOf(at)))) {
        const mention = bestMention(passage, line, term, id, rarity);
        if (!mention || mention.share < LEAST_DICTIONARY_SHARE || mention.content === 0) continue;
        if ((!best || merit(mention) > merit(best)) && !isNegatedIn(passage, mention))
          best = mention;
      }
    }
  }
  if (!best) return [];
  const places = positionsIn({ from: best.first, to: best.last + 1 }).filter((at) => best.has(at));
  return [termAt(passage, code, places, 'guessed')];
}

/** With one code a line is its term; with several, each part between commas may be a term for any. */
function shortTextTerms(passage: Passage, code: string, codeCount: number): Term[] {
  if (contentOf(passage.words).length > SHORT_TEXT * Math.min(codeCount, 2)) return [];
  const parts = passage.lines.flatMap((line) => {
    if (codeCount === 1) return [line];
    const opens = positionsIn(line).filter(
      (at) => at === line.from || passage.pausesBetween(at - 1, at) > 0,
    );
    return opens.map((from, at) => ({ from, to: opens[at + 1] ?? line.to }));
  });
  return parts.flatMap((part) => stretchTerms(passage, code, part, 'guessed'));
}

export function lessonOf(
  { text, codes: confirmed, spans = [], rejected = [], complete }: CodedCase,
  vocabulary: Vocabulary,
  dictionary: DictionaryIndex,
): Lesson {
  const passage = new Passage(text, vocabulary.language, vocabulary.enter);
  const codes = new Set(confirmed);
  const marked = spans
    .filter(({ code }) => codes.has(code))
    .flatMap((span) => markedTerms(passage, span.code, span));
  const unmarked = [...codes].filter((code) => !marked.some((term) => term.code === code));
  const guessed = unmarked.flatMap((code) => [
    ...echoedTerms(passage, code, dictionary),
    ...shortTextTerms(passage, code, codes.size),
  ]);
  const terms = [...guessed, ...marked].sort(
    (a, b) => Number(a.origin === 'marked') - Number(b.origin === 'marked'),
  );
  return {
    passage,
    codes,
    rejected: new Set(rejected),
    complete,
    terms: new Map(terms.map((term) => [keyOf(term), term])),
    unmarked,
  };
}
