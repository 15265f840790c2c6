import { CheckCheck } from 'lucide-react';
import { moveTo, usePlace } from '../../state/place.ts';
import { useQuery, type Answer } from '../../state/project.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Empty, Stack } from '../../ui/layout.tsx';
import { Badge } from '../../ui/text.tsx';
import styles from './raters.module.css';
import { SettleCase } from './settle-case.tsx';

type Differing = Answer<'differingCases'>[number];

export function DifferencesTab({ cases }: { cases: Differing[] }) {
  const wanted = usePlace((place) => place.at.case);
  const current =
    cases.find(({ id }) => id === wanted) ?? cases.find(({ open }) => open > 0) ?? cases.at(0);
  const view = useQuery('caseDifferences', { id: current?.id ?? '' });
  if (!current) {
    return (
      <Empty icon={CheckCheck} title="No differences">
        Cases appear here when two raters label or tag them differently.
      </Empty>
    );
  }
  const index = cases.indexOf(current);
  const next =
    [...cases.slice(index + 1), ...cases.slice(0, index)].find(({ open }) => open > 0) ?? current;
  return (
    <div className={styles.differences}>
      <Stack>
        <DataTable<Differing>
          label="Cases with differences"
          columns={[
            { id: 'case', header: 'Case', width: 6, grows: true, value: ({ name }) => name },
            {
              id: 'open',
              header: 'Open',
              width: 6.5,
              numeric: true,
              value: ({ open }) => open,
              cell: ({ open }) => open || <Badge tone="accent">settled</Badge>,
            },
          ]}
          rows={cases}
          keyOf={({ id }) => id}
          current={current.id}
          onOpen={({ id }) => moveTo({ case: id })}
        />
      </Stack>
      {view && (
        <SettleCase
          key={JSON.stringify([view.id, view.labels, view.stretches])}
          view={view}
          onSettled={() => moveTo({ case: next.id })}
        />
      )}
    </div>
  );
}
