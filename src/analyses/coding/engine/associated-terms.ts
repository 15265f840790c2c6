/** Guesses a code's terms from cases that have the code but do not say which words it stands for. */
import { verdictsOn, type Concordance } from './concordance.ts';
import { termAt, type Lesson } from './lesson.ts';
import type { Term } from './term.ts';
import { isFunctionWord } from './vocabulary.ts';

/** The latest cases of a code are searched, for this many terms, each starting from this many words. */
const MOST_CASES = 100;
const MOST_TERMS = 6;
const TRIED_WORDS = 6;
const LEAST_MERIT = 0.5;

interface Guess {
  lesson: Lesson;
  places: number[];
  explained: Set<Lesson>;
  merit: number;
}

/** The words that the most cases share, beside how common they are elsewhere. */
function likelyWords(lessons: readonly Lesson[], concordance: Concordance): number[] {
  const shared = new Map<number, number>();
  for (const { passage } of lessons) {
    for (const id of passage.places.keys()) shared.set(id, (shared.get(id) ?? 0) + 1);
  }
  const merits: [id: number, merit: number][] = [];
  for (const [id, cases] of shared) {
    if (cases > 1) merits.push([id, (cases * (cases - 1)) / (concordance.casesWith(id) + 2)]);
  }
  return merits
    .sort((a, b) => b[1] - a[1])
    .slice(0, TRIED_WORDS)
    .map(([id]) => id);
}

/** A word by itself, and with each neighbour that it has in two of the cases or more. */
function phrasesAround(id: number, lessons: readonly Lesson[]) {
  const phrases = new Map<number, { lesson: Lesson; places: number[]; isRepeated: boolean }>();
  for (const lesson of lessons) {
    const { words } = lesson.passage;
    for (const at of lesson.passage.places.get(id) ?? []) {
      const { from, to } = lesson.passage.lineOf(at);
      for (const step of [0, -1, 1]) {
        let other = at + step;
        while (other >= from && other < to && isFunctionWord(words[other].id)) other += step;
        if (other < from || other >= to) continue;
        const known = phrases.get(words[other].id);
        const places = step === 0 ? [at] : step > 0 ? [at, other] : [other, at];
        if (known) known.isRepeated ||= known.lesson !== lesson;
        else phrases.set(words[other].id, { lesson, places, isRepeated: false });
      }
    }
  }
  return [...phrases.values()].filter(({ isRepeated }) => isRepeated);
}

function bestGuess(code: string, open: Lesson[], concordance: Concordance): Guess | undefined {
  const isOpen = new Set(open);
  let best: Guess | undefined;
  for (const id of likelyWords(open, concordance)) {
    for (const { lesson, places } of phrasesAround(id, open)) {
      const ids = places.map((at) => lesson.passage.words[at].id);
      const occurrences = concordance.occurrencesOf(ids).filter(({ isTight }) => isTight);
      const { right, wrong } = verdictsOn(code, occurrences, () => true);
      const explained = new Set(occurrences.map((at) => at.lesson).filter((at) => isOpen.has(at)));
      const merit = (explained.size - 1) * (right / (right + wrong + 0.5));
      if (merit > (best?.merit ?? LEAST_MERIT)) best = { lesson, places, explained, merit };
    }
  }
  return best;
}

/** Greedy cover: the word or pair that best explains the cases, then the best for those that are left. */
export function associatedTerms(
  code: string,
  lessons: readonly Lesson[],
  concordance: Concordance,
): Term[] {
  const terms: Term[] = [];
  let open = lessons.slice(-MOST_CASES);
  while (open.length > 1 && terms.length < MOST_TERMS) {
    const guess = bestGuess(code, open, concordance);
    if (!guess) break;
    const term = termAt(guess.lesson.passage, code, guess.places, 'guessed');
    terms.push({ ...term, lessons: guess.explained.size });
    open = open.filter((lesson) => !guess.explained.has(lesson));
  }
  return terms;
}
