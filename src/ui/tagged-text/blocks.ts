/** A text is laid out in blocks, so that only those near the viewport are measured and painted. */
import { firstEndingAfter } from '../../text/selection.ts';
import type { Span } from '../../text/tokens.ts';

export interface Paragraph extends Span {
  /** A blank line follows. */
  spaced: boolean;
}

export interface Block extends Span {
  paragraphs: Paragraph[];
}

const BLOCK_LENGTH = 1500;
const LONGEST_PARAGRAPH = 4000;

/** A line that is longer than a screenful is parted after a sentence, or else after a word. */
function parted(text: string, line: Paragraph): Paragraph[] {
  const parts: Paragraph[] = [];
  let { start } = line;
  while (line.end - start > LONGEST_PARAGRAPH) {
    const part = text.slice(start, start + LONGEST_PARAGRAPH);
    const length = part.lastIndexOf('. ') + 1 || part.lastIndexOf(' ');
    if (length <= 0) break;
    parts.push({ start, end: start + length + 1, spaced: false });
    start += length + 1;
  }
  return [...parts, { ...line, start }];
}

export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  const lines = /([^\n\r\v\f\u2028\u2029]+)(?:\r\n|[^])?(\s*[\n\r\v\f\u2028\u2029])?/g;
  for (const { index, 1: line, 2: gap } of text.matchAll(lines)) {
    const whole = { start: index, end: index + line.length, spaced: gap !== undefined };
    for (const paragraph of parted(text, whole)) {
      const last = blocks.at(-1);
      if (last && paragraph.end - last.start <= BLOCK_LENGTH) {
        last.paragraphs.push(paragraph);
        last.end = paragraph.end;
      } else blocks.push({ start: paragraph.start, end: paragraph.end, paragraphs: [paragraph] });
    }
  }
  return blocks;
}

/** For each block, the spans that touch it. */
export function dealOut<Item extends Span>(blocks: Block[], spans: readonly Item[]): Item[][] {
  const dealt = blocks.map((): Item[] => []);
  for (const span of spans) {
    let index = firstEndingAfter(blocks, span.start);
    while (blocks[index]?.start < span.end) dealt[index++].push(span);
  }
  return dealt;
}
