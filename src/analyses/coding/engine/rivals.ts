/** What mentions say about each other: those on the same words, in the same line, and in the same text. */
import { categoryOf } from '../../../text/icd-codes.ts';
import type { Evidence } from './evidence.ts';
import { closenessOf, wordShareOf, type Mention } from './mention.ts';
import type { Line } from './passage.ts';

/** The paper's number of candidates for a line. */
const TOP = 10;

const CLOSE = 0.9;

/** One term for codes of two chapters, as with a dagger and an asterisk: both are given. */
const areTwins = ({ term }: Mention, { term: other }: Mention) =>
  term.letter !== other.letter && term.keys[0] === other.keys[0] && term.text === other.text;

const takesIn = (whole: Mention, part: Mention) =>
  whole.content > part.content && (part.marks & ~whole.marks) === 0;

/** Of two with equal merit, the one found first leads. */
export function compareRivals(found: readonly Evidence[]): void {
  for (let at = 1; at < found.length; at++) {
    const later = found[at];
    const { mention } = later;
    for (let before = 0; before < at; before++) {
      const earlier = found[before];
      const other = earlier.mention;
      const isHeld = other.has(mention.anchor);
      const holds = mention.has(other.anchor);
      if (!(isHeld || holds) || other.term.codeNumber === mention.term.codeNumber) continue;
      if (isHeld) later.rival = Math.max(later.rival, earlier.strength);
      if (holds) earlier.rival = Math.max(earlier.rival, later.strength);
      if (takesIn(other, mention)) later.container = Math.max(later.container, earlier.strength);
      if (takesIn(mention, other)) earlier.container = Math.max(earlier.container, later.strength);
      const winner = later.merit > earlier.merit ? later : earlier;
      const loser = winner === later ? earlier : later;
      loser.leading = Math.max(loser.leading, winner.merit);
      if (areTwins(mention, other)) continue;
      loser.leads = false;
      if (loser.mention.missed > 0) loser.isContested = true;
      if (winner.mention.missed > 0 && loser.merit > CLOSE * winner.merit)
        winner.isContested = true;
    }
  }
}

function topOf(found: Evidence[]): Evidence[] {
  if (found.length <= TOP) return found;
  const top: Evidence[] = [];
  for (const evidence of found) {
    const share = wordShareOf(evidence.mention);
    let place = top.length;
    for (; place > 0 && wordShareOf(top[place - 1].mention) < share; place--)
      top[place] = top[place - 1];
    top[place] = evidence;
    if (top.length > TOP) top.pop()!.isInTop = false;
  }
  return top;
}

/** How many of the present line's top ten have each first letter. */
const letters = new Uint8Array(32);

export function measureAmongTop(found: Evidence[]): void {
  let closest = 0;
  let earliest = 0;
  letters.fill(0);
  for (const { mention } of topOf(found)) {
    closest = Math.max(closest, closenessOf(mention));
    earliest = Math.max(earliest, mention.position);
    letters[mention.term.letter]++;
  }
  for (const evidence of found) {
    evidence.chapter = letters[evidence.mention.term.letter] / TOP;
    evidence.closest = closest;
    evidence.earliest = earliest;
  }
}

export function compareAcrossLines(all: readonly Evidence[]): void {
  const linesOf = new Map<string, Set<Line>>();
  const strongest = new Map<string, Evidence>();
  for (const evidence of all) {
    const { code, line, missed, gaps } = evidence.mention;
    if (!evidence.negated && missed === 0 && gaps === 0)
      linesOf.set(code, (linesOf.get(code) ?? new Set<Line>()).add(line));
    if (evidence.strength >= (strongest.get(categoryOf(code))?.strength ?? 0))
      strongest.set(categoryOf(code), evidence);
  }
  for (const evidence of all) {
    const { code, line } = evidence.mention;
    const lines = linesOf.get(code);
    if (lines) evidence.repeats = lines.size - Number(lines.has(line));
    const { mention: best, strength } = strongest.get(categoryOf(code))!;
    if (best.code !== code && best.line !== line) evidence.sibling = strength;
  }
}
