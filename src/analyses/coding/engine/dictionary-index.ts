import type { Dictionary } from '../../../formats/dictionary/dictionary.ts';
import type { Language } from '../../../text/languages.ts';
import { countWords, rarityOf, type WordCounts } from './rarity.ts';
import { TermIndex } from './term-index.ts';
import { dictionaryTerm, type Term } from './term.ts';
import { Vocabulary } from './vocabulary.ts';

/** A dictionary made ready for matching. It never changes, so coders can share it. */
export class DictionaryIndex {
  readonly vocabulary: Vocabulary;
  readonly counts: WordCounts;
  readonly rarity: Float32Array;
  readonly index: TermIndex;
  readonly termsOf = new Map<string, Term[]>();

  constructor(language: Language, { codes, terms: texts }: Dictionary) {
    this.vocabulary = new Vocabulary(language);
    const terms = codes.map((code, at) =>
      dictionaryTerm(code, texts[at], language, this.vocabulary.enter),
    );
    for (const term of terms) {
      if (!this.termsOf.get(term.code)?.push(term)) this.termsOf.set(term.code, [term]);
    }
    for (const code of this.termsOf.keys()) {
      for (let length = 3; length < code.length; length++)
        for (const term of this.termsOf.get(code.slice(0, length)) ?? []) term.isHeading = true;
    }
    this.counts = countWords(terms, this.vocabulary.size);
    this.rarity = rarityOf(this.counts);
    this.index = new TermIndex(terms, this.rarity);
  }
}
