/** Texts as numbers. Each spelling is folded and stemmed once, however often it occurs. */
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

/** The distinct strings in order, and each given string's position among them. */
export function rankStrings(strings: string[]): { sorted: string[]; ranks: Int32Array } {
  const sorted = [...new Set(strings)].sort();
  const rankOf = new Map<string, number>();
  sorted.forEach((string, rank) => rankOf.set(string, rank));
  return { sorted, ranks: new Int32Array(strings.map((string) => rankOf.get(string)!)) };
}

function doubled(values: Int32Array): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(values.length * 2);
  longer.set(values);
  return longer;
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

/** Numbers spellings where they lie in their texts, so that only a new one becomes a string. */
class Spellings {
  readonly seen: string[] = [];
  #slots = new Int32Array(1024).fill(-1);

  numberOf(text: string, start: number, end: number): number {
    const slot = this.#slotOf(text, start, end);
    if (this.#slots[slot] >= 0) return this.#slots[slot];
    this.#slots[slot] = this.seen.push(text.slice(start, end)) - 1;
    if (this.seen.length * 2 > this.#slots.length) {
      this.#slots = new Int32Array(this.#slots.length * 4).fill(-1);
      this.seen.forEach(
        (word, number) => (this.#slots[this.#slotOf(word, 0, word.length)] = number),
      );
    }
    return this.seen.length - 1;
  }

  #slotOf(text: string, start: number, end: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = hashOf(text, start, end) & mask;
    while (slots[slot] >= 0 && !spells(this.seen[slots[slot]], text, start, end))
      slot = (slot + 1) & mask;
    return slot;
  }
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

export function readCorpus(texts: readonly string[], language: Language): Corpus {
  const spellings = new Spellings();
  const starts = new Int32Array(texts.length + 1);
  let tokens = new Int32Array(1024);
  let count = 0;
  let text = '';
  const add = (start: number, end: number) => {
    if (count === tokens.length) tokens = doubled(tokens);
    tokens[count++] = spellings.numberOf(text, start, end);
  };
  for (let row = 0; row < texts.length; row++) {
    scanTokens((text = texts[row]), add);
    starts[row + 1] = count;
  }
  const forms = rankStrings(spellings.seen.map(fold));
  const stems = rankStrings(forms.sorted.map(stemmerFor(language)));
  for (let token = 0; token < count; token++) tokens[token] = forms.ranks[tokens[token]];
  return {
    starts,
    tokens: tokens.slice(0, count),
    forms: forms.sorted,
    stems: stems.sorted,
    stemOf: stems.ranks,
  };
}
