/**
 * Finds the terms that a line may mention. A term is listed only under its rarest words, since a line
 * with none of them cannot hold enough of it, so "left" and "fracture" have short lists. Each list
 * holds its terms' words in full, end to end, so a search reads one run of memory and never jumps.
 */
import type { Line, Passage } from './passage.ts';
import { idOf, REQUIRED, roleOf, type Term } from './term.ts';
import { DENIAL, isFunctionWord, UNKNOWN } from './vocabulary.ts';

/** The least share of a term's weight that makes it a candidate. */
export const LEAST_SHARE = 0.4;
/** What an optional word weighs in its term, beside a required one. */
export const OPTIONAL_WEIGHT = 0.1;

/** An entry packs a word's number with its share of the term, in 256ths. A header packs a term's number and length. */
const BITS = 8;
const FULL = 2 ** BITS - 1;
const LEAST = Math.floor(LEAST_SHARE * FULL);
const WHOLE = Math.floor(0.88 * FULL);
const WHOLE_BONUS = 2 ** 28;
/** Places for a line, the fewest left for an unexplained word, and the most that terms found whole may take. */
const PLACES = 10;
const FEWEST_PLACES = 2;
const MOST_PLACES = 16;
/** A word is explained by a term that is matched this far. Its long lists are then passed over. */
const EXPLAINED = Math.floor(0.7 * FULL);
const LONG_LIST = 300;

/** A term's entries, and the words that it is listed under, rarest first. */
function entriesOf(term: Term, number: number, rarity: Float32Array) {
  const ids: number[] = [];
  const weights: number[] = [];
  const anchors: number[] = [];
  let total = 0;
  for (const key of term.keys) {
    const id = idOf(key);
    if (isFunctionWord(id) && id !== DENIAL) continue;
    const isRequired = roleOf(key) === REQUIRED;
    const weight = rarity[id] * (isRequired ? 1 : OPTIONAL_WEIGHT);
    let entry = ids.indexOf(id);
    if (entry < 0) weights[(entry = ids.push(id) - 1)] = 0;
    if (isRequired && id !== DENIAL && !anchors.includes(entry)) anchors.push(entry);
    weights[entry] += weight;
    total += weight;
  }
  const listed: number[] = [];
  let rest = total;
  for (const entry of anchors.sort((a, b) => weights[b] - weights[a])) {
    if (rest < LEAST_SHARE * total) break;
    listed.push(ids[entry]);
    rest -= weights[entry];
  }
  const entries = ids.map((id, at) => (id << BITS) | Math.round((FULL * weights[at]) / total));
  return { entries: entries.slice(0, FULL), listed, number };
}

export interface Hit {
  term: Term;
  /** The word that it was found under. */
  id: number;
}

export class TermIndex {
  /** Word w has two lists: 2w of the terms whose rarest word it is, and 2w + 1 of the rest. */
  private readonly starts: Int32Array;
  private readonly lists: Int32Array;
  /** The rarity of the words in the present line, in 256ths, and 0 for the rest. */
  private readonly present: Int32Array;
  /** The search in which a term was last offered, and in which a word was last explained. */
  private readonly offered: Int32Array;
  private readonly explained: Int32Array;
  private searches = 0;
  /** The best terms for the present word: where each lies in `lists`, its merit and its share. */
  private readonly best = new Int32Array(MOST_PLACES + 1);
  private readonly merits = new Int32Array(MOST_PLACES + 1);
  private readonly shares = new Int32Array(MOST_PLACES + 1);

  constructor(
    readonly terms: readonly Term[],
    private readonly rarity: Float32Array,
  ) {
    // Short terms first: they win ties, and the processor foresees where each entry of a list ends.
    const packed = terms
      .map((term, number) => entriesOf(term, number, rarity))
      .sort((a, b) => a.entries.length - b.entries.length);
    const listOf = (id: number, rank: number) => 2 * id + Math.min(rank, 1);
    const starts = (this.starts = new Int32Array(2 * rarity.length + 1));
    for (const { entries, listed } of packed)
      listed.forEach((id, rank) => (starts[listOf(id, rank) + 1] += entries.length + 1));
    for (let list = 1; list < starts.length; list++) starts[list] += starts[list - 1];
    const lists = (this.lists = new Int32Array(starts[starts.length - 1]));
    const ends = starts.slice();
    packed.forEach(({ entries, listed, number }) =>
      listed.forEach((id, rank) => {
        const list = listOf(id, rank);
        lists[ends[list]++] = (number << BITS) | entries.length;
        for (const entry of entries) lists[ends[list]++] = entry;
      }),
    );
    this.present = new Int32Array(rarity.length);
    this.explained = new Int32Array(rarity.length);
    this.offered = new Int32Array(terms.length);
  }

  /** The best terms for each word of the line, rarest word first, and no term twice. */
  search({ ids }: Passage, line: Line): Hit[] {
    const { present, rarity, starts } = this;
    const anchors: number[] = [];
    for (let at = line.from; at < line.to; at++) {
      const id = ids[at];
      if (id >= rarity.length || id === UNKNOWN || present[id] > 0) continue;
      present[id] = Math.ceil(rarity[id] * FULL);
      if (starts[2 * id] === starts[2 * id + 2]) continue;
      let place = anchors.length;
      for (; place > 0 && rarity[anchors[place - 1]] < rarity[id]; place--)
        anchors[place] = anchors[place - 1];
      anchors[place] = id;
    }
    this.searches++;
    const hits: Hit[] = [];
    let places = PLACES;
    for (const anchor of anchors) {
      const start = starts[2 * anchor];
      let end = starts[2 * anchor + 2];
      const isExplained = this.explained[anchor] === this.searches;
      if (isExplained && end - start > LONG_LIST) end = starts[2 * anchor + 1];
      if (isExplained && places <= 0 && end - start > LONG_LIST) continue;
      const count = this.rank(start, end, Math.max(places, isExplained ? 0 : FEWEST_PLACES));
      for (let place = 0; place < count; place++)
        hits.push({ term: this.offer(place), id: anchor });
      places -= count;
    }
    for (let at = line.from; at < line.to; at++) if (ids[at] < rarity.length) present[ids[at]] = 0;
    return hits;
  }

  private offer(place: number): Term {
    const { lists, searches } = this;
    const header = this.best[place];
    if (this.shares[place] >= EXPLAINED) {
      for (let entry = header + (lists[header] & FULL); entry > header; entry--)
        this.explained[lists[entry] >> BITS] = searches;
    }
    this.offered[lists[header] >> BITS] = searches;
    return this.terms[lists[header] >> BITS];
  }

  /** Fills `best` by the weight matched times the share matched, and returns how many it holds. */
  private rank(start: number, end: number, places: number): number {
    const { lists, present, best, merits, shares } = this;
    let count = 0;
    let lowest = places > 0 ? 0 : WHOLE_BONUS;
    for (let at = start; at < end;) {
      const header = at;
      const termEnd = ++at + (lists[header] & FULL);
      let weight = 0;
      let share = 0;
      // Whether a word is present cannot be foreseen, so a mask stands in for a branch.
      for (; at < termEnd; at++) {
        const entry = lists[at];
        const found = present[entry >> BITS];
        weight = (weight + found) | 0;
        share = (share + (entry & FULL & (-found >> 31))) | 0;
      }
      const merit = (weight * share) | (share > WHOLE ? WHOLE_BONUS : 0);
      if (merit <= lowest || share < LEAST || this.offered[lists[header] >> BITS] === this.searches)
        continue;
      let place = count;
      for (; place > 0 && merits[place - 1] < merit; place--) {
        merits[place] = merits[place - 1];
        shares[place] = shares[place - 1];
        best[place] = best[place - 1];
      }
      merits[place] = merit;
      shares[place] = share;
      best[place] = header;
      if (count < places || (count < MOST_PLACES && merits[count] > WHOLE_BONUS)) count++;
      if (count >= places && places > 0) lowest = Math.min(merits[places - 1], WHOLE_BONUS);
    }
    return count;
  }
}
