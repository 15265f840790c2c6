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
  term.letter !== other.letter && term.text === other.text;

/** Of two with equal merit, the one found first leads. */
export function compareRivals(found: readonly Evidence[]): void {
  for (let at = 0; at < found.length; at++) {
    const evidence = found[at];
    const { mention, merit } = evidence;
    let leading = merit;
    for (let otherAt = 0; otherAt < found.length; otherAt++) {
      const other = found[otherAt];
      if (!mention.meets(other.mention) || other.mention.code === mention.code) continue;
      if (other.strength > evidence.rival && other.mention.has(mention.anchor))
        evidence.rival = other.strength;
      if (!areTwins(mention, other.mention)) {
        if (other.merit > merit || (other.merit === merit && otherAt < at)) evidence.leads = false;
        if (other.merit > CLOSE * merit && mention.missed > 0) evidence.isContested = true;
      }
      if (other.merit > leading) leading = other.merit;
      const contains =
        other.mention.content > mention.content && (mention.marks & ~other.mention.marks) === 0;
      if (contains && other.strength > evidence.container) evidence.container = other.strength;
    }
    evidence.behind = 1 - merit / leading;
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
