/** Every mention in a text, with what speaks for and against it. */
import type { Memory } from './memory.ts';
import { bestMention, isExact, isNegatedIn, type Mention } from './mention.ts';
import type { Line, Passage } from './passage.ts';
import { recollect, reliabilityOf, type Recollection } from './recollection.ts';
import { compareAcrossLines, compareRivals, measureAmongTop } from './rivals.ts';
import { LEAST_SHARE } from './term-index.ts';

export class Evidence {
  /** What coded cases say, when there are any. */
  recalled: Recollection | undefined = undefined;
  /** The matched words' share of the line's weight. */
  coverage = 0;
  /** How much of the line it explains, and a first guess at the chance that it is right. */
  merit = 0;
  strength = 0;
  /** No other code on the same words has more merit, or else the greatest merit among those. */
  leads = true;
  leading = 0;
  /** It lacks a word, and another code explains the line about as well. */
  isContested = false;
  /** The strongest other code on its rarest word, and the strongest that takes in all its words and more. */
  rival = 0;
  container = 0;
  /** The paper's weight by chapter, and whether it is among the line's top ten by the share of words. */
  chapter = 0;
  isInTop = true;
  /** The greatest closeness and position among those ten. */
  closest = 1;
  earliest = 1;
  /** What the ranker makes of it all. */
  score = 0;
  /** How many other lines mention the code in full. */
  repeats = 0;
  /** The strength of the best of its category, when that is another code in another line. */
  sibling = 0;

  constructor(
    readonly mention: Mention,
    readonly negated: boolean,
  ) {}
}

/** A coder gives a subdivision rather than its heading, unless the line is the heading word for word. */
const HEADING = 0.94;
const WHOLE_LINE = 1.12;

function evidenceOf(passage: Passage, mention: Mention, lineWeight: number, memory: Memory) {
  const { term, line, share, gaps, weight } = mention;
  const evidence = new Evidence(mention, isNegatedIn(passage, mention));
  const coverage = (evidence.coverage = weight / lineWeight);
  // A line that says little else may leave out part of a term. In a long sentence a part is often chance.
  const fit = (share * (share * share + (1 - share * share) * coverage)) / (1 + 0.06 * gaps);
  const isWholeLine = mention.found === line.to - line.from && isExact(mention);
  // The more of the line a term explains, the less it loses to a shorter one for a word that it lacks.
  const eased = fit + (Math.sqrt(fit) - fit) * coverage;
  evidence.merit = weight * eased * (isWholeLine ? WHOLE_LINE : 1) * (term.isHeading ? HEADING : 1);
  evidence.strength = (fit * (0.5 + 0.5 * coverage) * weight) / (weight + 1);
  if (memory.size > 0) {
    const { anywhere } = (evidence.recalled = recollect(passage, evidence, memory));
    evidence.merit *= 2 * reliabilityOf(anywhere, 0.5);
    evidence.strength = reliabilityOf(anywhere, evidence.strength) * (0.5 + 0.5 * fit);
  }
  return evidence;
}

function evidenceInLine(passage: Passage, line: Line, memory: Memory): Evidence[] {
  const { index, rarity } = memory.learned();
  let lineWeight = 0;
  for (let at = line.from; at < line.to; at++) lineWeight += rarity[passage.ids[at]];
  const found: Evidence[] = [];
  const hits = memory.dictionary.index.search(passage, line);
  for (const { term, id } of memory.size > 0 ? [...index.search(passage, line), ...hits] : hits) {
    const mention = bestMention(passage, line, term, id, rarity)!;
    if (mention.share >= LEAST_SHARE && mention.content > 0)
      found.push(evidenceOf(passage, mention, lineWeight, memory));
  }
  compareRivals(found);
  measureAmongTop(found);
  return found;
}

export function evidenceIn(passage: Passage, memory: Memory): Evidence[] {
  if (passage.lines.length === 1) return evidenceInLine(passage, passage.lines[0], memory);
  const all = passage.lines.flatMap((line) => evidenceInLine(passage, line, memory));
  compareAcrossLines(all);
  return all;
}
