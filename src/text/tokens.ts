/** A half-open range of UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  /** A run of letters, combining marks and digits; otherwise one other visible character. */
  isWord: boolean;
}

const TOKEN = /([\p{L}\p{M}\p{N}]+)|\S/gu;

/** Words and punctuation with their offsets. No token splits a letter from its accent. */
export function tokenise(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
    isWord: match[1] !== undefined,
  }));
}

/** The form in which words are compared: composed and in lower case. `a` is not `ä`. */
export function fold(text: string): string {
  return text.normalize().toLowerCase();
}

/** The form in which names and whole phrases are compared: folded, with single spaces. */
export function foldPhrase(text: string): string {
  return fold(text).replaceAll(/\s+/g, ' ').trim();
}
