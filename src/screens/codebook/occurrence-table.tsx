import type { Occurrence } from '../../analyses/codebook/occurrences.ts';
import { DataTable, type Selection, type TableColumn } from '../../ui/data-table.tsx';
import { Badge } from '../../ui/text.tsx';
import styles from './codebook.module.css';

const COLUMNS: TableColumn<Occurrence>[] = [
  { id: 'case', header: 'Case', width: 6, value: ({ caseName }) => caseName },
  {
    id: 'context',
    header: 'In context',
    cell: ({ before, quote, after }) => (
      <span className={styles.context} title={before + quote + after}>
        <span>{before}</span>
        <mark>{quote}</mark>
        <span>{after}</span>
      </span>
    ),
  },
];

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
  const columns = props.rows.some(({ negated }) => negated) ? [...COLUMNS, NEGATED] : COLUMNS;
  return <DataTable {...props} columns={columns} keyOf={({ key }) => key} />;
}
