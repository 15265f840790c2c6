/** Which rows of a long table to draw, and the empty space that stands in for the rest. */

export const ROW_HEIGHT = 40;

/** Browsers cap an element's height, so past this a pixel of scrolling passes over more than a pixel of rows. */
const TALLEST = 8_000_000;

/** The window moves in steps of this many rows, and reaches at least as far past each edge. */
const STEP = 10;

export interface RowRange {
  start: number;
  end: number;
}

export interface Viewport {
  scrollTop: number;
  height: number;
}

function geometry(total: number, { scrollTop, height }: Viewport) {
  const full = total * ROW_HEIGHT;
  const shown = Math.min(full, TALLEST);
  const top = full > shown ? (scrollTop * (full - height)) / (shown - height) : scrollTop;
  return { shown, top };
}

export function rowsInView(total: number, viewport: Viewport): RowRange {
  const first = Math.min(geometry(total, viewport).top / ROW_HEIGHT, total);
  const start = Math.max(0, Math.floor(first / STEP) - 1) * STEP;
  return { start, end: start + Math.ceil(viewport.height / ROW_HEIGHT) + 3 * STEP };
}

export function spaceAround(
  total: number,
  viewport: Viewport,
  drawn: RowRange,
): { before: number; after: number } {
  const { shown, top } = geometry(total, viewport);
  const height = (drawn.end - drawn.start) * ROW_HEIGHT;
  const wanted = viewport.scrollTop - top + drawn.start * ROW_HEIGHT;
  const before = Math.max(0, Math.min(wanted, shown - height));
  return { before, after: shown - before - height };
}

/** The nearest scroll position at which a row is wholly in view, below a header one row high. */
export function scrollToShow(total: number, viewport: Viewport, row: number): number {
  const { top } = geometry(total, viewport);
  const wanted = Math.min(
    row * ROW_HEIGHT,
    Math.max(top, (row + 2) * ROW_HEIGHT - viewport.height),
  );
  return wanted / geometry(total, { ...viewport, scrollTop: 1 }).top;
}
