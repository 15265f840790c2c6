import { memo, useLayoutEffect, useRef, useState, type CSSProperties } from 'react';
import { remembered } from '../../text/remembered.ts';
import { classes } from '../classes.ts';
import styles from '../tagged-text.module.css';
import { rectsOf } from './geometry.ts';
import { isUnderlined, LANE_DEPTH, place, type Box, type Placed } from './layout.ts';
import { colourOf, sameMark, sameMarks, type Mark } from './marks.ts';

function captionOf({ name = '', kind, negated }: Mark): string {
  return `${negated ? 'Negated: ' : ''}${name}${kind === 'suggestion' ? '?' : ''}`;
}

const ruler = document.createElement('canvas').getContext('2d')!;

/** Measures each stretch of words and each name once, so an edit costs only its own mark. It holds for one width. */
function measurer(layer: HTMLElement): (marks: readonly Mark[]) => Placed[] {
  const room = layer.clientWidth;
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(layer);
  const font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const boxesAt = remembered((range: string): Box[] => {
    const [start, end] = range.split(' ').map(Number);
    const frame = layer.getBoundingClientRect();
    return rectsOf(layer.parentElement!, { start, end }).map(({ left, top, width, height }) => ({
      left: left - frame.left,
      top: top - frame.top,
      width,
      height,
    }));
  });
  const widthOf = remembered((caption: string) => {
    ruler.font = font;
    return Math.ceil(ruler.measureText(caption).width) + 6;
  });
  return (marks) =>
    place(
      marks,
      ({ start, end }) => boxesAt(`${start} ${end}`),
      (mark) => widthOf(captionOf(mark)),
      room,
    );
}

interface PaintedProps {
  placed: Placed;
  isActive: boolean;
  edges: ('start' | 'end')[];
}

function PaintedMark({ placed, isActive, edges }: PaintedProps) {
  const { mark, boxes, lane, name } = placed;
  const { kind = 'tag', weight = 0 } = mark;
  const look = {
    '--colour': colourOf(kind === 'weight' ? Number(weight < 0) : mark.colour),
    '--strength': `${Math.round(8 + 32 * Math.min(Math.abs(weight), 1))}%`,
  } as CSSProperties;
  const depth = isUnderlined(mark) ? 1 + lane * LANE_DEPTH : 0;
  return (
    <div
      className={classes(styles[kind], isActive && styles.active, weight < 0 && styles.against)}
      style={look}
      data-mark={mark.id}
      data-kind={kind}
    >
      {boxes.map((box) => (
        <i key={box.top} className={styles.band} style={{ ...box, height: box.height + depth }} />
      ))}
      {name && (
        <b
          className={styles.name}
          style={name}
          title={captionOf(mark)}
          data-name={captionOf(mark)}
        />
      )}
      {edges.map((edge) => {
        const box = boxes.at(edge === 'start' ? 0 : -1);
        if (!box) return null;
        const left = box.left + (edge === 'end' ? box.width : 0);
        return (
          <u
            key={edge}
            className={styles.edge}
            style={{ left, top: box.top, height: box.height }}
            data-edge={edge}
          />
        );
      })}
    </div>
  );
}

const SteadyMark = memo(
  PaintedMark,
  ({ placed: a, isActive: wasActive }, { placed: b, isActive }) =>
    !wasActive &&
    !isActive &&
    sameMark(a.mark, b.mark) &&
    a.boxes === b.boxes &&
    a.lane === b.lane &&
    a.name?.left === b.name?.left &&
    a.name?.top === b.name?.top &&
    a.name?.width === b.name?.width,
);

interface PaintProps {
  marks: readonly Mark[];
  active?: string;
  /** The stretch of text under this layer, if the active mark's edges can be dragged. */
  adjustable?: { start: number; end: number };
}

/** A layer of marks over the block that holds it. The text itself is never touched. */
export const Paint = memo(
  function Paint({ marks, active, adjustable }: PaintProps) {
    const layer = useRef<HTMLDivElement>(null);
    const [measure, setMeasure] = useState<(marks: readonly Mark[]) => Placed[]>();
    useLayoutEffect(() => {
      const element = layer.current!;
      let size = '';
      const renew = () => {
        const now = `${element.clientWidth} ${element.clientHeight}`;
        if (now !== size) setMeasure(() => measurer(element));
        size = now;
      };
      renew();
      const observer = new ResizeObserver(renew);
      observer.observe(element);
      return () => observer.disconnect();
    }, []);
    const placed = measure?.(marks) ?? [];
    const edgesOf = (mark: Mark) =>
      adjustable && mark.id === active && (mark.kind ?? 'tag') === 'tag'
        ? (['start', 'end'] as const).filter(
            (edge) => mark[edge] >= adjustable.start && mark[edge] <= adjustable.end,
          )
        : [];
    return (
      <div ref={layer} className={styles.paint} aria-hidden>
        {placed.map((item) => (
          <SteadyMark
            key={item.mark.id}
            placed={item}
            isActive={item.mark.id === active}
            edges={edgesOf(item.mark)}
          />
        ))}
      </div>
    );
  },
  (before, after) =>
    before.active === after.active &&
    before.adjustable === after.adjustable &&
    sameMarks(before.marks, after.marks),
);
