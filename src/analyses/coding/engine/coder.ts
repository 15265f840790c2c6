import type { Dictionary } from '../../../formats/dictionary/dictionary.ts';
import type { Language } from '../../../text/languages.ts';
import type { Span } from '../../../text/tokens.ts';
import type { Candidate, Ranking } from './candidate.ts';
import { codesOpening, termsWith } from './code-search.ts';
import type { CodedCase } from './coded-case.ts';
import { DictionaryIndex } from './dictionary-index.ts';
import { evidenceIn } from './evidence.ts';
import { lessonOf, type Lesson } from './lesson.ts';
import { Memory } from './memory.ts';
import type { Mention } from './mention.ts';
import { Passage } from './passage.ts';
import { measuresOf } from './predictors.ts';
import { fitRanker, isDecided, rank, STARTING_RANKERS, type Ranker } from './ranker.ts';
import { rehearse } from './rehearsal.ts';
import { Vocabulary } from './vocabulary.ts';

export interface SuggestOptions {
  ranking?: Ranking;
  /** How many candidates to give, 10 by default. Decided ones are never cut. */
  most?: number;
}

export interface FoundCode {
  code: string;
  title: string;
  /** The term that matched the search, which may be the title. */
  term: string;
}

/** Terms and their reliability follow every decision. The ranker waits until this share of the cases has changed. */
const REFIT_SHARE = 0.25;

function spansOf({ starts, ends }: Passage, mention: Mention): Span[] {
  const spans: Span[] = [];
  for (let at = mention.first; at <= mention.last; at++) {
    if (!mention.has(at)) continue;
    const previous = spans.at(-1);
    if (previous && (mention.has(at - 1) || previous.end > starts[at])) previous.end = ends[at];
    else spans.push({ start: starts[at], end: ends[at] });
  }
  return spans;
}

/** Suggests codes from a dictionary, from coded cases, or from both. */
export class Coder {
  private readonly dictionary: DictionaryIndex;
  private readonly vocabulary: Vocabulary;
  private readonly memory: Memory;
  private readonly lessons = new Map<string | number, Lesson>();
  private readonly rankers = new Map<Ranking, Ranker>();
  private readonly changed = new Set<string | number>();

  constructor(
    readonly language: Language,
    dictionary: Dictionary | DictionaryIndex = { codes: [], terms: [] },
  ) {
    this.dictionary =
      dictionary instanceof DictionaryIndex
        ? dictionary
        : new DictionaryIndex(language, dictionary);
    this.vocabulary = new Vocabulary(language, this.dictionary.vocabulary);
    this.memory = this.emptyMemory();
  }

  /** A coder with this one's dictionary and none of its cases. */
  untaught(): Coder {
    return new Coder(this.language, this.dictionary);
  }

  /** Replaces whatever was learned under that id. */
  learn(id: string | number, coded: CodedCase): void {
    this.forget(id);
    const lesson = lessonOf(coded, this.vocabulary, this.dictionary);
    this.lessons.set(id, lesson);
    this.memory.add(lesson);
    this.changed.add(id);
  }

  forget(id: string | number): void {
    const lesson = this.lessons.get(id);
    if (!lesson) return;
    this.lessons.delete(id);
    this.memory.remove(lesson);
    this.changed.add(id);
  }

  /** Best first, one for each code. */
  suggest(text: string, { ranking = 'logistic', most = 10 }: SuggestOptions = {}): Candidate[] {
    const passage = this.read(text);
    if (passage.words.length === 0) return [];
    const ranker = this.rankerFor(ranking);
    const candidates: Candidate[] = [];
    const given: Mention[] = [];
    for (const evidence of rank(ranker, evidenceIn(passage, this.memory))) {
      const { negated, score } = evidence;
      const decided =
        isDecided(ranker, evidence, score) && !given.some((other) => other.meets(evidence.mention));
      // The paper's measures know nothing of rivals, so until cases teach a cut-off the best code takes its words.
      if (decided && ranking !== 'logistic' && this.lessons.size === 0)
        given.push(evidence.mention);
      if (!decided && candidates.length >= most) continue;
      const { term } = evidence.mention;
      candidates.push({
        code: term.code,
        score,
        decided,
        negated,
        term: term.text,
        source: term.origin === 'dictionary' ? 'dictionary' : 'learned',
        spans: spansOf(passage, evidence.mention),
        measures: measuresOf(evidence),
      });
    }
    return candidates;
  }

  /** Codes by their opening characters, or by words of their terms. */
  search(query: string, most = 20): FoundCode[] {
    const found = new Map<string, string | undefined>();
    const add = (code: string, term?: string) => {
      if (found.size < most && !found.has(code)) found.set(code, term);
    };
    const codes = [...this.dictionary.termsOf.keys(), ...this.memory.knownCodes()];
    for (const code of codesOpening(query, codes)) add(code);
    const terms = [...this.dictionary.index.terms, ...this.memory.learned().index.terms];
    for (const { code, text } of termsWith(this.read(query).words, terms)) add(code, text);
    if (found.size === 0) for (const { code, term } of this.suggest(query)) add(code, term);
    return Array.from(found, ([code, term]) => {
      const title = this.titleOf(code) ?? '';
      return { code, title, term: term ?? title };
    });
  }

  /** The dictionary's first term for a code, or else the one that most cases have taught. */
  titleOf(code: string): string | undefined {
    const [title] =
      this.dictionary.termsOf.get(code) ??
      this.memory
        .termsOf(code)
        .filter(({ origin }) => origin !== 'ends')
        .sort((a, b) => b.lessons - a.lessons);
    return title?.text;
  }

  private read(text: string): Passage {
    return new Passage(text, this.language, this.vocabulary.find);
  }

  private emptyMemory(): Memory {
    return new Memory(this.dictionary, this.vocabulary);
  }

  private rankerFor(ranking: Ranking): Ranker {
    if (this.lessons.size === 0) return STARTING_RANKERS[ranking];
    if (this.changed.size > REFIT_SHARE * this.lessons.size) {
      this.changed.clear();
      this.rankers.clear();
    }
    let ranker = this.rankers.get(ranking);
    if (!ranker) {
      const { examples, confirmed } = rehearse([...this.lessons.values()], () =>
        this.emptyMemory(),
      );
      this.rankers.set(ranking, (ranker = fitRanker(ranking, examples, confirmed)));
    }
    return ranker;
  }
}
