import {
  memo,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type Ref,
} from 'react';
import type { Span } from '../text/tokens.ts';
import { classes } from './classes.ts';
import styles from './tagged-text.module.css';
import { blocksOf, dealOut, type Block } from './tagged-text/blocks.ts';
import { firstInView, rectsOf, reveal } from './tagged-text/geometry.ts';
import { sameMarks, type Mark } from './tagged-text/marks.ts';
import { Paint } from './tagged-text/paint.tsx';
import { usePointer, type PointerHandlers } from './tagged-text/use-pointer.ts';

export { groupLook, type Mark } from './tagged-text/marks.ts';

export interface TextView {
  /** Where a span is on the screen, line by line. */
  rectsOf(span: Span): DOMRect[];
  /** The offset at which the first line in view begins. */
  firstInView(): number;
}

interface TaggedTextProps extends PointerHandlers {
  text: string;
  /** For a tag: `{ id, start, end, ...groupLook(group) }`. */
  marks: readonly Mark[];
  /** The id of the mark that stands out. */
  active?: string;
  selection?: Span;
  /** Scrolled into view whenever it changes. */
  focus?: Span;
  /** Ordinary line spacing, for marks without names. */
  compact?: boolean;
  ref?: Ref<TextView>;
}

/** Blocks within this many characters of the start are painted before the browser says what is in view. */
const FIRST_SCREEN = 2000;
const NEAR = { rootMargin: '300px', scrollMargin: '300px' };
const LINE_LENGTH = 72;

const Paragraphs = memo(function Paragraphs({ text, block }: { text: string; block: Block }) {
  return block.paragraphs.map(({ start, end, spaced }) => (
    <p key={start} data-start={start} className={classes(spaced && styles.spaced)}>
      {text.slice(start, end)}
    </p>
  ));
});

interface BlockProps {
  text: string;
  block: Block;
  marks: Mark[];
  selected: Mark[];
  active?: string;
  adjustable: boolean;
}

function TextBlock({ text, block, marks, selected, active, adjustable }: BlockProps) {
  const element = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(block.start < FIRST_SCREEN);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.at(-1)!.isIntersecting),
      NEAR,
    );
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  const lines = Math.round((block.end - block.start) / LINE_LENGTH + block.paragraphs.length / 2);
  return (
    <div
      ref={element}
      className={styles.block}
      style={{ containIntrinsicBlockSize: `auto ${lines}lh` }}
    >
      <Paragraphs text={text} block={block} />
      {(isNear || active || selected.length > 0) && (
        <Paint
          marks={[...marks, ...selected]}
          active={active}
          adjustable={adjustable ? block : undefined}
        />
      )}
    </div>
  );
}

const SteadyBlock = memo(
  TextBlock,
  (before, after) =>
    before.block === after.block &&
    before.active === after.active &&
    before.adjustable === after.adjustable &&
    sameMarks(before.marks, after.marks) &&
    sameMarks(before.selected, after.selected),
);

/** A case's text with its marks painted apart from it. It is read-only unless given handlers. */
export function TaggedText({
  text,
  marks,
  active,
  selection,
  focus,
  compact,
  ref,
  ...handlers
}: TaggedTextProps) {
  const root = useRef<HTMLDivElement>(null);
  const { dragged, onMouseDown } = usePointer(root, text, marks, handlers);
  const blocks = useMemo(() => blocksOf(text), [text]);
  const dealt = useMemo(
    () =>
      dealOut(
        blocks,
        dragged ? marks.map((mark) => (mark.id === dragged.id ? dragged : mark)) : marks,
      ),
    [blocks, marks, dragged],
  );
  const selected = dealOut<Mark>(
    blocks,
    selection ? [{ ...selection, id: 'selection', kind: 'selection' }] : [],
  );
  useImperativeHandle(
    ref,
    () => ({
      rectsOf: (span) => (root.current ? rectsOf(root.current, span) : []),
      firstInView: () => firstInView(root.current!),
    }),
    [],
  );
  const { start, end } = focus ?? {};
  useLayoutEffect(() => {
    if (start !== undefined && end !== undefined) reveal(root.current!, { start, end });
  }, [start, end, text]);

  return (
    <div
      key={text}
      ref={root}
      role="presentation"
      translate="no"
      spellCheck={false}
      className={classes(
        styles.text,
        compact && styles.compact,
        handlers.onPick && styles.pickable,
      )}
      onMouseDown={onMouseDown}
    >
      {blocks.map((block, index) => (
        <SteadyBlock
          key={block.start}
          text={text}
          block={block}
          marks={dealt[index]}
          selected={selected[index]}
          active={dealt[index].some(({ id }) => id === active) ? active : undefined}
          adjustable={handlers.onAdjust !== undefined}
        />
      ))}
    </div>
  );
}
