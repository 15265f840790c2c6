/** Numbers for words. Forms of one word share a number: by Snowball stem, or else by a word key. */
import { functionWordsOf } from '../../../text/function-words.ts';
import type { Language } from '../../../text/languages.ts';
import { stemmerFor } from '../../../text/stems.ts';
import { fold } from '../../../text/tokens.ts';
import { withoutAccents, wordKeysFor } from '../../../text/word-keys.ts';
import { NearSpellings } from './near-spellings.ts';
import { rootKeysFor } from './root-keys.ts';
import { DENIALS } from './term-wording.ts';
import { FAMILIES } from './word-families.ts';

export interface Word {
  id: number;
  /** The word in lower case, and without accents where people leave them out. */
  form: string;
  /** Tells that form from the others with the same number. */
  variant: number;
  /** It is known only as a slip of the pen. */
  isMisspelt: boolean;
}

/** Words such as "no" and "without" share the first number, and other function words follow. */
export const DENIAL = 0;
export const UNKNOWN = 255;

/** Few words have more forms than these bits count. The rest share the last variant, and unmet forms have 0. */
export const VARIANT_BITS = 6;

export const isFunctionWord = (id: number) => id < UNKNOWN;

/** Shorter words are mostly abbreviations, and longer ones no words: neither has an ending. */
const STEMMED = /^\P{N}{4,60}$/u;
const MOST_GUESSES = 100_000;

export class Vocabulary {
  /** One more than the highest number. */
  size: number;
  private readonly ids = new Map<string, number>();
  private readonly forms = new Map<number, string[]>();
  private readonly entered = new Map<string, Word>();
  private readonly guessed = new Map<string, Word>();
  private readonly stem: (word: string) => string;
  private readonly rootKeys: ReturnType<typeof rootKeysFor>;
  private spellings?: NearSpellings;

  /** `base` is the dictionary's vocabulary. This one adds to it and leaves it unchanged. */
  constructor(
    readonly language: Language,
    private readonly base?: Vocabulary,
  ) {
    this.size = base?.size ?? UNKNOWN + 1;
    this.stem = stemmerFor(language);
    this.rootKeys = rootKeysFor(language);
    if (base) return;
    [...functionWordsOf(language)].forEach((word, at) => this.ids.set(this.formOf(word), at + 1));
    for (const word of DENIALS[language]) this.ids.set(word, DENIAL);
    for (const family of FAMILIES[language]?.split(',') ?? []) {
      const id = this.size++;
      for (const word of family.trim().split(' '))
        this.register(this.keysOf(word, this.formOf(word)), id);
    }
  }

  formOf(written: string): string {
    const folded = fold(written);
    return this.language === 'fr' || this.language === 'es' ? withoutAccents(folded) : folded;
  }

  /** For the words of terms and coded cases. A new word gets a number. */
  readonly enter = (written: string): Word => {
    let word = this.entered.get(written);
    if (word) return word;
    const form = this.formOf(written);
    const keys = this.keysOf(written, form);
    const id = this.idOf(keys) ?? this.size++;
    if (!isFunctionWord(id)) this.register(keys, id);
    if (this.variantOf(id, form) === 0) this.forms.set(id, [...this.formsOf(id), form]);
    word = { id, form, variant: this.variantOf(id, form), isMisspelt: false };
    this.entered.set(written, word);
    this.spellings?.add(word);
    if (this.guessed.size > 0) this.guessed.clear();
    return word;
  };

  /** For the words of a text to be coded, which teach nothing. */
  readonly find = (written: string): Word => {
    let word = this.guessed.get(written);
    if (word) return word;
    word = this.entered.get(written) ?? this.guess(written);
    if (this.guessed.size >= MOST_GUESSES) this.guessed.clear();
    this.guessed.set(written, word);
    return word;
  };

  private formsOf(id: number): readonly string[] {
    return this.forms.get(id) ?? this.base?.formsOf(id) ?? [];
  }

  private variantOf(id: number, form: string): number {
    return Math.min(this.formsOf(id).indexOf(form) + 1, 2 ** VARIANT_BITS - 1);
  }

  private register(keys: readonly string[], id: number): void {
    for (const key of keys) if (!this.ids.has(key)) this.ids.set(key, id);
  }

  private guess(written: string): Word {
    const form = this.formOf(written);
    const id = this.idOf([form]) ?? this.idOf(this.keysOf(written, form));
    if (id !== undefined) return { id, form, variant: this.variantOf(id, form), isMisspelt: false };
    const meant = this.base?.meantBy(form) ?? this.meantBy(form);
    return { id: meant ?? UNKNOWN, form, variant: 0, isMisspelt: meant !== undefined };
  }

  /** The word that a misspelt form stands for. */
  private meantBy(form: string): number | undefined {
    return (this.spellings ??= new NearSpellings(this.entered.values())).meant(form);
  }

  private keysOf(written: string, form: string): string[] {
    if (!STEMMED.test(form)) return [form];
    const stem = this.stem(form);
    return [form, `${stem}-`, ...wordKeysFor(this.language)(written), ...this.rootKeys(form, stem)];
  }

  /** A word is a function word only by its own form, never by a key. */
  private idOf(keys: readonly string[]): number | undefined {
    for (const key of keys) {
      const id = this.base?.ids.get(key) ?? this.ids.get(key);
      if (id !== undefined && (key === keys[0] || !isFunctionWord(id))) return id;
    }
    return undefined;
  }
}
