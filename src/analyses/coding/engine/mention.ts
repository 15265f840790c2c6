/** A term laid against a line: which words match, and how well. */
import { align, CONTRADICTED, windowStart } from './alignment.ts';
import type { Line, Passage } from './passage.ts';
import { OPTIONAL_WEIGHT } from './term-index.ts';
import { idOf, REQUIRED, roleOf, variantOf, type Term } from './term.ts';
import { DENIAL, isFunctionWord } from './vocabulary.ts';

export class Mention {
  readonly code: string;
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
    this.code = term.code;
    this.first = this.last = anchor;
  }

  /** Two mentions are on the same words when one holds the other's rarest. */
  meets(other: Mention): boolean {
    return other.has(this.anchor) || this.has(other.anchor);
  }

  has(at: number): boolean {
    return at >= this.first && at <= this.last && (this.marks & (1 << at)) !== 0;
  }
}

function mentionAt(passage: Passage, line: Line, term: Term, anchor: number, rarity: Float32Array) {
  const mention = new Mention(term, line, anchor);
  const { keys } = term;
  const places = align(passage, line, keys, anchor);
  const start = windowStart(line, anchor);
  let total = 0;
  let matched = 0;
  let previous = -1;
  for (let at = 0; at < keys.length; at++) {
    const id = idOf(keys[at]);
    const isRequired = roleOf(keys[at]) === REQUIRED || places[at] === CONTRADICTED;
    const weight = rarity[id] * (isRequired ? 1 : OPTIONAL_WEIGHT);
    total += weight;
    if (places[at] < 0) {
      const isNeeded = isRequired && (id === DENIAL || !isFunctionWord(id));
      if (isNeeded && weight > mention.missed) mention.missed = weight;
      continue;
    }
    const found = start + places[at];
    matched += weight;
    mention.found++;
    mention.marks |= 1 << found;
    mention.weight += rarity[id];
    mention.position += 1 / (found - line.from + 1);
    if (found < mention.first) mention.first = found;
    if (found > mention.last) mention.last = found;
    const word = passage.words[found];
    if (word.variant === variantOf(keys[at])) mention.sameForm++;
    if (word.isMisspelt) mention.misspelt++;
    if (id === DENIAL) mention.holdsDenial = true;
    if (isFunctionWord(id)) continue;
    mention.content++;
    if (found < previous) mention.isInOrder = false;
    previous = found;
  }
  const { first, last } = mention;
  mention.share = matched / total;
  mention.gaps = passage.contentBetween(first, last) - mention.content;
  mention.pauses = passage.pausesBetween(first, last);
  return mention;
}

export function isNegatedIn(passage: Passage, { holdsDenial, first, last }: Mention): boolean {
  if (holdsDenial) return passage.ids[first] !== DENIAL && passage.isDenied(first);
  return passage.isDenied(first) || passage.isDenied(last);
}

export const wordShareOf = ({ found, term }: Mention) => found / term.keys.length;

export const closenessOf = ({ term, first, last }: Mention) =>
  term.keys.length / (last - first + 1);

/** The term stands in the text word for word. */
export function isExact({ term, sameForm, first, last, isInOrder }: Mention): boolean {
  return sameForm === term.keys.length && last - first + 1 === sameForm && isInOrder;
}

const meritOf = (passage: Passage, mention: Mention) =>
  mention.share - 0.03 * mention.gaps - (isNegatedIn(passage, mention) ? 0.2 : 0);

/** The mention around whichever use of the word `id` matches the term best. */
export function bestMention(
  passage: Passage,
  line: Line,
  term: Term,
  id: number,
  rarity: Float32Array,
): Mention | undefined {
  let best: Mention | undefined;
  for (let at = line.from; at < line.to; at++) {
    if (passage.ids[at] !== id) continue;
    const mention = mentionAt(passage, line, term, at, rarity);
    if (!best || meritOf(passage, mention) > meritOf(passage, best)) best = mention;
  }
  return best;
}
