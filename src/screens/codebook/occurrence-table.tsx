import type { Occurrence } from '../../analyses/codebook/occurrences.ts';
import { columnWidth } from '../../ui/column-width.ts';
import { DataTable, type Selection, type TableColumn } from '../../ui/data-table.tsx';
import { Badge } from '../../ui/text.tsx';
import styles from './codebook.module.css';

/** How many ids decide their column's width. */
const MEASURED = 50;

const CONTEXT: TableColumn<Occurrence> = {
  id: 'context',
  header: 'In context',
  cell: ({ before, quote, after }) => (
    <span className={styles.context} title={before + quote + after}>
      <span>{before}</span>
      <mark>{quote}</mark>
      <span>{after}</span>
    </span>
  ),
};

const NEGATED: TableColumn<Occurrence> = {
  id: 'negated',
  header: 'Negated',
  width: 6.5,
  value: ({ negated }) => (negated ? 'negated' : null),
  cell: ({ negated }) => negated && <Badge>negated</Badge>,
};

interface OccurrenceTableProps {
  label: string;
  rows: Occurrence[];
  empty: string;
  maxRows?: number;
  selection?: Selection;
  onOpen?: (row: Occurrence) => void;
}

export function OccurrenceTable(props: OccurrenceTableProps) {
  const names = props.rows.slice(0, MEASURED).map(({ caseName }) => caseName);
  const columns: TableColumn<Occurrence>[] = [
    {
      id: 'case',
      header: 'Case',
      width: columnWidth('Case', names, 9),
      value: ({ caseName }) => caseName,
    },
    CONTEXT,
    ...(props.rows.some(({ negated }) => negated) ? [NEGATED] : []),
  ];
  return <DataTable {...props} columns={columns} keyOf={({ key }) => key} />;
}
