/** Where each word of a term stands in a line. Positions in a window of the line are the bits of one number. */
import type { Line, Passage } from './passage.ts';
import { DENIED, idOf, roleOf } from './term.ts';
import { DENIAL, isFunctionWord } from './vocabulary.ts';

/** Words further than this from the rarest matched word are not part of the mention, so 32 bits hold it. */
const REACH = 15;
/** How many words "without" reaches. */
const DENIAL_REACH = 5;

export const ABSENT = -1;
/** The term says "without" this word, and the line affirms it. */
export const CONTRADICTED = -2;

/** Many terms are laid against one window in turn, so each word's uses in it are kept, by its number. */
let usesOf = new Int32Array(1024);
const shown = { ids: [] as number[], from: 0, to: 0 };

function show(ids: number[], from: number, to: number): void {
  for (let at = shown.from; at < shown.to; at++) usesOf[shown.ids[at]] = 0;
  for (let at = from; at < to; at++) {
    if (ids[at] >= usesOf.length) {
      const narrow = usesOf;
      (usesOf = new Int32Array(2 * ids[at])).set(narrow);
    }
    usesOf[ids[at]] |= 1 << (at - from);
  }
  shown.ids = ids;
  shown.from = from;
  shown.to = to;
}

/** The bits from `first` to `last`, both included. */
const between = (first: number, last: number) => (-1 << Math.max(first, 0)) & ~(-2 << last);
const highest = (bits: number) => 31 - Math.clz32(bits);
const lowest = (bits: number) => highest(bits & -bits);

/** The bit that is nearest to `near`, and of two the later. `ABSENT` when there is none. */
function nearest(bits: number, near: number): number {
  if ((bits & (bits - 1)) === 0) return highest(bits);
  const before = highest(bits & ~(-1 << near));
  const after = lowest(bits & (-1 << near));
  return after < 0 || (before >= 0 && near - before < after - near) ? before : after;
}

const places: number[] = [];

/** Where the word is that the term's "no" or "without" goes with. Elsewhere such a word denies the term. */
function deniedBy(keys: number[], denial: number): number {
  const role = roleOf(keys[denial]);
  for (let at = denial + 1; at < keys.length && roleOf(keys[at]) === role; at++)
    if (!isFunctionWord(idOf(keys[at])) && places[at] >= 0) return places[at];
  return ABSENT;
}

/** The first word that a mention around `anchor` may hold. */
export const windowStart = (line: Line, anchor: number) => Math.max(line.from, anchor - REACH);

/**
 * A position from `windowStart` for each of a term's keys, in a buffer that the next call reuses. Words of
 * meaning go as near to `anchor` as they can. A function word counts only among them, or next to them.
 */
export function align({ ids }: Passage, line: Line, keys: number[], anchor: number): number[] {
  const from = windowStart(line, anchor);
  const to = Math.min(line.to, anchor + REACH + 1);
  if (ids !== shown.ids || from !== shown.from || to !== shown.to) show(ids, from, to);
  const uses = usesOf;
  const centre = anchor - from;
  let taken = 0;
  for (let at = 0; at < keys.length; at++) {
    const id = idOf(keys[at]);
    const free = id < uses.length ? uses[id] & ~taken : 0;
    places[at] = ABSENT;
    if (free === 0 || isFunctionWord(id)) continue;
    const found = nearest(free, centre);
    if (roleOf(keys[at]) === DENIED && !(uses[DENIAL] & between(found - DENIAL_REACH, found))) {
      places[at] = CONTRADICTED;
    } else {
      places[at] = found;
      taken |= 1 << found;
    }
  }
  const first = lowest(taken | (1 << centre));
  const last = highest(taken | (1 << centre));
  for (let at = 0; at < keys.length; at++) {
    const id = idOf(keys[at]);
    const free = isFunctionWord(id) ? uses[id] & ~taken : 0;
    if (free === 0) continue;
    if (id === DENIAL) {
      const denied = deniedBy(keys, at);
      const reach = roleOf(keys[at]) === DENIED ? DENIAL_REACH : 2;
      if (denied >= 0) places[at] = highest(free & between(denied - reach, denied));
    } else {
      const near = at > 0 && places[at - 1] >= 0 ? places[at - 1] + 1 : first;
      places[at] = nearest(free & between(at === 0 ? first - 1 : first, last + 1), near);
    }
    if (places[at] >= 0) taken |= 1 << places[at];
  }
  return places;
}
