/**
 * Finds the terms that a line may mention. A term is listed only under its rarest words, since a line
 * with none of them cannot hold enough of it, so "left" and "fracture" have short lists. Terms lie end
 * to end in typed arrays, and a line's words are flags, so checking a term reads one run of memory.
 */
import type { Line, Passage } from './passage.ts';
import { REQUIRED, roleOf, type Term } from './term.ts';
import { isFunctionWord, UNKNOWN } from './vocabulary.ts';

/** The least share of a term's weight that makes it a candidate. */
export const LEAST_SHARE = 0.4;
/** What an optional word weighs in its term, beside a required one. */
export const OPTIONAL_WEIGHT = 0.1;
/** Terms found whole always compete for these places; partial ones only for the first few. */
const MOST_PER_WORD = 16;
const WHOLE = 0.85;
const WHOLE_BONUS = 1000;

export class TermIndex {
  private readonly starts: Int32Array;
  private readonly words: Int32Array;
  /** Each word's share of its term's weight. */
  private readonly shares: Float32Array;
  private readonly listed: (number[] | undefined)[];
  /** The rarity of the words in the present line, and 0 for the rest. */
  private readonly present: Float32Array;
  private readonly lastVisit: Int32Array;
  private visit = 0;
  private readonly best = new Int32Array(MOST_PER_WORD + 1);
  private readonly merits = new Float64Array(MOST_PER_WORD + 1);

  constructor(
    readonly terms: readonly Term[],
    private readonly rarity: Float32Array,
  ) {
    const entries = terms.reduce((total, { words }) => total + words.length, 0);
    this.starts = new Int32Array(terms.length + 1);
    this.words = new Int32Array(entries);
    this.shares = new Float32Array(entries);
    this.listed = Array.from({ length: rarity.length });
    this.present = new Float32Array(rarity.length);
    this.lastVisit = new Int32Array(terms.length);
    terms.forEach((term, number) => this.add(term, number));
  }

  private add(term: Term, number: number): void {
    const { words, shares, rarity } = this;
    const start = this.starts[number];
    const anchors: number[] = [];
    let [end, total] = [start, 0];
    term.words.forEach(({ id }, at) => {
      const isRequired = roleOf(term, at) === REQUIRED;
      const weight = rarity[id] * (isRequired ? 1 : OPTIONAL_WEIGHT);
      let entry = start;
      while (entry < end && words[entry] !== id) entry++;
      if (entry === end) words[end++] = id;
      if (isRequired && !isFunctionWord(id) && !anchors.includes(entry)) anchors.push(entry);
      shares[entry] += weight;
      total += weight;
    });
    this.starts[number + 1] = end;
    for (let entry = start; entry < end; entry++) shares[entry] /= total;
    let rest = 1;
    for (const entry of anchors.sort((a, b) => shares[b] - shares[a])) {
      if (rest < LEAST_SHARE) break;
      (this.listed[words[entry]] ??= []).push(number);
      rest -= shares[entry];
    }
  }

  /** Calls `found` with the best terms for each word of the line, rarest word first, and no term twice. */
  search(passage: Passage, line: Line, found: (term: Term, anchor: number) => void): void {
    const { present, rarity, listed } = this;
    const anchors: number[] = [];
    for (let at = line.from; at < line.to; at++) {
      const { id } = passage.words[at];
      if (id >= rarity.length || id === UNKNOWN || present[id] > 0) continue;
      present[id] = rarity[id];
      if (!listed[id]) continue;
      let place = anchors.length;
      for (; place > 0 && rarity[anchors[place - 1]] < rarity[id]; place--)
        anchors[place] = anchors[place - 1];
      anchors[place] = id;
    }
    this.visit++;
    let places = 10;
    for (const anchor of anchors) {
      const count = this.rank(listed[anchor]!, places);
      for (let place = 0; place < count; place++) found(this.terms[this.best[place]], anchor);
      places = Math.max(2, places - count);
    }
    for (let at = line.from; at < line.to; at++) {
      const { id } = passage.words[at];
      if (id < rarity.length) present[id] = 0;
    }
  }

  /** Fills `best` by the weight matched times the share matched, and returns how many it holds. */
  private rank(numbers: readonly number[], places: number): number {
    const { starts, words, shares, present, lastVisit, visit, best, merits } = this;
    let count = 0;
    for (const number of numbers) {
      if (lastVisit[number] === visit) continue;
      lastVisit[number] = visit;
      let weight = 0;
      let share = 0;
      for (let entry = starts[number], end = starts[number + 1]; entry < end; entry++) {
        const found = present[words[entry]];
        if (found === 0) continue;
        weight += found;
        share += shares[entry];
      }
      if (share < LEAST_SHARE) continue;
      const merit = weight * share + (share > WHOLE ? WHOLE_BONUS : 0);
      if (count >= places && share <= WHOLE && merit <= merits[places - 1]) continue;
      let place = count;
      for (; place > 0 && merits[place - 1] < merit; place--) {
        merits[place] = merits[place - 1];
        best[place] = best[place - 1];
      }
      merits[place] = merit;
      best[place] = number;
      if (count < places || (count < MOST_PER_WORD && merits[count] > WHOLE_BONUS)) count++;
    }
    return count;
  }
}
