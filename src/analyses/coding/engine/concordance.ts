/** Where words occur together in the coded cases, and how often a code was confirmed when they did. */
import type { Lesson } from './lesson.ts';
import type { Passage } from './passage.ts';
import { isFunctionWord, UNKNOWN } from './vocabulary.ts';

export interface Occurrence {
  lesson: Lesson;
  /** No other word of meaning comes between. */
  isTight: boolean;
  isDenied: boolean;
  /** The nearest words of meaning on each side. */
  before: number;
  after: number;
}

/** The latest cases are evidence enough, and the cost of a look-up stays bounded. */
const MOST_OCCURRENCES = 150;
const MOST_KEPT = 200_000;
const LOOSE_REACH = 10;
/** Stands for the neighbour at a comma or the end of a line. */
const NO_NEIGHBOUR = 0;

/** The next word of meaning from `at` in the direction `step`, within the clause. */
export function neighbourOf(passage: Passage, at: number, step: 1 | -1): number {
  const { words, ends, starts } = passage;
  for (let next = at + step; next >= 0 && next < words.length; next += step) {
    const later = Math.max(next, next - step);
    if (starts[later] - ends[later - 1] > 1) break;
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
  let content = 0;
  for (let at = first; at <= last; at++) if (!isFunctionWord(words[at].id)) content++;
  return {
    lesson,
    isDenied: passage.isDenied(first),
    isTight: content <= ids.length,
    before: neighbourOf(passage, first, -1),
    after: neighbourOf(passage, last, 1),
  };
}

export class Concordance {
  private readonly lessonsWith: (Lesson[] | undefined)[] = [];
  private readonly found = new Map<number | string, Occurrence[]>();

  add(lesson: Lesson): void {
    for (const id of lesson.places.keys()) (this.lessonsWith[id] ??= []).push(lesson);
    this.found.clear();
  }

  remove(lesson: Lesson): void {
    for (const id of lesson.places.keys()) {
      const lessons = this.lessonsWith[id]!;
      lessons.splice(lessons.lastIndexOf(lesson), 1);
    }
    this.found.clear();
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
      const { places } = lessons[at];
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
