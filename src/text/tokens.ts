/** A half-open range of UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  /** A run of letters, combining marks and digits; otherwise one other visible character. */
  isWord: boolean;
}

const UNSEEN = 0;
const SPACE = 1;
const LETTER = 2;
const SIGN = 3;

/** Each code point's kind, filled in as it is first met: a look-up is far quicker than a pattern. */
const kinds = new Uint8Array(0x110000);

function kindOf(point: number): number {
  if (kinds[point] === UNSEEN) {
    const character = String.fromCodePoint(point);
    const isLetter = /[\p{L}\p{M}\p{N}]/u.test(character);
    kinds[point] = isLetter ? LETTER : /\s/.test(character) ? SPACE : SIGN;
  }
  return kinds[point];
}

/** Visits the tokens of a text in order, and allocates nothing. */
export function scanTokens(
  text: string,
  visit: (start: number, end: number, isWord: boolean) => void,
): void {
  let wordStart = -1;
  for (let start = 0, end = 0; start < text.length; start = end) {
    const point = text.codePointAt(start)!;
    const kind = kindOf(point);
    end = start + (point > 0xffff ? 2 : 1);
    if (kind === LETTER) {
      if (wordStart < 0) wordStart = start;
      continue;
    }
    if (wordStart >= 0) visit(wordStart, start, true);
    wordStart = -1;
    if (kind === SIGN) visit(start, end, false);
  }
  if (wordStart >= 0) visit(wordStart, text.length, true);
}

/** Words and punctuation with their offsets. No token splits a letter from its accent. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  scanTokens(text, (start, end, isWord) => void tokens.push({ start, end, isWord }));
  return tokens;
}

/** The form in which words are compared: composed and in lower case. `a` is not `ä`. */
export function fold(text: string): string {
  return text.normalize().toLowerCase();
}

/** The form in which names and whole phrases are compared: folded, with single spaces. */
export function foldPhrase(text: string): string {
  // Single spaces, which are nearly all, are left as they are.
  return fold(text)
    .replaceAll(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}
