/**
 * Finds phrases in any inflection. Phrases match word by word, by `wordKeysFor`. Case, spacing and
 * hyphens make no difference, except that a short abbreviation on its own keeps its capitals: "AS" is
 * not "as". A match never crosses a blank line.
 */
import type { Language } from './languages.ts';
import { remembered } from './remembered.ts';
import { tokenise, type Span, type Token } from './tokens.ts';
import { wordKeysFor } from './word-keys.ts';

export interface PhraseMatch<Value> extends Span {
  /** The values of all the added phrases that match here. */
  values: Value[];
}

/** A place in the tree of phrases, reached by one word as it was added. */
interface Branch<Value> {
  word: string;
  values: Value[];
  /** The branches that follow, under each key of their words. */
  next: Map<string, Branch<Value>[]> | null;
}

const HYPHEN = /^[-‐‑–]$/;
const SHORT_ABBREVIATION = /^\p{Lu}[\p{Lu}\d]{0,2}(?=s?$)/u;
const BLANK_LINE = /\n[^\S\n]*\n/;

const isHyphen = (text: string, token: Token) => !token.isWord && HYPHEN.test(text[token.start]);

/** The keys of a phrase of one word. */
function loneKeys(word: string, keys: readonly string[]): readonly string[] {
  const abbreviation = word.length <= 4 && SHORT_ABBREVIATION.exec(word)?.[0];
  return abbreviation && (abbreviation.length > 1 || word.length === 1) ? [abbreviation] : keys;
}

/** The keys of each word and mark of a phrase. */
export function phraseKeys(phrase: string, language: Language): (readonly string[])[] {
  const keysOf = wordKeysFor(language);
  const words = tokenise(phrase)
    .filter((token) => !isHyphen(phrase, token))
    .map(({ start, end }) => phrase.slice(start, end));
  return words.length === 1 ? [loneKeys(words[0], keysOf(words[0]))] : words.map(keysOf);
}

/** Whether two phrases differ only in inflection, case, spacing and hyphens. */
export function samePhrase(first: string, second: string, language: Language): boolean {
  const [ours, theirs] = [phraseKeys(first, language), phraseKeys(second, language)];
  return (
    ours.length === theirs.length &&
    ours.every((keys, word) => keys.some((key) => theirs[word].includes(key)))
  );
}

function follow<Value>(branches: Branch<Value>[], keys: readonly string[]): Branch<Value>[] {
  const reached: Branch<Value>[] = [];
  for (const { next } of branches) {
    if (!next) continue;
    for (const key of keys) {
      const following = next.get(key);
      if (!following) continue;
      for (const branch of following) if (!reached.includes(branch)) reached.push(branch);
    }
  }
  return reached;
}

function grow<Value>(from: Branch<Value>, keys: readonly string[]): Branch<Value> {
  const next = (from.next ??= new Map<string, Branch<Value>[]>());
  const existing = next.get(keys[0])?.find(({ word }) => word === keys[0]);
  if (existing) return existing;
  const branch: Branch<Value> = { word: keys[0], values: [], next: null };
  for (const key of keys) next.set(key, [...(next.get(key) ?? []), branch]);
  return branch;
}

const valuesOf = <Value>(branches: Branch<Value>[]) => branches.flatMap(({ values }) => values);

export class PhraseMatcher<Value> {
  private readonly roots: Branch<Value>[] = [{ word: '', values: [], next: null }];

  private openingOf = this.openings();

  constructor(private readonly language: Language) {}

  add(phrase: string, value: Value): void {
    const words = phraseKeys(phrase, this.language);
    if (words.length > 0) words.reduce(grow<Value>, this.roots[0]).values.push(value);
    this.openingOf = this.openings();
  }

  /** The values of the added phrases that are the same as this one. */
  lookUp(phrase: string): Value[] {
    return valuesOf(phraseKeys(phrase, this.language).reduce(follow<Value>, this.roots));
  }

  /** Every match, overlapping ones too, by start and then by end. */
  find(text: string, tokens: readonly Token[] = tokenise(text)): PhraseMatch<Value>[] {
    const keysOf = wordKeysFor(this.language);
    const matches: PhraseMatch<Value>[] = [];
    const record = (start: number, end: number, branches: Branch<Value>[]) => {
      if (branches.some(({ values }) => values.length > 0))
        matches.push({ start, end, values: valuesOf(branches) });
    };
    for (let first = 0; first < tokens.length; first++) {
      const { start, end } = tokens[first];
      const opening = this.openingOf(text.slice(start, end));
      if (!opening) continue;
      record(start, end, opening.alone);
      let { branches } = opening;
      for (let last = first + 1; branches.length > 0 && last < tokens.length; last++) {
        const token = tokens[last];
        const gapStart = tokens[last - 1].end;
        if (token.start > gapStart + 1 && BLANK_LINE.test(text.slice(gapStart, token.start))) break;
        if (isHyphen(text, token)) continue;
        branches = follow(branches, keysOf(text.slice(token.start, token.end)));
        record(start, token.end, branches);
      }
    }
    return matches;
  }

  /** Where a word leads as the first of a phrase, and as a whole one. Most words lead nowhere. */
  private openings() {
    return remembered((word: string) => {
      const keys = wordKeysFor(this.language)(word);
      const [branches, alone] = [
        follow(this.roots, keys),
        follow(this.roots, loneKeys(word, keys)),
      ];
      return branches.length + alone.length > 0 && { branches, alone };
    });
  }
}

/** Of spans that overlap, keeps the first and then the longest. The result is in text order. */
export function longestMatches<Match extends Span>(matches: readonly Match[]): Match[] {
  const kept: Match[] = [];
  for (const match of matches.toSorted((a, b) => a.start - b.start || b.end - a.end))
    if (match.start >= (kept.at(-1)?.end ?? 0)) kept.push(match);
  return kept;
}
