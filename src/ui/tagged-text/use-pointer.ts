import { useState, type MouseEvent as ReactMouseEvent, type RefObject } from 'react';
import { sameSpan, selectableTokens, snapToWords } from '../../text/selection.ts';
import type { Span } from '../../text/tokens.ts';
import { offsetAtPoint, offsetOf } from './geometry.ts';
import type { Mark } from './marks.ts';

export interface PointerHandlers {
  /** Words were swept or double-clicked. The span keeps to whole words. */
  onSelect?: (span: Span) => void;
  /** A mark's words or name were clicked. Of overlapping marks, the shortest is meant. */
  onPick?: (id: string) => void;
  /** A word outside every mark was clicked. */
  onPoint?: (word: Span) => void;
  /** An edge of the active tag was dragged. */
  onAdjust?: (id: string, span: Span) => void;
}

/** Follows the mouse until its button is let go, wherever that happens. */
function follow(onRelease: () => void, onMove?: (event: MouseEvent) => void): void {
  const listening = new AbortController();
  const { signal } = listening;
  if (onMove) addEventListener('mousemove', onMove, { signal });
  addEventListener('mouseup', () => (listening.abort(), onRelease()), { signal });
}

/** What the mouse does in a text. `dragged` is the mark whose edge is on the move. */
export function usePointer(
  root: RefObject<HTMLElement | null>,
  text: string,
  marks: readonly Mark[],
  { onSelect, onPick, onPoint, onAdjust }: PointerHandlers,
) {
  const [dragged, setDragged] = useState<Mark>();

  function dragEdge(mark: Mark, edge: string) {
    const tokens = selectableTokens(text);
    let span: Span = mark;
    follow(
      () => {
        if (!sameSpan(span, mark)) onAdjust?.(mark.id, span);
        setDragged(undefined);
      },
      ({ clientX, clientY }) => {
        const offset = offsetAtPoint(root.current!, clientX, clientY);
        if (offset === undefined) return;
        const wanted =
          edge === 'start'
            ? { start: Math.min(offset, mark.end - 1), end: mark.end }
            : { start: mark.start, end: Math.max(offset, mark.start + 1) };
        span = snapToWords(text, tokens, wanted) ?? span;
        setDragged({ ...mark, ...span });
      },
    );
  }

  function finishSweep() {
    const selection = getSelection();
    if (!root.current || !selection?.rangeCount) return;
    const range = selection.getRangeAt(0);
    const start = offsetOf(root.current, range.startContainer, range.startOffset);
    const end = offsetOf(root.current, range.endContainer, range.endOffset);
    const span = snapToWords(text, selectableTokens(text), { start, end });
    if (start < end) {
      if (!span || !onSelect) return;
      selection.removeAllRanges();
      return onSelect(span);
    }
    const [shortest] = marks
      .filter((mark) => mark.start <= start && start <= mark.end)
      .sort((a, b) => a.end - a.start - (b.end - b.start));
    if (shortest) onPick?.(shortest.id);
    else if (span) onPoint?.(span);
  }

  function onMouseDown(event: ReactMouseEvent) {
    if (event.button !== 0 || !(onSelect || onPick)) return;
    const target = event.target as HTMLElement;
    const id = target.closest<HTMLElement>('[data-mark]')?.dataset.mark;
    const mark = marks.find((candidate) => candidate.id === id);
    if (!mark) return follow(finishSweep);
    event.preventDefault();
    if (target.dataset.edge) dragEdge(mark, target.dataset.edge);
    else follow(() => onPick?.(mark.id));
  }

  return { dragged, onMouseDown };
}
