/** A text as numbered words with their offsets, cut into lines and sentences. */
import type { Language } from '../../../text/languages.ts';
import { isNegated, mayNegate } from '../../../text/negation.ts';
import { scanTokens, type Span } from '../../../text/tokens.ts';
import { abbreviationsIn } from '../../suggest/abbreviations.ts';
import { read, spanOf } from '../../suggest/reading.ts';
import { isFunctionWord, type Word } from './vocabulary.ts';

/** A half-open range of words. */
export interface Line {
  from: number;
  to: number;
  /** Whether it has a word of negation, once that has been asked. */
  hasCue?: boolean;
}

const LONGEST_LINE = 100;
const CUE_REACH = 3;
/** A line break inside a sentence is taken for wrapping only after this many characters. */
const SHORTEST_WRAPPED = 50;
const MAY_DEFINE = /\(\s?[\p{L}\p{N}]?\p{Lu}/u;

export class Passage {
  readonly words: Word[] = [];
  /** The words' numbers. */
  readonly ids: number[] = [];
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  readonly lines: Line[] = [];
  /** The short forms that the text defines. Their later uses are read as the words they stand for. */
  readonly shortForms: { short: Span; long: Span }[] = [];
  /** 1 for a denied word, -1 for another, and 0 until asked. */
  private denials?: Int8Array;
  private readonly contentBefore = [0];
  private readonly pausesBefore: number[] = [];
  private placesById?: Map<number, number[]>;

  constructor(
    readonly text: string,
    private readonly language: Language,
    wordOf: (written: string) => Word,
  ) {
    const uses = MAY_DEFINE.test(text) ? this.findShortForms() : undefined;
    let from = 0;
    let readTo = 0;
    let pauses = 0;
    scanTokens(text, (start, end, isWord) => {
      if (!isWord || start < readTo) return;
      const at = this.words.length;
      const gap = start - readTo === 1 && text[readTo] === ' ' ? '' : text.slice(readTo, start);
      const opens = gap && at > from && this.opensLine(gap, from, start, end);
      if (opens || at - from >= LONGEST_LINE) {
        this.lines.push({ from, to: at, hasCue: undefined });
        from = at;
      }
      if (opens || (gap && /[,;:()+]/.test(gap))) pauses++;
      const use = uses?.get(start);
      readTo = use ? use.end : end;
      if (use) for (const written of use.words) this.add(wordOf(written), start, readTo, pauses);
      else this.add(wordOf(text.slice(start, end)), start, end, pauses);
    });
    if (this.words.length > from)
      this.lines.push({ from, to: this.words.length, hasCue: undefined });
  }

  /** Where each word of meaning stands, by its number. */
  get places(): Map<number, number[]> {
    if (this.placesById) return this.placesById;
    const places = new Map<number, number[]>();
    this.ids.forEach((id, at) => {
      if (!isFunctionWord(id) && !places.get(id)?.push(at)) places.set(id, [at]);
    });
    return (this.placesById = places);
  }

  lineOf(at: number): Line {
    let low = 0;
    for (let high = this.lines.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (this.lines[middle].to > at) high = middle;
      else low = middle + 1;
    }
    return this.lines[low];
  }

  /** Whether the text denies the word at a position. */
  isDenied(at: number): boolean {
    const { text, language, starts, ends, words } = this;
    const line = this.lineOf(at);
    // A cue may stand in the line before, as when a wrapped sentence goes on with a capital.
    line.hasCue ??= mayNegate(
      text.slice(starts[Math.max(0, line.from - CUE_REACH)], ends[line.to - 1]),
      language,
    );
    if (!line.hasCue) return false;
    this.denials ??= new Int8Array(words.length);
    this.denials[at] ||= isNegated(text, { start: starts[at], end: ends[at] }, language) ? 1 : -1;
    return this.denials[at] > 0;
  }

  /** How many words of meaning there are from `first` to `last`, both included. */
  contentBetween(first: number, last: number): number {
    return this.contentBefore[last + 1] - this.contentBefore[first];
  }

  /** How many of the gaps between those words hold a comma, a bracket or the like. */
  pausesBetween(first: number, last: number): number {
    return this.pausesBefore[last] - this.pausesBefore[first];
  }

  private add(word: Word, start: number, end: number, pauses: number): void {
    this.contentBefore.push(
      this.contentBefore[this.ids.length] + (isFunctionWord(word.id) ? 0 : 1),
    );
    this.pausesBefore.push(pauses);
    this.words.push(word);
    this.ids.push(word.id);
    this.starts.push(start);
    this.ends.push(end);
  }

  /** Whether the word from `start` to `end` opens a line, after the one that opened at `from`. */
  private opensLine(gap: string, from: number, start: number, end: number): boolean {
    if (!/[.!?;][^\s.!?;]{0,3}\s|[\r\n]/.test(gap)) return false;
    if (/;|\n\r?\n/.test(gap) || !/^\p{Ll}/u.test(this.text.slice(start, end))) return true;
    return /[\r\n]/.test(gap) && (gap[0] === '.' || start - this.starts[from] < SHORTEST_WRAPPED);
  }

  private findShortForms(): Map<number, { end: number; words: string[] }> {
    const reading = read(this.text);
    const later = new Map<number, { end: number; words: string[] }>();
    for (const { longForm, uses } of abbreviationsIn(reading)) {
      const words = reading.words
        .slice(longForm.from, longForm.to)
        .filter((_, at) => reading.tokens[longForm.from + at].isWord);
      for (const use of uses) {
        const short = spanOf(reading, use);
        if (use.from === longForm.to + 1)
          this.shortForms.push({ short, long: spanOf(reading, longForm) });
        else if (use.from > longForm.to) later.set(short.start, { end: short.end, words });
      }
    }
    return later;
  }
}
