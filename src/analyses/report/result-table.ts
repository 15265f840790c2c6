/** A table of results, described once for the screen, the report and a spreadsheet. */
import type { Estimate } from '../../ml/metrics/estimate.ts';
import type { Figure } from '../../ml/metrics/figure.ts';
import { columnOfCells } from '../../table/from-records.ts';
import type { Cell, Table } from '../../table/table.ts';
import { percent, wholeNumber } from '../../wording.ts';

/** A `share` reads as 73%, a `score` as 0.73, and a `gap` between two of either as −0.012. */
export type Scale = 'share' | 'score' | 'gap';
export type ResultCell = Cell | Figure | Estimate;

export interface ResultColumn {
  header: string;
  /** Its explanation, in one line. */
  means?: string;
  /** Given for a column of figures. Bare numbers are counts. */
  scale?: Scale;
}

export interface ResultTable {
  title: string;
  columns: ResultColumn[];
  rows: ResultCell[][];
}

export function isFigure(cell: ResultCell): cell is Figure | Estimate {
  return typeof cell === 'object' && cell !== null;
}

/** A bootstrap that no draw can move, as of a perfect score, shows no certainty, and so no interval. */
export function intervalOf(cell: ResultCell) {
  const interval = isFigure(cell) && 'interval' in cell ? cell.interval : null;
  return interval && interval.high - interval.low > 1e-9 ? interval : null;
}

export function valueOf(cell: ResultCell): Cell {
  return isFigure(cell) ? cell.value : cell;
}

/** A figure that falls short of perfect is never rounded up to it. */
export function scaledText(value: number, scale: Scale): string {
  const isNearlyPerfect = value >= 0.995 && value < 1 - 1e-9;
  const [shown, extra] = isNearlyPerfect ? [Math.min(value, 0.999), 1] : [value, 0];
  if (scale === 'gap')
    return value
      .toFixed(3)
      .replace(/^-(?=[0.]+$)/, '')
      .replace('-', '−');
  return scale === 'share' ? percent(shown, extra) : shown.toFixed(2 + extra);
}

/** `68–78%`, or `−0.031 to 0.020` when an end is negative. Empty when there is no interval. */
export function intervalText(cell: ResultCell, scale: Scale): string {
  const interval = intervalOf(cell);
  if (!interval) return '';
  const [low, high] = [interval.low, interval.high].map((end) => scaledText(end, scale));
  return interval.low < 0 ? `${low} to ${high}` : `${low.replace('%', '')}–${high}`;
}

/** `73% (68–78%)`. An undefined figure says why. */
export function cellText(cell: ResultCell, scale: Scale = 'score'): string {
  if (!isFigure(cell)) return typeof cell === 'number' ? wholeNumber(cell) : (cell ?? '');
  if (cell.value === null) return `Undefined: ${cell.reason}`;
  const interval = intervalText(cell, scale);
  return `${scaledText(cell.value, scale)}${interval && ` (${interval})`}`;
}

/** Unrounded. The ends of intervals, and the reasons for undefined figures, get columns of their own. */
export function spreadsheetOf({ columns, rows }: ResultTable): Table {
  const parts = columns.flatMap(({ header }, position) => {
    const part = (name: string, read: (cell: ResultCell) => Cell | undefined) => ({
      name,
      cells: rows.map((row) => read(row[position]) ?? null),
    });
    const extras = [
      part(`${header}, 95% low`, (cell) => intervalOf(cell)?.low),
      part(`${header}, 95% high`, (cell) => intervalOf(cell)?.high),
      part(`${header}, why undefined`, (cell) =>
        isFigure(cell) && cell.value === null ? cell.reason : null,
      ),
    ];
    return [
      part(header, valueOf),
      ...extras.filter(({ cells }) => cells.some((cell) => cell !== null)),
    ];
  });
  return { rows: rows.length, columns: parts.map(({ name, cells }) => columnOfCells(name, cells)) };
}
