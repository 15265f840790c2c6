/** Where each word of a term stands in a line. */
import type { Line, Passage } from './passage.ts';
import { DENIED, roleOf, type Term } from './term.ts';
import { DENIAL, isFunctionWord } from './vocabulary.ts';

/** Words further than this from the rarest matched word are not part of the mention, so 32 bits hold it. */
const REACH = 15;
/** How many words "without" reaches. */
const DENIAL_REACH = 5;

export const ABSENT = -1;
/** The term says "without" this word, and the line affirms it. */
export const CONTRADICTED = -2;

/** Many terms are laid against one line in turn, so its words are chained by their numbers' last byte. */
let chainedLine: Line | undefined;
const heads = new Int32Array(256);
const links: number[] = [];

function chain({ ids }: Passage, line: Line): void {
  chainedLine = line;
  heads.fill(ABSENT);
  for (let at = line.from; at < line.to; at++) {
    links[at - line.from] = heads[ids[at] & 255];
    heads[ids[at] & 255] = at;
  }
}

/** The use of a word from `from` to `to`, both included, that lies nearest to `near` and is not `taken`. */
function nearest(ids: number[], id: number, near: number, from: number, to: number, taken: number) {
  let best = ABSENT;
  for (let at = heads[id & 255]; at >= from; at = links[at - chainedLine!.from]) {
    if (at > to || ids[at] !== id || (taken & (1 << at)) !== 0) continue;
    if (best < 0 || Math.abs(at - near) < Math.abs(best - near)) best = at;
  }
  return best;
}

const places: number[] = [];

/** Where the word is that the term's "no" or "without" goes with. Elsewhere such a word denies the term. */
function deniedBy(term: Term, denial: number): number {
  const role = roleOf(term, denial);
  for (let at = denial + 1; at < term.words.length && roleOf(term, at) === role; at++)
    if (!isFunctionWord(term.words[at].id) && places[at] >= 0) return places[at];
  return ABSENT;
}

/**
 * A position for each word of the term, in a buffer that the next call reuses. Words of meaning go as
 * near to `anchor` as they can. A function word counts only among them, or next to them.
 */
export function align(passage: Passage, line: Line, term: Term, anchor: number): number[] {
  if (line !== chainedLine) chain(passage, line);
  const { ids } = passage;
  const { words } = term;
  const from = Math.max(line.from, anchor - REACH);
  const to = anchor + REACH;
  let taken = 0;
  let first = anchor;
  let last = anchor;
  for (let at = 0; at < words.length; at++) {
    const { id } = words[at];
    if (isFunctionWord(id)) continue;
    const found = (places[at] = nearest(ids, id, anchor, from, to, taken));
    if (found < 0) continue;
    if (roleOf(term, at) === DENIED) {
      const isDenied =
        nearest(ids, DENIAL, found, Math.max(from, found - DENIAL_REACH), found, 0) >= 0;
      if (!isDenied) {
        places[at] = CONTRADICTED;
        continue;
      }
    }
    taken |= 1 << found;
    if (found < first) first = found;
    if (found > last) last = found;
  }
  for (let at = 0; at < words.length; at++) {
    const { id } = words[at];
    if (!isFunctionWord(id)) continue;
    if (id === DENIAL) {
      const denied = deniedBy(term, at);
      const reach = roleOf(term, at) === DENIED ? DENIAL_REACH : 2;
      places[at] = nearest(ids, id, denied, Math.max(from, denied - reach), denied, taken);
    } else {
      const near = at > 0 && places[at - 1] >= 0 ? places[at - 1] + 1 : first;
      const start = Math.max(from, at === 0 ? first - 1 : first);
      places[at] = nearest(ids, id, near, start, Math.min(to, last + 1), taken);
    }
    if (places[at] >= 0) taken |= 1 << places[at];
  }
  return places;
}
