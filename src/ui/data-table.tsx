import {
  createSortedRowModel,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type RowData,
} from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { compareCells } from '../table/compare.ts';
import type { Cell } from '../table/table.ts';
import { classes } from './classes.ts';
import styles from './data-table.module.css';
import { Checkbox } from './inputs.tsx';
import { ROW_HEIGHT, rowsInView, scrollToShow, spaceAround, type RowRange } from './row-window.ts';

export interface TableColumn<Row> {
  id: string;
  header: string;
  /** Shown beside the header, such as a `Term` or a control. */
  headerExtra?: ReactNode;
  /** What the column sorts by, and shows unless it has `cell`. Without it the column does not sort. */
  value?: (row: Row) => Cell;
  cell?: (row: Row) => ReactNode;
  /** In rem. Columns without a width share what is left. */
  width?: number;
  /** The column shares what is left, but is never narrower than `width`. */
  grows?: boolean;
  numeric?: boolean;
}

export interface Sort {
  id: string;
  desc: boolean;
}

export interface Selection {
  has: (key: string) => boolean;
  set: (key: string, selected: boolean) => void;
  all: boolean;
  setAll: (selected: boolean) => void;
}

interface DataTableProps<Row> {
  label: string;
  /** The first column names the row. */
  columns: TableColumn<Row>[];
  rows: readonly Row[];
  keyOf: (row: Row) => string;
  /** For rows that a worker holds: `rows` are those from `start`, already sorted. */
  paged?: {
    total: number;
    start: number;
    onRange: (range: RowRange) => void;
    onSort?: (sort: Sort | undefined) => void;
  };
  initialSort?: Sort;
  /** Makes the first cell a button and the row clickable. */
  onOpen?: (row: Row) => void;
  /** The key of the row to mark as the open one. */
  current?: string;
  /** The position of a row to scroll into view whenever this changes. */
  reveal?: number;
  selection?: Selection;
  /** The table scrolls past this many rows. Without it, the table fills its flex parent. */
  maxRows?: number;
  empty?: ReactNode;
}

const features = tableFeatures({ rowSortingFeature, sortedRowModel: createSortedRowModel() });

/** The least width of a column that has none of its own, and the width of the tick boxes, in rem. */
const FLEXIBLE = 9;
const TICK = 2.5;

function definitionOf<Row extends RowData>({
  id,
  value,
  numeric,
}: TableColumn<Row>): ColumnDef<typeof features, Row> {
  return {
    id,
    accessorFn: (row) => value?.(row) ?? undefined,
    enableSorting: value !== undefined,
    sortDescFirst: numeric ?? false,
    sortUndefined: 'last',
    sortFn: (a, b) => compareCells(a.getValue(id), b.getValue(id)),
  };
}

function useViewport() {
  const frame = useRef<HTMLDivElement>(null);
  const [viewport, setViewport] = useState({ scrollTop: 0, height: 600 });
  useEffect(() => {
    const element = frame.current!;
    const measure = () =>
      setViewport({ scrollTop: element.scrollTop, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, []);
  return { frame, viewport };
}

/** The product's one table. It draws only the rows in view, each one line high. */
export function DataTable<Row extends RowData>(props: DataTableProps<Row>) {
  const { label, columns, rows, keyOf, paged, selection, maxRows, current, reveal, onOpen } = props;
  const [sort, setSort] = useState(props.initialSort);
  const table = useTable({
    features,
    data: rows,
    columns: columns.map(definitionOf),
    state: { sorting: sort && columns.some(({ id }) => id === sort.id) ? [sort] : [] },
    onSortingChange(update) {
      const [next] = typeof update === 'function' ? update(sort ? [sort] : []) : update;
      setSort(next);
      paged?.onSort?.(next);
    },
    manualSorting: paged !== undefined,
    enableSorting: !paged || paged.onSort !== undefined,
  });

  const { frame, viewport } = useViewport();
  const total = paged?.total ?? rows.length;
  const { start, end } = rowsInView(total, viewport);
  const reportRange = useEffectEvent((range: RowRange) => paged?.onRange(range));
  useEffect(() => reportRange({ start, end }), [start, end]);
  const show = useEffectEvent((row: number) => {
    const element = frame.current!;
    const now = { scrollTop: element.scrollTop, height: element.clientHeight };
    element.scrollTo({ top: scrollToShow(total, now, row) });
  });
  useEffect(() => {
    if (reveal !== undefined && reveal >= 0) show(reveal);
  }, [reveal]);
  const first = paged?.start ?? start;
  // The library's model makes an object of every row, so it is asked only when there is sorting to do.
  const ordered = sort && !paged ? table.getRowModel().rows.map((row) => row.original) : rows;
  const drawn = paged ? rows : ordered.slice(start, end);
  const { before, after } = spaceAround(total, viewport, {
    start: first,
    end: first + drawn.length,
  });
  const minWidth = columns.reduce((sum, { width = FLEXIBLE }) => sum + width, selection ? TICK : 0);

  return (
    <div
      ref={frame}
      role="group"
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
      tabIndex={0}
      className={classes(styles.frame, maxRows === undefined && styles.fill)}
      style={{ maxHeight: maxRows && (maxRows + 1.5) * ROW_HEIGHT }}
    >
      <table aria-label={label} aria-rowcount={total + 1} style={{ minWidth: `${minWidth}rem` }}>
        <thead>
          <tr aria-rowindex={1} style={{ height: ROW_HEIGHT }}>
            {selection && (
              <th style={{ width: `${TICK}rem` }}>
                <Checkbox
                  hideLabel
                  label="Select all"
                  value={selection.all}
                  onChange={selection.setAll}
                />
              </th>
            )}
            {columns.map(({ id, header, headerExtra, width, grows, numeric }) => {
              const column = table.getColumn(id)!;
              const direction = column.getIsSorted();
              const Arrow = direction === 'asc' ? ArrowUp : ArrowDown;
              return (
                <th
                  key={id}
                  scope="col"
                  title={header}
                  aria-sort={
                    direction ? (direction === 'asc' ? 'ascending' : 'descending') : undefined
                  }
                  className={classes(numeric && styles.numeric)}
                  style={{ width: width && !grows ? `${width}rem` : undefined }}
                >
                  {column.getCanSort() ? (
                    <button
                      type="button"
                      className={styles.sort}
                      onClick={() => column.toggleSorting()}
                    >
                      {header}
                      {direction && <Arrow aria-hidden />}
                    </button>
                  ) : (
                    header
                  )}
                  {headerExtra}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {before > 0 && <tr aria-hidden style={{ height: before }} />}
          {drawn.map((row, index) => (
            <TableRow
              key={keyOf(row)}
              rowKey={keyOf(row)}
              index={first + index}
              {...{ row, columns, selection, current, onOpen }}
            />
          ))}
          {after > 0 && <tr aria-hidden style={{ height: after }} />}
        </tbody>
      </table>
      {total === 0 && <p className={styles.empty}>{props.empty ?? 'Nothing to show.'}</p>}
    </div>
  );
}

type TableRowProps<Row> = Pick<
  DataTableProps<Row>,
  'columns' | 'selection' | 'current' | 'onOpen'
> & {
  row: Row;
  rowKey: string;
  index: number;
};

function TableRow<Row>({
  row,
  rowKey,
  index,
  columns,
  selection,
  current,
  onOpen,
}: TableRowProps<Row>) {
  const name = String(columns[0].value?.(row) ?? `row ${index + 1}`);
  return (
    <tr
      aria-rowindex={index + 2}
      aria-current={rowKey === current || undefined}
      className={classes(onOpen && styles.opens, selection?.has(rowKey) && styles.selected)}
      style={{ height: ROW_HEIGHT }}
      onClick={({ target, currentTarget }) => {
        // A click inside a menu or dialog that a cell opened also bubbles here through React.
        const isOwn = target instanceof Element && currentTarget.contains(target);
        if (isOwn && !target.closest('button, label, input, select')) onOpen?.(row);
      }}
    >
      {selection && (
        <td>
          <Checkbox
            hideLabel
            label={`Select ${name}`}
            value={selection.has(rowKey)}
            onChange={(selected) => selection.set(rowKey, selected)}
          />
        </td>
      )}
      {columns.map(({ id, value, cell, numeric }, position) => {
        const content = cell ? cell(row) : value?.(row);
        return (
          <td
            key={id}
            title={typeof content === 'string' ? content : undefined}
            className={classes(numeric && styles.numeric)}
          >
            {position === 0 && onOpen ? (
              <button type="button" className={styles.open} onClick={() => onOpen(row)}>
                {content}
              </button>
            ) : (
              content
            )}
          </td>
        );
      })}
    </tr>
  );
}
