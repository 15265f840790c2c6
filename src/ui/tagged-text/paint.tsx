import { memo, useLayoutEffect, useRef, useState, type CSSProperties } from 'react';
import { classes } from '../classes.ts';
import styles from '../tagged-text.module.css';
import { rectsOf } from './geometry.ts';
import { isUnderlined, LANE_DEPTH, place, type Placed } from './layout.ts';
import { colourOf, sameMarks, type Mark } from './marks.ts';

function captionOf({ name = '', kind, negated }: Mark): string {
  return `${negated ? 'Negated: ' : ''}${name}${kind === 'suggestion' ? '?' : ''}`;
}

const ruler = document.createElement('canvas').getContext('2d')!;

function measure(layer: HTMLElement, marks: readonly Mark[]): Placed[] {
  const frame = layer.getBoundingClientRect();
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(layer);
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  return place(
    marks,
    (mark) =>
      rectsOf(layer.parentElement!, mark).map(({ left, top, width, height }) => ({
        left: left - frame.left,
        top: top - frame.top,
        width,
        height,
      })),
    (mark) => Math.ceil(ruler.measureText(captionOf(mark)).width) + 6,
    frame.width,
  );
}

function PaintedMark({
  placed,
  isActive,
  edges,
}: {
  placed: Placed;
  isActive: boolean;
  edges: ('start' | 'end')[];
}) {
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
    const [placed, setPlaced] = useState<Placed[]>([]);
    useLayoutEffect(() => {
      const element = layer.current!;
      let width = element.clientWidth;
      setPlaced(measure(element, marks));
      const observer = new ResizeObserver(() => {
        if (element.clientWidth !== width) setPlaced(measure(element, marks));
        width = element.clientWidth;
      });
      observer.observe(element);
      return () => observer.disconnect();
    }, [marks]);
    const edgesOf = (mark: Mark) =>
      adjustable && mark.id === active && (mark.kind ?? 'tag') === 'tag'
        ? (['start', 'end'] as const).filter(
            (edge) => mark[edge] >= adjustable.start && mark[edge] <= adjustable.end,
          )
        : [];
    return (
      <div ref={layer} className={styles.paint} aria-hidden>
        {placed.map((item) => (
          <PaintedMark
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
