/** Every mention in a text, with what speaks for and against it. */
import { neighbourOf, verdictsOn, type Verdicts } from './concordance.ts';
import type { Memory } from './memory.ts';
import { bestMention, isNegatedIn, type Mention } from './mention.ts';
import type { Line, Passage } from './passage.ts';
import { LEAST_SHARE } from './term-index.ts';
import type { Term } from './term.ts';
import { isFunctionWord } from './vocabulary.ts';

const NO_VERDICTS: Verdicts = { right: 0, wrong: 0 };
/** The paper's number of candidates for a line. */
const TOP = 10;

export class Evidence {
  /** The verdicts on this code where the same words were found, and where they had the same neighbour. */
  verdicts = NO_VERDICTS;
  beside = NO_VERDICTS;
  codeCases = 0;
  /** The matched words' share of the line's weight. */
  coverage = 0;
  /** A first guess at the chance that it is right, by which mentions of the same words compete. */
  strength = 0;
  /** The strongest other code on its rarest word: any, one of its category, and one on more words. */
  rival = 0;
  sibling = 0;
  container = 0;
  /** It is the first of the strongest on that word. */
  leads = true;
  /** The paper's weight by chapter, and whether it is among the line's top ten by the share of words. */
  chapter = 0;
  isInTop = true;
  /** The greatest closeness and position among those ten. */
  closest = 1;
  earliest = 1;
  /** How many other lines mention the code in full, and the strongest code of its category anywhere. */
  repeats = 0;
  distantSibling = 0;

  constructor(
    readonly mention: Mention,
    readonly negated: boolean,
  ) {}
}

export const wordShareOf = ({ found, term }: Mention) => found / term.words.length;
export const closenessOf = ({ term, first, last }: Mention) =>
  term.words.length / (last - first + 1);

/** How good the match is, from 0 to 1. */
export const fitOf = ({ share, gaps }: Mention) => (share * share) / (1 + 0.15 * gaps);

/** The share of confirmations, drawn towards `prior` as by one more case. */
export const reliabilityOf = ({ right, wrong }: Verdicts, prior: number) =>
  (right + prior) / (right + wrong + 1);

const isSameCategory = (a: string, b: string) => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];

function recall(evidence: Evidence, passage: Passage, memory: Memory): void {
  const { mention, negated } = evidence;
  const { code } = mention.term;
  const ids: number[] = [];
  for (let at = mention.first; at <= mention.last; at++) {
    const { id } = passage.words[at];
    if (mention.has(at) && !isFunctionWord(id) && !ids.includes(id)) ids.push(id);
  }
  const occurrences = memory.concordance.occurrencesOf(ids);
  const before = neighbourOf(passage, mention.first, -1);
  const after = neighbourOf(passage, mention.last, 1);
  evidence.codeCases = memory.casesOf(code);
  evidence.verdicts = verdictsOn(
    code,
    occurrences,
    ({ isTight, isDenied }) => (isTight || mention.gaps > 0) && (negated || !isDenied),
  );
  evidence.beside = verdictsOn(
    code,
    occurrences,
    (other) => (before > 0 && other.before === before) || (after > 0 && other.after === after),
  );
}

function compareRivals(found: readonly Evidence[]): void {
  for (let at = 0; at < found.length; at++) {
    const evidence = found[at];
    const { mention } = evidence;
    for (let otherAt = 0; otherAt < found.length; otherAt++) {
      const { mention: other, strength } = found[otherAt];
      if (other.term.code === mention.term.code || !other.has(mention.anchor)) continue;
      if (strength > evidence.rival) evidence.rival = strength;
      if (strength > evidence.strength || (strength === evidence.strength && otherAt < at))
        evidence.leads = false;
      if (strength > evidence.sibling && isSameCategory(other.term.code, mention.term.code))
        evidence.sibling = strength;
      const contains = other.content > mention.content && (mention.marks & ~other.marks) === 0;
      if (contains && strength > evidence.container) evidence.container = strength;
    }
  }
}

function measureAmongTop(found: Evidence[]): void {
  let top = found;
  if (found.length > TOP) {
    top = [];
    for (const evidence of found) {
      const share = wordShareOf(evidence.mention);
      let place = top.length;
      for (; place > 0 && wordShareOf(top[place - 1].mention) < share; place--)
        top[place] = top[place - 1];
      top[place] = evidence;
      if (top.length > TOP) top.pop()!.isInTop = false;
    }
  }
  let [closest, earliest] = [0, 0];
  for (const { mention } of top) {
    closest = Math.max(closest, closenessOf(mention));
    earliest = Math.max(earliest, mention.position);
  }
  for (const evidence of found) {
    const letter = evidence.mention.term.code.charCodeAt(0);
    let alike = 0;
    for (const { mention } of top) if (mention.term.code.charCodeAt(0) === letter) alike++;
    evidence.chapter = alike / TOP;
    evidence.closest = closest;
    evidence.earliest = earliest;
  }
}

function evidenceInLine(passage: Passage, line: Line, memory: Memory): Evidence[] {
  const { index, rarity } = memory.learned();
  let lineWeight = 0;
  for (let at = line.from; at < line.to; at++) lineWeight += rarity[passage.words[at].id];
  const found: Evidence[] = [];
  const weigh = (term: Term, id: number) => {
    const mention = bestMention(passage, line, term, id, rarity)!;
    if (mention.share < LEAST_SHARE || mention.content === 0) return;
    const evidence = new Evidence(mention, isNegatedIn(passage, mention));
    if (memory.size > 0) recall(evidence, passage, memory);
    evidence.coverage = mention.weight / lineWeight;
    const prior = fitOf(mention) * (0.5 + 0.5 * evidence.coverage) * (1 - 0.5 ** mention.weight);
    evidence.strength = reliabilityOf(evidence.verdicts, prior) * (0.5 + 0.5 * fitOf(mention));
    found.push(evidence);
  };
  if (memory.size > 0) index.search(passage, line, weigh);
  memory.dictionary.index.search(passage, line, weigh);
  compareRivals(found);
  measureAmongTop(found);
  return found;
}

function compareAcrossLines(all: readonly Evidence[]): void {
  const linesOf = new Map<string, Set<Line>>();
  const strongest = new Map<string, Evidence>();
  for (const evidence of all) {
    const { term, line, missed, gaps } = evidence.mention;
    if (evidence.negated) continue;
    if (missed === 0 && gaps === 0)
      linesOf.set(term.code, (linesOf.get(term.code) ?? new Set<Line>()).add(line));
    const category = term.code.slice(0, 3);
    if (evidence.strength > (strongest.get(category)?.strength ?? 0))
      strongest.set(category, evidence);
  }
  for (const evidence of all) {
    const { term, line } = evidence.mention;
    const lines = linesOf.get(term.code);
    evidence.repeats = lines ? lines.size - Number(lines.has(line)) : 0;
    const other = strongest.get(term.code.slice(0, 3));
    if (other && other.mention.term.code !== term.code && other.mention.line !== line)
      evidence.distantSibling = other.strength;
  }
}

export function evidenceIn(passage: Passage, memory: Memory): Evidence[] {
  if (passage.lines.length === 1) return evidenceInLine(passage, passage.lines[0], memory);
  const all = passage.lines.flatMap((line) => evidenceInLine(passage, line, memory));
  compareAcrossLines(all);
  return all;
}
