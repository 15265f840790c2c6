import { useState } from 'react';
import { dispatch, useProject, useQuery, type Answer } from '../../state/project.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Panel } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { LabelAgreement } from './label-agreement.tsx';
import styles from './raters.module.css';
import { SpanAgreement } from './span-agreement.tsx';

type Raters = Answer<'raterList'>;

export function AgreementTab({ raters }: { raters: Raters }) {
  const sets = useQuery('codebook')?.labelSets ?? [];
  return (
    <div className={styles.panels}>
      {sets.map(({ id, name }) => (
        <LabelAgreement key={id} set={id} name={name} />
      ))}
      <SpanAgreement raters={raters} />
      <RaterPanel raters={raters} />
    </div>
  );
}

function RaterPanel({ raters }: { raters: Raters }) {
  const own = useProject().rater;
  const [renamed, setRenamed] = useState<{ id: string; name: string }>();
  return (
    <Panel title="Raters">
      <DataTable<Raters[number]>
        label="Raters"
        maxRows={6}
        columns={[
          {
            id: 'name',
            header: 'Name',
            value: ({ id, name }) => (id === own ? `${name} (you)` : name),
          },
          {
            id: 'labelled',
            header: 'Cases labelled',
            numeric: true,
            value: ({ labelled }) => labelled,
          },
          { id: 'tagged', header: 'Cases tagged', numeric: true, value: ({ tagged }) => tagged },
        ]}
        rows={raters}
        keyOf={({ id }) => id}
        onOpen={setRenamed}
      />
      <Hint>Open a name to change it.</Hint>
      {renamed && (
        <FormDialog
          title="Rename the rater"
          submit="Save"
          onSubmit={() => dispatch('renameRater', renamed)}
          onClose={() => setRenamed(undefined)}
        >
          <TextInput
            label="Name"
            value={renamed.name}
            onChange={(name) => setRenamed({ ...renamed, name })}
          />
        </FormDialog>
      )}
    </Panel>
  );
}
