import type { Codebook } from '../../project/codebook.ts';
import type { TableColumn } from '../../ui/data-table.tsx';
import { NO_GROUP } from '../../ui/group-picker-options.ts';
import { GroupDot } from '../../ui/group-picker.tsx';
import styles from './codebook.module.css';

export type Groups = Codebook['groups'];

export function GroupName({ group }: { group: Groups[number] | undefined }) {
  return (
    <span className={styles.group}>
      <GroupDot colour={group?.position} />
      <span>{group?.name ?? NO_GROUP}</span>
    </span>
  );
}

export function groupColumn<Row>(
  groups: Groups,
  idOf: (row: Row) => string | null,
): TableColumn<Row> {
  const groupOf = (row: Row) => groups.find(({ id }) => id === idOf(row));
  return {
    id: 'group',
    header: 'Group',
    value: (row) => groupOf(row)?.name ?? null,
    cell: (row) => <GroupName group={groupOf(row)} />,
  };
}
