/** How often each text holds each term. Terms are numbered in an order that no other term affects. */
import { countingSort, deal } from '../../../math/order.ts';
import { gather, range, runningTotals } from '../../../math/vectors.ts';
import { rankStrings, type Corpus } from './corpus.ts';

/** Stems; neighbouring stems, and the opening one; runs of letters within a word. */
export type TermKind = 'words' | 'pairs' | 'letters';

export interface TermCounts {
  size: number;
  /** The term as text that is the same in every corpus. A space marks the edge of a word. */
  keyOf(term: number): string;
  /** Text t holds entries `starts[t]` to `starts[t + 1]`, in rising order of term. */
  starts: Int32Array;
  terms: Int32Array;
  counts: Uint16Array;
}

/** Runs of three and five letters as well triple the work and add little. */
const RUN_LENGTH = 4;
/** Longer strings of letters are codes or noise, and only their beginning is read. */
const LONGEST_WORD = 60;

type Rows = Pick<TermCounts, 'starts' | 'terms' | 'counts'>;

/** Moves the sorted terms from `first` to `last` back to `end`, each once with its count, and returns the new end. */
function foldRepeats({ terms, counts }: Rows, first: number, last: number, end: number): number {
  for (let at = first, previous = -1; at < last; at++) {
    if (terms[at] !== previous) terms[end++] = previous = terms[at];
    if (counts[end - 1] < 0xffff) counts[end - 1]++;
  }
  return end;
}

/** Counts, in place, the terms that each text holds from `edges[text]` to `edges[text + 1]`, in rising order. */
function countSorted(edges: Int32Array, terms: Int32Array): Rows {
  const starts = new Int32Array(edges.length);
  const rows = { starts, terms, counts: new Uint16Array(terms.length) };
  for (let row = 1; row < edges.length; row++)
    starts[row] = foldRepeats(rows, edges[row - 1], edges[row], starts[row - 1]);
  const end = starts[edges.length - 1];
  return { starts, terms: terms.slice(0, end), counts: rows.counts.slice(0, end) };
}

/** Counts terms that come one to a token, given in rising order beside their tokens. Dealing them out sorts every text at once. */
function countTokens({ starts }: Corpus, order: Int32Array, rising: Int32Array): Rows {
  const rowOf = new Int32Array(order.length);
  for (let row = 1; row < starts.length; row++) rowOf.fill(row - 1, starts[row - 1], starts[row]);
  return countSorted(starts, deal(rising, gather(rowOf, order), starts.slice()));
}

/** Words and pairs start from the same order of tokens. */
const stemOrders = new WeakMap<Corpus, { stems: Int32Array; order: Int32Array }>();

/** Each token's stem, and the tokens in order of stem. */
function byStem(corpus: Corpus) {
  if (!stemOrders.has(corpus)) {
    const stems = gather(corpus.stemOf, corpus.tokens);
    stemOrders.set(corpus, {
      stems,
      order: countingSort(range(stems.length), stems, corpus.stems.length),
    });
  }
  return stemOrders.get(corpus)!;
}

function countWords(corpus: Corpus): TermCounts {
  const { stems, order } = byStem(corpus);
  return {
    size: corpus.stems.length,
    keyOf: (term) => corpus.stems[term],
    ...countTokens(corpus, order, gather(stems, order)),
  };
}

/** Numbers pairs that come in rising order, and packs each once at the front of `firsts` and `seconds`. */
function numberPairs(firsts: Int32Array, seconds: Int32Array): Int32Array {
  const terms = new Int32Array(firsts.length);
  for (let index = 1, term = 0; index < terms.length; index++) {
    if (firsts[index] !== firsts[term] || seconds[index] !== seconds[term]) term++;
    firsts[term] = firsts[index];
    seconds[term] = seconds[index];
    terms[index] = term;
  }
  return terms;
}

/** Each token makes a pair with the one before it, and the first token with the text's opening. */
function countPairs(corpus: Corpus): TermCounts {
  const { starts, stems } = corpus;
  const opening = stems.length;
  const { stems: seconds, order: bySecond } = byStem(corpus);
  const firsts = new Int32Array(seconds.length);
  if (firsts.length > 0) firsts.set(seconds.subarray(0, -1), 1);
  for (const start of starts) if (start < firsts.length) firsts[start] = opening;

  const order = countingSort(bySecond, firsts, opening + 1);
  const sorted = [gather(firsts, order), gather(seconds, order)] as const;
  const terms = numberPairs(...sorted);
  const size = (terms.at(-1) ?? -1) + 1;
  const [lefts, rights] = sorted.map((side) => side.slice(0, size));
  return {
    size,
    keyOf: (term) => `${stems.at(lefts[term]) ?? ''} ${stems[rights[term]]}`,
    ...countTokens(corpus, order, terms),
  };
}

/** The runs of four characters in a folded word with a space at either end. */
export function letterRuns(form: string): string[] {
  const characters = [' ', ...Array.from(form).slice(0, LONGEST_WORD), ' '];
  return characters
    .slice(RUN_LENGTH - 1)
    .map((_, start) => characters.slice(start, start + RUN_LENGTH).join(''));
}

function countLetters({ starts, tokens, forms }: Corpus): TermCounts {
  const runs = forms.map(letterRuns);
  const { sorted, ranks } = rankStrings(runs.flat());
  const lengths = new Int32Array(runs.map(({ length }) => length));
  const runStarts = runningTotals(lengths);
  const tokenStarts = runningTotals(gather(lengths, tokens));
  const edges = gather(tokenStarts, starts);
  const terms = new Int32Array(tokenStarts[tokens.length]);
  for (let token = 0, end = 0; token < tokens.length; token++) {
    for (let run = runStarts[tokens[token]]; end < tokenStarts[token + 1]; run++)
      terms[end++] = ranks[run];
  }
  for (let row = 1; row < edges.length; row++) terms.subarray(edges[row - 1], edges[row]).sort();
  return { size: sorted.length, keyOf: (term) => sorted[term], ...countSorted(edges, terms) };
}

export function countTerms(corpus: Corpus, kind: TermKind): TermCounts {
  return { words: countWords, pairs: countPairs, letters: countLetters }[kind](corpus);
}
