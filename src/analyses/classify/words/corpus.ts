/** Texts as numbers. Each spelling is folded and stemmed once, however often it occurs. */
import { gather } from '../../../math/vectors.ts';
import type { Language } from '../../../text/languages.ts';
import { stemmerFor } from '../../../text/stems.ts';
import { fold, scanTokens } from '../../../text/tokens.ts';

export interface Corpus {
  /** Text t holds tokens `starts[t]` to `starts[t + 1]`. */
  starts: Int32Array;
  /** Positions in `forms`. */
  tokens: Int32Array;
  /** Folded words and signs, sorted. */
  forms: string[];
  /** Sorted, so that their order in one fold owes nothing to the texts held out of it. */
  stems: string[];
  /** Each form's position in `stems`. */
  stemOf: Int32Array;
}

const FIRST_SLOTS = 2 ** 15;

/** The distinct strings in order, and each given string's position among them. */
export function rankStrings(strings: string[]): { sorted: string[]; ranks: Int32Array } {
  const sorted = [...new Set(strings)].sort();
  const rankOf = new Map<string, number>();
  sorted.forEach((string, rank) => rankOf.set(string, rank));
  return { sorted, ranks: new Int32Array(strings.map((string) => rankOf.get(string)!)) };
}

/** FNV-1a, with its high bits folded into the low ones that pick a slot. */
function hashOf(text: string, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

function spells(spelling: string, text: string, start: number, end: number): boolean {
  if (spelling.length !== end - start) return false;
  for (let at = start; at < end; at++) {
    if (spelling.charCodeAt(at - start) !== text.charCodeAt(at)) return false;
  }
  return true;
}

/** A hash table of spellings, which are looked up where they lie in their texts. */
interface Spellings {
  seen: string[];
  /** Positions in `seen`, or −1. */
  slots: Int32Array;
}

function slotOf({ seen, slots }: Spellings, text: string, start: number, end: number): number {
  const mask = slots.length - 1;
  let slot = hashOf(text, start, end) & mask;
  while (slots[slot] >= 0 && !spells(seen[slots[slot]], text, start, end)) slot = (slot + 1) & mask;
  return slot;
}

/** A table with room for `more` spellings. Making room between texts keeps rare paths out of the hot loop. */
function withRoom(spellings: Spellings, more: number): Spellings {
  const { seen } = spellings;
  if (2 * (seen.length + more) <= spellings.slots.length) return spellings;
  const size = 2 ** Math.ceil(Math.log2(4 * (seen.length + more)));
  const larger = { seen, slots: new Int32Array(size).fill(-1) };
  seen.forEach((word, number) => (larger.slots[slotOf(larger, word, 0, word.length)] = number));
  return larger;
}

/** The corpus as if the forms that `isLeftOut` had never been written. */
export function withoutForms(
  corpus: Corpus,
  isLeftOut: (form: string, stem: string) => boolean,
): Corpus {
  const { starts, tokens, forms, stems, stemOf } = corpus;
  const isKept = forms.map((form, index) => !isLeftOut(form, stems[stemOf[index]]));
  let token = 0;
  let kept = 0;
  const shortened = starts.map((start) => {
    while (token < start) if (isKept[tokens[token++]]) kept++;
    return kept;
  });
  return { ...corpus, starts: shortened, tokens: tokens.filter((form) => isKept[form]) };
}

/** Each token as a position among the distinct spellings. Only a new one becomes a string. */
function spellOut(texts: readonly string[]) {
  const starts = new Int32Array(texts.length + 1);
  let spellings: Spellings = { seen: [], slots: new Int32Array(FIRST_SLOTS).fill(-1) };
  let tokens = new Int32Array(0);
  let count = 0;
  let text = '';
  const add = (start: number, end: number) => {
    const { seen, slots } = spellings;
    const slot = slotOf(spellings, text, start, end);
    if (slots[slot] < 0) slots[slot] = seen.push(text.slice(start, end)) - 1;
    tokens[count++] = slots[slot];
  };
  for (let row = 0; row < texts.length; row++) {
    text = texts[row];
    spellings = withRoom(spellings, text.length);
    if (count + text.length > tokens.length) {
      const longer = new Int32Array(2 * (count + text.length));
      longer.set(tokens);
      tokens = longer;
    }
    scanTokens(text, add);
    starts[row + 1] = count;
  }
  return { starts, tokens: tokens.subarray(0, count), spellings: spellings.seen };
}

export function readCorpus(texts: readonly string[], language: Language): Corpus {
  const { starts, tokens, spellings } = spellOut(texts);
  const forms = rankStrings(spellings.map(fold));
  const stems = rankStrings(forms.sorted.map(stemmerFor(language)));
  return {
    starts,
    tokens: gather(forms.ranks, tokens),
    forms: forms.sorted,
    stems: stems.sorted,
    stemOf: stems.ranks,
  };
}
