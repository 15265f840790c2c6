export interface Dialect {
  /** One character, or '' for a file of one column. */
  separator: string;
  /** A space follows each separator, and is no part of the cell. */
  isSpaced: boolean;
}

export interface SplitRow {
  cells: string[];
  /** A cell opens with a quotation mark, and no other follows in the file. */
  hasOpenQuote: boolean;
}

const [LINE_FEED, RETURN, SPACE, QUOTE] = [10, 13, 32, 34];

function skipSpaces(text: string, from: number): number {
  let at = from;
  while (text.charCodeAt(at) === SPACE) at++;
  return at;
}

/** The first quotation mark that is not doubled, or −1. */
function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text.charCodeAt(at + 1) === QUOTE) at = text.indexOf('"', at + 2);
  return at;
}

function cellEnd(text: string, from: number, separator: number): number {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === separator || code === LINE_FEED || code === RETURN) return at;
  }
  return text.length;
}

/**
 * RFC 4180, with two allowances for typed files, which general parsers answer by merging rows: any
 * mix of line ends, and a cell that merely begins with a quotation, such as `"Calm" on arrival`.
 * Line ends inside quotes are kept as they are.
 */
export function* splitRows(text: string, dialect: Dialect): Generator<SplitRow> {
  const separator = dialect.separator.codePointAt(0) ?? -1;
  for (let at = 0; at < text.length;) {
    const row: SplitRow = { cells: [], hasOpenQuote: false };
    for (;;) {
      let end = -1;
      const opening = skipSpaces(text, at);
      if (text.charCodeAt(opening) === QUOTE) {
        const closing = closingQuote(text, opening);
        const after = skipSpaces(text, closing + 1);
        if (closing < 0) row.hasOpenQuote = true;
        else if (cellEnd(text, after, separator) === after) {
          row.cells.push(text.slice(opening + 1, closing).replaceAll('""', '"'));
          end = after;
        }
      }
      if (end < 0) {
        end = cellEnd(text, at, separator);
        row.cells.push(text.slice(at, end));
      }
      const mark = text.charCodeAt(end);
      at = end + (mark === RETURN && text.charCodeAt(end + 1) === LINE_FEED ? 2 : 1);
      if (mark !== separator) break;
      if (dialect.isSpaced && text.charCodeAt(at) === SPACE) at++;
    }
    yield row;
  }
}
