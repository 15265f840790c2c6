import {
  cellText,
  intervalText,
  isFigure,
  scaledText,
  valueOf,
  type ResultCell,
  type ResultTable,
  type Scale,
} from '../analyses/report/result-table.ts';
import { columnWidth } from './column-width.ts';
import { DataTable, type Selection, type Sort, type TableColumn } from './data-table.tsx';
import styles from './result-grid.module.css';
import { Hidden, Term } from './text.tsx';

/** A figure with its interval in smaller print. An undefined one has its reason at hand. */
export function FigureText({ cell, scale = 'score' }: { cell: ResultCell; scale?: Scale }) {
  if (!isFigure(cell)) return cellText(cell);
  if (cell.value === null) return <Term means={cell.reason}>Undefined</Term>;
  const interval = intervalText(cell, scale);
  return (
    <>
      {scaledText(cell.value, scale)}
      {interval && <small className={styles.interval}> ({interval})</small>}
    </>
  );
}

interface Line {
  key: string;
  cells: ResultCell[];
}

interface ResultGridProps {
  table: ResultTable;
  /** The rows' keys; by default, their positions. */
  keys?: string[];
  maxRows?: number;
  initialSort?: Sort;
  selection?: Selection;
  onOpen?: (key: string) => void;
}

/** In rem: the width of a digit, a cell's padding, and the most that a column of text insists on. */
const CHARACTER = 0.48;
const PADDING = 1.9;
const WIDEST = 13;
/** A share's two percent signs are wider than other characters. */
const PERCENT_SIGNS = 0.9;
/** How many rows decide the width of a column of text. */
const MEASURED = 200;

function figureWidth({ columns, rows }: ResultTable, position: number): number {
  const { header, means, scale } = columns[position];
  const longest = rows.reduce(
    (most, row) =>
      Math.max(most, valueOf(row[position]) === null ? 11 : cellText(row[position], scale).length),
    header.length + (means ? 3 : 1),
  );
  return longest * CHARACTER + PADDING + (scale === 'share' ? PERCENT_SIGNS : 0);
}

function textWidth({ columns, rows }: ResultTable, position: number): number {
  const { header, means } = columns[position];
  const texts = rows.slice(0, MEASURED).map((row) => cellText(row[position]));
  return columnWidth(means ? `${header}   ?` : header, texts);
}

function columnOf(table: ResultTable, position: number): TableColumn<Line> {
  const { header, means, scale } = table.columns[position];
  const numeric =
    scale !== undefined || table.rows.some((row) => typeof row[position] === 'number');
  const width = (numeric ? figureWidth : textWidth)(table, position);
  return {
    id: header,
    header,
    headerExtra: means && (
      <span className={styles.help}>
        <Term means={means}>
          <span aria-hidden>?</span>
          <Hidden>What “{header}” means</Hidden>
        </Term>
      </span>
    ),
    numeric,
    width: numeric ? width : Math.min(width, WIDEST),
    grows: !numeric && (position === 0 || width > WIDEST),
    value: ({ cells }) => valueOf(cells[position]),
    ...(numeric && {
      cell: ({ cells }: Line) => <FigureText cell={cells[position]} scale={scale} />,
    }),
  };
}

/** A table of results on screen. Columns are known by their headers. */
export function ResultGrid({ table, keys, maxRows = 12, onOpen, ...rest }: ResultGridProps) {
  return (
    <DataTable
      label={table.title}
      columns={table.columns.map((_, position) => columnOf(table, position))}
      rows={table.rows.map((cells, row) => ({ key: keys?.[row] ?? String(row), cells }))}
      keyOf={({ key }) => key}
      maxRows={maxRows}
      onOpen={onOpen && (({ key }) => onOpen(key))}
      {...rest}
    />
  );
}
