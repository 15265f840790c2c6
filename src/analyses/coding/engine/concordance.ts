/** Where words occur together in the coded cases, and how often a code was confirmed when they did. */
import type { Lesson } from './lesson.ts';
import type { Passage } from './passage.ts';
import { isFunctionWord, UNKNOWN } from './vocabulary.ts';

export interface Occurrence {
  lesson: Lesson;
  /** No other word of meaning comes between. */
  isTight: boolean;
  isDenied: boolean;
  /** The form of the first word. */
  form: string;
  /** The nearest words of meaning on each side. */
  before: number;
  after: number;
}

/** The latest cases are evidence enough, and the cost of a look-up stays bounded. */
const MOST_OCCURRENCES = 150;
const MOST_KEPT = 200_000;
const SIMILAR_CASES = 20;
const LOOSE_REACH = 10;
/** Stands for the neighbour at a comma or the end of a line. */
const NO_NEIGHBOUR = 0;

/** The next word of meaning from `at` in the direction `step`, within the clause. */
export function neighbourOf(passage: Passage, at: number, step: 1 | -1): number {
  const { words } = passage;
  for (let next = at + step; next >= 0 && next < words.length; next += step) {
    if (passage.pausesBetween(at, next) !== 0) break;
    if (!isFunctionWord(words[next].id)) return words[next].id;
  }
  return NO_NEIGHBOUR;
}

function occurrenceAt(lesson: Lesson, anchor: number, ids: number[]): Occurrence | undefined {
  const { passage } = lesson;
  const { words } = passage;
  const line = passage.lineOf(anchor);
  let [first, last] = [anchor, anchor];
  for (const id of ids) {
    let found = words[anchor].id === id ? anchor : -1;
    for (let step = 1; found < 0 && step <= LOOSE_REACH; step++) {
      if (anchor + step < line.to && words[anchor + step].id === id) found = anchor + step;
      else if (anchor - step >= line.from && words[anchor - step].id === id) found = anchor - step;
    }
    if (found < 0) return undefined;
    [first, last] = [Math.min(first, found), Math.max(last, found)];
  }
  return {
    lesson,
    form: words[first].form,
    isDenied: passage.isDenied(first),
    isTight: passage.contentBetween(first, last) <= ids.length,
    before: neighbourOf(passage, first, -1),
    after: neighbourOf(passage, last, 1),
  };
}

export class Concordance {
  private readonly lessonsWith: (Lesson[] | undefined)[] = [];
  private readonly found = new Map<number | string, Occurrence[]>();
  private size = 0;
  private lastLikened?: { passage: Passage; shares: Map<string, number> };

  add(lesson: Lesson): void {
    for (const id of lesson.passage.places.keys()) (this.lessonsWith[id] ??= []).push(lesson);
    this.size++;
    this.found.clear();
    this.lastLikened = undefined;
  }

  remove(lesson: Lesson): void {
    for (const id of lesson.passage.places.keys()) {
      const lessons = this.lessonsWith[id]!;
      lessons.splice(lessons.lastIndexOf(lesson), 1);
    }
    this.size--;
    this.found.clear();
    this.lastLikened = undefined;
  }

  /** Each code's share of the cases whose words are most like the text's; also under its first two characters. */
  codesOfCasesLike(passage: Passage): Map<string, number> {
    if (this.lastLikened?.passage === passage) return this.lastLikened.shares;
    const likeness = new Map<Lesson, number>();
    for (const id of passage.places.keys()) {
      const lessons = this.lessonsWith[id] ?? [];
      if (lessons.length > Math.min(this.size / 5, MOST_OCCURRENCES)) continue;
      const weight = Math.log((this.size + 1) / (lessons.length + 1)) ** 2;
      for (const lesson of lessons) {
        const added = weight / Math.sqrt(lesson.passage.places.size);
        likeness.set(lesson, (likeness.get(lesson) ?? 0) + added);
      }
    }
    const nearest = [...likeness].sort((a, b) => b[1] - a[1]).slice(0, SIMILAR_CASES);
    const total = nearest.reduce((sum, [, alike]) => sum + alike, 0);
    const shares = new Map<string, number>();
    for (const [{ codes }, alike] of nearest) {
      for (const key of new Set([...codes].flatMap((code) => [code, code.slice(0, 2)])))
        shares.set(key, (shares.get(key) ?? 0) + alike / total);
    }
    this.lastLikened = { passage, shares };
    return shares;
  }

  /** How many cases have the word. */
  casesWith(id: number): number {
    return this.lessonsWith[id]?.length ?? 0;
  }

  /** The places where all these words are near each other in a line. Those of one case are together. */
  occurrencesOf(ids: number[]): Occurrence[] {
    const key = ids.length === 1 ? ids[0] : ids.toSorted((a, b) => a - b).join();
    let occurrences = this.found.get(key);
    if (occurrences) return occurrences;
    if (this.found.size >= MOST_KEPT) this.found.clear();
    this.found.set(key, (occurrences = []));
    let rarest = ids[0] ?? UNKNOWN;
    for (const id of ids) if (this.casesWith(id) < this.casesWith(rarest)) rarest = id;
    const lessons = this.lessonsWith[rarest] ?? [];
    for (let at = lessons.length - 1; at >= 0 && occurrences.length < MOST_OCCURRENCES; at--) {
      const { places } = lessons[at].passage;
      if (!ids.every((id) => places.has(id))) continue;
      for (const anchor of places.get(rarest)!.slice(0, 10)) {
        const occurrence = occurrenceAt(lessons[at], anchor, ids);
        if (occurrence) occurrences.push(occurrence);
      }
    }
    return occurrences;
  }
}

/** In how many cases a code was confirmed, and in how many it was rejected or passed over. */
export interface Verdicts {
  right: number;
  wrong: number;
}

export function verdictsOn(
  code: string,
  occurrences: readonly Occurrence[],
  isAlike: (occurrence: Occurrence) => boolean,
): Verdicts {
  const verdicts = { right: 0, wrong: 0 };
  let counted: Lesson | undefined;
  for (const occurrence of occurrences) {
    const { lesson } = occurrence;
    if (lesson === counted || !isAlike(occurrence)) continue;
    counted = lesson;
    if (lesson.codes.has(code)) verdicts.right++;
    else if (lesson.complete || lesson.rejected.has(code)) verdicts.wrong++;
  }
  return verdicts;
}
