/** Between offsets in a text and places on the screen. Each paragraph holds one text node. */
import type { Span } from '../../text/tokens.ts';

/** Text this close to the view's edge is not yet comfortably in view. */
const MARGIN = 80;
const PARAGRAPH = '[data-start]';

const startOf = (paragraph: HTMLElement) => Number(paragraph.dataset.start);

/** The paragraphs of a block, or of a text from the block that holds `offset`. Earlier blocks are not read. */
function* paragraphsFrom(root: Element, offset: number): Generator<HTMLElement> {
  const firstOf = (block: Element) => block.firstElementChild as HTMLElement;
  const blocks = firstOf(root)?.matches(PARAGRAPH) ? [root] : [...root.children];
  const holder = blocks.findLastIndex((block) => startOf(firstOf(block)) <= offset);
  for (const block of blocks.slice(Math.max(holder, 0)))
    yield* block.querySelectorAll<HTMLElement>(PARAGRAPH);
}

/** One rectangle for each line of the span, within `root`. */
export function rectsOf(root: Element, span: Span): DOMRect[] {
  const rects: DOMRect[] = [];
  const range = new Range();
  for (const paragraph of paragraphsFrom(root, span.start)) {
    const start = startOf(paragraph);
    if (start >= span.end) break;
    const node = paragraph.firstChild as Text;
    if (start + node.length <= span.start) continue;
    range.setStart(node, Math.max(span.start - start, 0));
    range.setEnd(node, Math.min(span.end - start, node.length));
    for (const rect of range.getClientRects()) {
      const last = rects.at(-1);
      if (last && Math.abs(last.top - rect.top) < rect.height / 2) {
        const right = Math.max(last.right, rect.right);
        last.x = Math.min(last.x, rect.x);
        last.width = right - last.x;
      } else if (rect.width > 0) rects.push(DOMRect.fromRect(rect));
    }
  }
  return rects;
}

/** The offset of a place in the document. A place between paragraphs counts as the earlier one's end. */
export function offsetOf(root: Element, node: Node, within: number): number {
  const parent = node.parentElement;
  if (node instanceof Text && parent?.matches(PARAGRAPH) && root.contains(parent))
    return startOf(parent) + within;
  const place = new Range();
  place.setStart(node, within);
  const before = [...root.querySelectorAll<HTMLElement>(PARAGRAPH)].findLast(
    (paragraph) => place.comparePoint(paragraph.firstChild!, 0) < 0,
  );
  return before ? startOf(before) + before.textContent.length : 0;
}

export function offsetAtPoint(root: Element, x: number, y: number): number | undefined {
  const caret = document.caretPositionFromPoint(x, y);
  return caret && root.contains(caret.offsetNode)
    ? offsetOf(root, caret.offsetNode, caret.offset)
    : undefined;
}

function scrollerOf(root: Element): Element | null {
  let scroller = root.parentElement;
  while (scroller && !/auto|scroll/.test(getComputedStyle(scroller).overflowY))
    scroller = scroller.parentElement;
  return scroller;
}

export function firstInView(root: Element): number {
  const { top, left } = root.getBoundingClientRect();
  const viewTop = scrollerOf(root)?.getBoundingClientRect().top ?? 0;
  return (top < viewTop && offsetAtPoint(root, left + 1, viewTop + MARGIN)) || 0;
}

/** Scrolls the nearest scrolling ancestor just enough to show the span with some text around it. */
export function reveal(root: Element, span: Span): void {
  const scroller = scrollerOf(root);
  const [rect] = rectsOf(root, span);
  if (!scroller || !rect) return;
  const view = scroller.getBoundingClientRect();
  const margin = Math.min(view.height / 5, MARGIN);
  if (rect.bottom < view.top || rect.top > view.bottom + margin)
    scroller.scrollTop += rect.top - view.top - view.height / 3;
  else if (rect.top < view.top + margin) scroller.scrollTop -= view.top + margin - rect.top;
  else if (rect.bottom > view.bottom - margin)
    scroller.scrollTop += rect.bottom - view.bottom + margin;
}
