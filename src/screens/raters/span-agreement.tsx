import { useState } from 'react';
import { useQuery, type Answer } from '../../state/project.ts';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { optionsOf, Select } from '../../ui/inputs.tsx';
import { Panel } from '../../ui/layout.tsx';
import { Hint, Lead } from '../../ui/text.tsx';
import { counted, percent } from '../../wording.ts';
import { estimateColumns } from './estimate-columns.tsx';
import styles from './raters.module.css';

type Group = Answer<'spanAgreement'>['groups'][number];

function shareColumn(id: 'exact' | 'overlapping', header: string): TableColumn<Group> {
  return {
    id,
    header,
    width: 9,
    numeric: true,
    value: (row) => row[id].value,
    cell: (row) => percent(row[id].value!),
  };
}

export function SpanAgreement({ raters }: { raters: Answer<'raterList'> }) {
  const [chosen, setChosen] = useState<string[]>([]);
  const first = raters.find(({ id }) => id === chosen[0]) ?? raters[0];
  const others = raters.filter((rater) => rater !== first);
  const second = others.find(({ id }) => id === chosen[1]) ?? others[0];
  const agreement = useQuery('spanAgreement', { raters: [first.id, second.id] });
  const overall = agreement?.groups.at(0);
  const pickers = raters.length > 2 && (
    <>
      <Select
        hideLabel
        label="First rater"
        value={first.id}
        onChange={(id) => setChosen([id, second.id])}
        options={optionsOf(raters)}
      />
      <Select
        hideLabel
        label="Second rater"
        value={second.id}
        onChange={(id) => setChosen([first.id, id])}
        options={optionsOf(others)}
      />
    </>
  );
  return (
    <Panel title="Tags" className={styles.whole} actions={pickers}>
      {agreement && !overall && <Hint>These two raters have not tagged the same case yet.</Hint>}
      {agreement && overall && (
        <>
          <Lead>
            In {counted(agreement.cases, 'case')} that both have read,{' '}
            {percent(overall.overlapping.value!)} of tags overlap one of the other rater’s.
          </Lead>
          <Hint>
            Kappa is Cohen’s, with each character counted as tagged or not. A group’s row compares
            that group’s tags alone.
          </Hint>
          <DataTable<Group>
            label="Agreement on tags"
            maxRows={10}
            columns={[
              { id: 'group', header: 'Group', value: ({ name }) => name },
              ...[first, second].map(({ name }, rater) => ({
                id: `tags ${rater}`,
                header: `Tags by ${name}`,
                numeric: true,
                value: ({ tags }: Group) => tags[rater],
              })),
              shareColumn('exact', 'Same words'),
              shareColumn('overlapping', 'Overlapping'),
              ...estimateColumns<Group>('Kappa', ({ kappa }) => kappa),
            ]}
            rows={agreement.groups}
            keyOf={({ id }) => id}
          />
        </>
      )}
    </Panel>
  );
}
