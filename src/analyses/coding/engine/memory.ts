/** All that coded cases have taught. Adding or removing one costs what that case holds. */
import { associatedTerms } from './associated-terms.ts';
import { Concordance } from './concordance.ts';
import type { DictionaryIndex } from './dictionary-index.ts';
import { keyOf, type Lesson } from './lesson.ts';
import { countWords, rarityOf } from './rarity.ts';
import { interchangedIn, pairOf } from './synonyms.ts';
import { TermIndex } from './term-index.ts';
import type { Term } from './term.ts';
import type { Vocabulary } from './vocabulary.ts';

interface CodeMemory {
  cases: number;
  /** Each term, as every case that taught it worded it. */
  taught: Map<string, Term[]>;
  unmarked: Lesson[];
  /** Worked out again when one of the code's cases changes. */
  terms?: Term[];
  interchanged?: Set<number>;
  usualWords?: Map<number, number>;
}

const NO_WORDS = new Map<number, number>();

export class Memory {
  readonly concordance = new Concordance();
  size = 0;
  private readonly codes = new Map<string, CodeMemory>();
  private readonly taughtWords = new Map<number, number>();
  private synonyms?: Map<number, number>;
  private ready?: { index: TermIndex; rarity: Float32Array };

  constructor(
    readonly dictionary: DictionaryIndex,
    private readonly vocabulary: Vocabulary,
  ) {}

  add(lesson: Lesson): void {
    this.concordance.add(lesson);
    this.count(lesson, 1);
    for (const code of lesson.unmarked) this.codes.get(code)!.unmarked.push(lesson);
    for (const [key, term] of lesson.terms) {
      const { taught } = this.codes.get(term.code)!;
      if (!taught.get(key)?.push(term)) taught.set(key, [term]);
    }
  }

  remove(lesson: Lesson): void {
    this.concordance.remove(lesson);
    for (const code of lesson.unmarked) {
      const { unmarked } = this.codes.get(code)!;
      unmarked.splice(unmarked.lastIndexOf(lesson), 1);
    }
    for (const [key, term] of lesson.terms) {
      const { taught } = this.codes.get(term.code)!;
      const wordings = taught.get(key)!;
      wordings.splice(wordings.lastIndexOf(term), 1);
      if (wordings.length === 0) taught.delete(key);
    }
    this.count(lesson, -1);
  }

  /** In how many cases the code is confirmed. */
  casesOf(code: string): number {
    return this.codes.get(code)?.cases ?? 0;
  }

  knownCodes(): Iterable<string> {
    return this.codes.keys();
  }

  termsOf(code: string): Term[] {
    const memory = this.codes.get(code);
    if (!memory) return [];
    return (memory.terms ??= [
      ...Array.from(memory.taught.values(), (wordings) => ({
        ...(wordings.find(({ origin }) => origin === 'marked') ?? wordings[0]),
        lessons: wordings.length,
      })),
      ...associatedTerms(code, memory.unmarked, this.concordance).filter(
        (term) => !memory.taught.has(keyOf(term)),
      ),
    ]);
  }

  /** How often a word was part of a learned term, for each case that has it. */
  codedShareOf(id: number): number {
    return (this.taughtWords.get(id) ?? 0) / (this.concordance.casesWith(id) + 1);
  }

  /** For each word of a code's learned terms, the share of them that has it. */
  usualWordsOf(code: string): ReadonlyMap<number, number> {
    const memory = this.codes.get(code);
    if (!memory || memory.usualWords) return memory?.usualWords ?? NO_WORDS;
    const terms = this.termsOf(code);
    const total = terms.reduce((sum, { lessons }) => sum + lessons, 0.5);
    const usual = new Map<number, number>();
    for (const { words, lessons } of terms)
      for (const { id } of words) usual.set(id, (usual.get(id) ?? 0) + lessons / total);
    return (memory.usualWords = usual);
  }

  /** For how many codes one word has stood in for the other. */
  interchanges(word: number, other: number): number {
    if (!this.synonyms) {
      this.synonyms = new Map();
      for (const [code, memory] of this.codes) {
        for (const pair of (memory.interchanged ??= interchangedIn(this.termsOf(code))))
          this.synonyms.set(pair, (this.synonyms.get(pair) ?? 0) + 1);
      }
    }
    return this.synonyms.get(pairOf(word, other)) ?? 0;
  }

  /** The learned terms' index, and each word's rarity among those and the dictionary's together. */
  learned(): { index: TermIndex; rarity: Float32Array } {
    if (this.ready) return this.ready;
    const terms = [...this.codes.keys()].sort().flatMap((code) => this.termsOf(code));
    const rarity = rarityOf(countWords(terms, this.vocabulary.size, this.dictionary.counts));
    return (this.ready = { index: new TermIndex(terms, rarity), rarity });
  }

  private count({ codes, terms }: Lesson, change: 1 | -1): void {
    for (const { words, origin } of terms.values()) {
      for (const { id } of origin === 'ends' ? [] : words)
        this.taughtWords.set(id, (this.taughtWords.get(id) ?? 0) + change);
    }
    this.size += change;
    this.ready = this.synonyms = undefined;
    for (const code of codes) {
      const memory: CodeMemory = this.codes.get(code) ?? {
        cases: 0,
        taught: new Map(),
        unmarked: [],
      };
      memory.cases += change;
      memory.terms = memory.usualWords = memory.interchanged = undefined;
      if (memory.cases > 0) this.codes.set(code, memory);
      else this.codes.delete(code);
    }
  }
}
