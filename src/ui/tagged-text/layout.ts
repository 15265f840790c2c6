/** Where each mark's bands and name go, given the rectangles of its words. */
import type { Mark } from './marks.ts';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Placed {
  mark: Mark;
  /** One for each line. */
  boxes: Box[];
  /** Overlapping marks are underlined at different depths. */
  lane: number;
  name?: Omit<Box, 'height'>;
}

const LANES = 3;
export const LANE_DEPTH = 3;
const NAME_GAP = 8;
const NARROWEST_NAME = 72;

export function isUnderlined({ kind = 'tag' }: Mark): boolean {
  return kind === 'tag' || kind === 'suggestion';
}

interface Name {
  placed: Placed;
  left: number;
  width: number;
}

/** Each name starts under its words. Where they crowd, they are shortened first and then moved aside. */
function spread(names: Name[], room: number): void {
  names.sort((a, b) => a.left - b.left);
  const narrowest = Math.min(NARROWEST_NAME, room / names.length - NAME_GAP);
  let edge = 0;
  names.forEach((name, index) => {
    const next = names[index + 1]?.left ?? room + NAME_GAP;
    const isLast = index === names.length - 1;
    name.left = Math.max(edge, isLast ? Math.min(name.left, room - name.width) : name.left);
    const fairShare = next - name.left < narrowest ? room / (names.length + 1) : narrowest;
    name.width = Math.min(name.width, Math.max(next - name.left - NAME_GAP, fairShare));
    edge = name.left + name.width + NAME_GAP;
  });
  const scale = Math.min(
    1,
    room / names.reduce((sum, { width }) => sum + width + NAME_GAP, -NAME_GAP),
  );
  edge = room;
  for (const name of names.toReversed()) {
    name.width *= scale;
    name.left = Math.min(name.left, edge - name.width);
    edge = name.left - NAME_GAP * scale;
  }
}

export function place(
  marks: readonly Mark[],
  boxesOf: (mark: Mark) => Box[],
  nameWidth: (mark: Mark) => number,
  room: number,
): Placed[] {
  const laneEnds = Array.from({ length: LANES }, () => 0);
  const lines = new Map<number, { bottom: number; lanes: number; names: Name[] }>();
  const lineOf = ({ top, height }: Box) => {
    const key = Math.round(top / 8);
    if (!lines.has(key)) lines.set(key, { bottom: top + height, lanes: 0, names: [] });
    return lines.get(key)!;
  };
  const all = marks
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .map((mark) => {
      const placed: Placed = { mark, boxes: boxesOf(mark), lane: 0 };
      if (!isUnderlined(mark) || placed.boxes.length === 0) return placed;
      const free = laneEnds.findIndex((end) => end <= mark.start);
      placed.lane = free < 0 ? laneEnds.indexOf(Math.min(...laneEnds)) : free;
      laneEnds[placed.lane] = mark.end;
      for (const line of placed.boxes.map(lineOf)) line.lanes = Math.max(line.lanes, placed.lane);
      const widest = placed.boxes.reduce((best, box) => (box.width > best.width ? box : best));
      if (mark.name)
        lineOf(widest).names.push({ placed, left: widest.left, width: nameWidth(mark) });
      return placed;
    });
  for (const { bottom, lanes, names } of lines.values()) {
    spread(names, room);
    for (const { placed, left, width } of names)
      placed.name = { left, width, top: bottom + lanes * LANE_DEPTH + 1 };
  }
  return all;
}
