/** How often each text holds each term. Terms are numbered in an order that no other term affects. */
import { countingSort } from '../../../math/order.ts';
import { gather, range } from '../../../math/vectors.ts';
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

/** Sorts and counts each text's terms, which `write` puts into a buffer of the length given for it. */
function countRows(
  rows: number,
  lengthOf: (row: number) => number,
  write: (row: number, buffer: Int32Array) => void,
): Pick<TermCounts, 'starts' | 'terms' | 'counts'> {
  const lengths = new Int32Array(rows).map((_, row) => lengthOf(row));
  const room = lengths.reduce((total, length) => total + length, 0);
  const starts = new Int32Array(rows + 1);
  const terms = new Int32Array(room);
  const counts = new Uint16Array(room);
  let end = 0;
  for (let row = 0; row < rows; row++) {
    const found = terms.subarray(end, end + lengths[row]);
    write(row, found);
    found.sort();
    for (let index = 0, previous = -1; index < found.length; index++) {
      if (found[index] !== previous) terms[end++] = previous = found[index];
      if (counts[end - 1] < 0xffff) counts[end - 1]++;
    }
    starts[row + 1] = end;
  }
  return { starts, terms: terms.slice(0, end), counts: counts.slice(0, end) };
}

/** Counts terms that come one to a token. */
function countTokens({ starts }: Corpus, termOf: Int32Array) {
  return countRows(
    starts.length - 1,
    (row) => starts[row + 1] - starts[row],
    (row, buffer) => buffer.set(termOf.subarray(starts[row], starts[row + 1])),
  );
}

function stemsOfTokens({ tokens, stemOf }: Corpus): Int32Array {
  const stems = new Int32Array(tokens.length);
  for (let token = 0; token < tokens.length; token++) stems[token] = stemOf[tokens[token]];
  return stems;
}

function countWords(corpus: Corpus): TermCounts {
  const { stems } = corpus;
  return {
    size: stems.length,
    keyOf: (term) => stems[term],
    ...countTokens(corpus, stemsOfTokens(corpus)),
  };
}

/** Each token makes a pair with the one before it, and the first token with the text's opening. */
function countPairs(corpus: Corpus): TermCounts {
  const { starts, stems } = corpus;
  const opening = stems.length;
  const seconds = stemsOfTokens(corpus);
  const firsts = new Int32Array(seconds.length);
  if (firsts.length > 0) firsts.set(seconds.subarray(0, -1), 1);
  for (const start of starts) if (start < firsts.length) firsts[start] = opening;

  const order = countingSort(
    countingSort(range(seconds.length), seconds, opening),
    firsts,
    opening + 1,
  );
  const termOf = new Int32Array(order.length);
  const examples: number[] = [];
  for (let index = 0, last = -1; index < order.length; index++) {
    const token = order[index];
    if (last < 0 || firsts[token] !== firsts[last] || seconds[token] !== seconds[last]) {
      examples.push((last = token));
    }
    termOf[token] = examples.length - 1;
  }
  const lefts = gather(firsts, new Int32Array(examples));
  const rights = gather(seconds, new Int32Array(examples));
  // Every fold asks for much the same keys, so each is made once.
  const keys = Array<string | undefined>(examples.length);
  return {
    size: examples.length,
    keyOf: (term) => (keys[term] ??= `${stems[lefts[term]] ?? ''} ${stems[rights[term]]}`),
    ...countTokens(corpus, termOf),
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
  let end = 0;
  const termsOf = runs.map(({ length }) => ranks.subarray(end, (end += length)));
  const formsOf = (row: number) => tokens.subarray(starts[row], starts[row + 1]);
  const counted = countRows(
    starts.length - 1,
    (row) => formsOf(row).reduce((total, form) => total + termsOf[form].length, 0),
    (row, buffer) => {
      let filled = 0;
      for (const form of formsOf(row)) {
        buffer.set(termsOf[form], filled);
        filled += termsOf[form].length;
      }
    },
  );
  return { size: sorted.length, keyOf: (term) => sorted[term], ...counted };
}

export function countTerms(corpus: Corpus, kind: TermKind): TermCounts {
  return { words: countWords, pairs: countPairs, letters: countLetters }[kind](corpus);
}
