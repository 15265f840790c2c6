import type { Dictionary } from '../../../formats/dictionary/dictionary.ts';
import type { Language } from '../../../text/languages.ts';
import { isNegated } from '../../../text/negation.ts';
import { stemmerFor } from '../../../text/stems.ts';
import { fold, tokenise } from '../../../text/tokens.ts';
import type { Candidate, Ranking } from './candidate.ts';
import type { CodedCase } from './coded-case.ts';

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

/** Suggests codes from a dictionary, from coded cases, or from both. */
export class Coder {
  private readonly cases = new Map<string | number, CodedCase>();
  private readonly stem: (word: string) => string;

  constructor(
    readonly language: Language,
    private readonly dictionary: Dictionary = { codes: [], terms: [] },
  ) {
    this.stem = stemmerFor(language);
  }

  /** A coder with this one's dictionary and none of its cases. */
  untaught(): Coder {
    return new Coder(this.language, this.dictionary);
  }

  /** Replaces whatever was learned under that id. */
  learn(id: string | number, coded: CodedCase): void {
    this.cases.set(id, coded);
  }

  forget(id: string | number): void {
    this.cases.delete(id);
  }

  /** Best first, one for each code. */
  suggest(text: string, { most = 10 }: SuggestOptions = {}): Candidate[] {
    const words = this.wordsOf(text);
    const learned = [...this.cases.values()].flatMap((coded) =>
      (coded.spans ?? []).map(({ start, end, code }) => [code, coded.text.slice(start, end)]),
    );
    const { codes, terms } = this.dictionary;
    const candidates = [...codes.map((code, at) => [code, terms[at]]), ...learned]
      .map(([code, term], at): Candidate => {
        const wanted = this.wordsOf(term);
        const spans = wanted
          .flatMap(({ stem }) => words.find((word) => word.stem === stem) ?? [])
          .map(({ start, end }) => ({ start, end }))
          .sort((a, b) => a.start - b.start);
        const share = spans.length / wanted.length;
        const negated = share > 0 && isNegated(text, spans[0], this.language);
        return {
          code,
          score: share,
          decided: share === 1 && !negated,
          negated,
          term,
          source: at < codes.length ? 'dictionary' : 'learned',
          spans,
          measures: { share, exact: 0, closeness: 0, position: 0, chapter: 0 },
        };
      })
      .filter(({ score }) => score >= 0.5)
      .sort((a, b) => b.score - a.score);
    return candidates
      .filter(({ code }, at) => candidates.findIndex((other) => other.code === code) === at)
      .filter(({ decided }, rank) => decided || rank < most);
  }

  /** Codes by their opening characters, or by words of their terms. */
  search(query: string, most = 20): FoundCode[] {
    const { codes, terms } = this.dictionary;
    return codes
      .map((code, at) => ({ code, title: terms[codes.indexOf(code)], term: terms[at] }))
      .filter(({ code, term }) => fold(`${code} ${term}`).includes(fold(query)))
      .slice(0, most);
  }

  /** The dictionary's first term for a code, or else a learned one. */
  titleOf(code: string): string | undefined {
    return this.dictionary.terms[this.dictionary.codes.indexOf(code)];
  }

  private wordsOf(text: string) {
    return tokenise(text)
      .filter(({ isWord }) => isWord)
      .map((token) => ({ ...token, stem: this.stem(fold(text.slice(token.start, token.end))) }));
  }
}
