/** A term laid against a line: which words match, and how well. */
import type { Line, Passage } from './passage.ts';
import { OPTIONAL_WEIGHT } from './term-index.ts';
import { DENIED, REQUIRED, roleOf, type Term } from './term.ts';
import { DENIAL, isFunctionWord } from './vocabulary.ts';

/** Words further than this from the rarest matched word are not part of the mention, so 32 bits hold it. */
const REACH = 15;

export class Mention {
  /** The first and last matched word, and a bit for each matched position, modulo 32. */
  first: number;
  last: number;
  marks = 0;
  /** How many words matched, how many of them carry meaning, and how many are in the term's own form. */
  found = 0;
  content = 0;
  sameForm = 0;
  misspelt = 0;
  /** The rarity of the matched words, their share of the term's, and the rarest required word missed. */
  weight = 0;
  share = 0;
  missed = 0;
  /** Words of meaning, and commas, that come between the matched ones. */
  gaps = 0;
  pauses = 0;
  isInOrder = true;
  /** The term's own "no" or "without" was found, so that word denies nothing. */
  holdsDenial = false;
  /** The sum of 1/position in the line. */
  position = 0;

  constructor(
    readonly term: Term,
    readonly line: Line,
    /** The position of the rarest matched word. */
    readonly anchor: number,
  ) {
    this.first = this.last = anchor;
  }

  has(at: number): boolean {
    return at >= this.first && at <= this.last && (this.marks & (1 << at)) !== 0;
  }
}

/** The unmatched use of a word that lies nearest to `near`, or -1. */
function nearest(
  { words }: Passage,
  { marks }: Mention,
  id: number,
  near: number,
  from: number,
  to: number,
): number {
  let best = -1;
  for (let at = from; at < to; at++) {
    if (words[at].id !== id || (marks & (1 << at)) !== 0) continue;
    if (best < 0 || Math.abs(at - near) <= Math.abs(best - near)) best = at;
  }
  return best;
}

/** Where each word of the present term was found. */
const places: number[] = [];

/** Words of meaning are placed first. A function word counts only among them, or next to them. */
function place(passage: Passage, mention: Mention): void {
  const { term, line, anchor } = mention;
  const from = Math.max(line.from, anchor - REACH);
  const to = Math.min(line.to, anchor + REACH + 1);
  const denies =
    term.roles !== undefined && nearest(passage, mention, DENIAL, anchor, from, to) >= 0;
  const { length } = term.words;
  for (let pass = 0; pass < 2; pass++) {
    const { first, last } = mention;
    for (let at = 0; at < length; at++) {
      const { id } = term.words[at];
      if (isFunctionWord(id) !== (pass === 1)) continue;
      let found = -1;
      if (pass === 1) {
        const near = at > 0 && places[at - 1] >= 0 ? places[at - 1] + 1 : first;
        const start = Math.max(from, at === 0 || id === DENIAL ? first - 1 : first);
        found = nearest(passage, mention, id, near, start, Math.min(to, last + 2));
      } else if (denies || roleOf(term, at) !== DENIED) {
        found = nearest(passage, mention, id, anchor, from, to);
      }
      places[at] = found;
      if (found < 0) continue;
      mention.marks |= 1 << found;
      if (found < mention.first) mention.first = found;
      if (found > mention.last) mention.last = found;
    }
  }
}

export function mentionAt(
  passage: Passage,
  line: Line,
  term: Term,
  anchor: number,
  rarity: Float32Array,
): Mention {
  const mention = new Mention(term, line, anchor);
  place(passage, mention);
  let total = 0;
  let previous = -1;
  for (let at = 0; at < term.words.length; at++) {
    const { id, form } = term.words[at];
    const isRequired = roleOf(term, at) === REQUIRED;
    const weight = rarity[id] * (isRequired ? 1 : OPTIONAL_WEIGHT);
    const found = places[at];
    total += weight;
    if (found < 0) {
      const isNeeded = isRequired && (id === DENIAL || !isFunctionWord(id));
      if (isNeeded && weight > mention.missed) mention.missed = weight;
      continue;
    }
    const word = passage.words[found];
    mention.found++;
    mention.weight += rarity[id];
    mention.share += weight;
    mention.position += 1 / (found - line.from + 1);
    if (word.form === form) mention.sameForm++;
    if (word.isMisspelt) mention.misspelt++;
    if (id === DENIAL) mention.holdsDenial = true;
    if (isFunctionWord(id)) continue;
    mention.content++;
    if (found < previous) mention.isInOrder = false;
    previous = found;
  }
  mention.share /= total;
  for (let at = mention.first + 1; at <= mention.last; at++) {
    if (!mention.has(at) && !isFunctionWord(passage.words[at].id)) mention.gaps++;
    if (passage.followsPause(at)) mention.pauses++;
  }
  return mention;
}

export function isNegatedIn(passage: Passage, { holdsDenial, first, last }: Mention): boolean {
  return !holdsDenial && (passage.isDenied(first) || passage.isDenied(last));
}

/** The term stands in the text word for word. */
export function isExact({ term, sameForm, first, last, isInOrder }: Mention): boolean {
  return sameForm === term.words.length && last - first + 1 === sameForm && isInOrder;
}

/** The mention around whichever use of the word `id` matches the term best. */
export function bestMention(
  passage: Passage,
  line: Line,
  term: Term,
  id: number,
  rarity: Float32Array,
): Mention | undefined {
  const merit = (mention: Mention) =>
    mention.share - 0.03 * mention.gaps - (isNegatedIn(passage, mention) ? 0.2 : 0);
  let best: Mention | undefined;
  for (let at = line.from; at < line.to; at++) {
    if (passage.words[at].id !== id) continue;
    const mention = mentionAt(passage, line, term, at, rarity);
    if (!best || merit(mention) > merit(best)) best = mention;
  }
  return best;
}
