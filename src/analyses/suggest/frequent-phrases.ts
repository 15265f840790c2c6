/** Wordings that recur in the cases and that nobody has tagged: candidates for the codebook. */
import { seededRandom, shuffle } from '../../math/random.ts';
import { functionWordsOf } from '../../text/function-words.ts';
import type { Language } from '../../text/languages.ts';
import { PhraseMatcher } from '../../text/phrase-matcher.ts';
import { remembered } from '../../text/remembered.ts';
import type { Span } from '../../text/tokens.ts';
import { wordKeysFor } from '../../text/word-keys.ts';
import { coverage, read } from './reading.ts';

export interface FrequentPhrase {
  /** As it was first met. */
  phrase: string;
  /** How many of the cases read hold it, in any inflection. */
  cases: number;
}

export interface FrequentPhrases {
  phrases: FrequentPhrase[];
  /** Fewer than were given when they are many: a random sample is read. */
  casesRead: number;
}

interface Count extends FrequentPhrase {
  words: number;
  lastCase: number;
}

const MOST_CHARACTERS = 2_000_000;
const MOST_CHARACTERS_A_CASE = 50_000;
const MOST_WORDS = 4;
const [BREAK, SKIP] = [-1, -2];
/** A phrase gives way to a longer one that accounts for this share of its cases. */
const ABSORBED = 0.75;

interface Word {
  /** Shared by its inflections; or BREAK for a mark or number, or SKIP for a hyphen. */
  number: number;
  isEdge: boolean;
}

function wordNumberer(language: Language): (written: string) => Word {
  const numbers = new Map<string, number>();
  return remembered((written) => {
    if (!/\p{L}/u.test(written)) return { number: written === '-' ? SKIP : BREAK, isEdge: false };
    const keys = wordKeysFor(language)(written);
    const number = numbers.get(keys.find((key) => numbers.has(key)) ?? '') ?? numbers.size;
    for (const key of keys) if (!numbers.has(key)) numbers.set(key, number);
    return {
      number,
      isEdge: written.length > 1 && !keys.some((key) => functionWordsOf(language).has(key)),
    };
  });
}

type Case = { text: string; tags?: readonly Span[] };

function countPhrases(cases: Case[], language: Language): Map<string, Count> {
  const wordOf = wordNumberer(language);
  const counts = new Map<string, Count>();
  cases.forEach(({ text, tags = [] }, index) => {
    const reading = read(text.slice(0, MOST_CHARACTERS_A_CASE));
    const inTag = coverage(reading, tags);
    const words = reading.words.map(wordOf);
    for (const sentence of reading.sentences) {
      for (let from = sentence.from; from < sentence.to; from++) {
        if (!words[from].isEdge) continue;
        for (
          let last = from, length = 0, key = ' ';
          last < sentence.to && length < MOST_WORDS;
          last++
        ) {
          const { number, isEdge } = words[last];
          if (number === BREAK || inTag[last]) break;
          if (number === SKIP) continue;
          key += `${number} `;
          length++;
          if (!isEdge) continue;
          let count = counts.get(key);
          if (!count) {
            const phrase = text.slice(reading.tokens[from].start, reading.tokens[last].end);
            counts.set(key, (count = { phrase, cases: 0, words: length, lastCase: -1 }));
          }
          if (count.lastCase !== index) count.cases++;
          count.lastCase = index;
        }
      }
    }
  });
  return counts;
}

/** The keys of the shorter runs of words within a key. */
function partsOf(key: string): string[] {
  const numbers = key.trim().split(' ');
  return numbers
    .flatMap((_, from) =>
      numbers
        .slice(from)
        .map((__, extra) => ` ${numbers.slice(from, from + extra + 1).join(' ')} `),
    )
    .filter((part) => part !== key);
}

/** As many random cases as `frequentPhrases` reads. */
export function sampleOf<Item extends Case>(cases: readonly Item[]): Item[] {
  let room = MOST_CHARACTERS;
  return shuffle([...cases], seededRandom(1)).filter(
    ({ text }) => (room -= Math.min(text.length, MOST_CHARACTERS_A_CASE)) >= 0,
  );
}

/**
 * Runs of up to four words that stand outside tags in two cases or more, neither open nor close with a
 * function word, and are not among the `known` phrases. Longer and commoner ones come first.
 */
export function frequentPhrases(
  cases: readonly Case[],
  language: Language,
  { known = [], most = 100 }: { known?: Iterable<string>; most?: number } = {},
): FrequentPhrases {
  const sample = sampleOf(cases);
  const counts = countPhrases(sample, language);
  const recurring = [...counts].filter(([, count]) => count.cases > 1);
  const absorbed = new Set(
    recurring.flatMap(([key, longer]) =>
      partsOf(key).filter((part) => longer.cases >= ABSORBED * (counts.get(part)?.cases ?? 0)),
    ),
  );
  const matcher = new PhraseMatcher<true>(language);
  for (const phrase of known) matcher.add(phrase, true);
  const merit = (count: Count) => count.cases * (count.words === 1 ? 1 : 2 + count.words);
  const phrases = recurring
    .filter(([key, { phrase }]) => !absorbed.has(key) && matcher.lookUp(phrase).length === 0)
    .map(([, count]) => count)
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, most)
    .map((count) => ({ phrase: count.phrase.replaceAll(/\s+/g, ' '), cases: count.cases }));
  return { phrases, casesRead: sample.length };
}
