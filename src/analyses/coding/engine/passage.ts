/** A text as numbered words with their offsets, cut into lines and sentences. */
import type { Language } from '../../../text/languages.ts';
import { isNegated, mayNegate } from '../../../text/negation.ts';
import { scanTokens, type Span } from '../../../text/tokens.ts';
import { abbreviationsIn } from '../../suggest/abbreviations.ts';
import { read, spanOf } from '../../suggest/reading.ts';
import type { Word } from './vocabulary.ts';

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
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  readonly lines: Line[] = [];
  /** The short forms that the text defines. Their later uses are read as the words they stand for. */
  readonly shortForms: { short: Span; long: Span }[] = [];
  /** 1 for a denied word, -1 for another, and 0 until asked. */
  private denials?: Int8Array;

  constructor(
    readonly text: string,
    private readonly language: Language,
    wordOf: (written: string) => Word,
  ) {
    const uses = MAY_DEFINE.test(text) ? this.findShortForms() : undefined;
    let [from, skipTo] = [0, 0];
    const add = (word: Word, start: number, end: number) => {
      this.words.push(word);
      this.starts.push(start);
      this.ends.push(end);
    };
    scanTokens(text, (start, end, isWord) => {
      if (!isWord || start < skipTo) return;
      const at = this.words.length;
      if (at > from && (at - from >= LONGEST_LINE || this.opensLine(from, start, end))) {
        this.lines.push({ from, to: at });
        from = at;
      }
      const use = uses?.get(start);
      if (!use) return add(wordOf(text.slice(start, end)), start, end);
      for (const written of use.words) add(wordOf(written), start, (skipTo = use.end));
    });
    if (this.words.length > from) this.lines.push({ from, to: this.words.length });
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

  /** Whether a comma, bracket or the like comes between a word and the one before it. */
  followsPause(at: number): boolean {
    const gap = this.starts[at] - this.ends[at - 1];
    if (gap <= 0 || (gap === 1 && this.text[this.ends[at - 1]] === ' ')) return false;
    return /[,;:()+]/.test(this.text.slice(this.ends[at - 1], this.starts[at]));
  }

  private opensLine(from: number, start: number, end: number): boolean {
    const gapStart = this.ends[this.ends.length - 1];
    if (start - gapStart === 1 && this.text[gapStart] === ' ') return false;
    const gap = this.text.slice(gapStart, start);
    if (!/[.!?;]\W*\s|[\r\n]/.test(gap)) return false;
    if (/;|\n\s*\n/.test(gap) || !/^\p{Ll}/u.test(this.text.slice(start, end))) return true;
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
