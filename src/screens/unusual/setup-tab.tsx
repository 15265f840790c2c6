import { useState } from 'react';
import type { FeatureFate } from '../../analyses/anomalies/audit.ts';
import type { Overview } from '../../analyses/anomalies/overview.ts';
import { featureTable, joinedText, notesText } from '../../analyses/anomalies/presentation.ts';
import type { Linking, TableRole } from '../../project/records/unusual.ts';
import { exportResultTable } from '../../state/export-results.ts';
import { go, moveTo } from '../../state/place.ts';
import { act } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { Checkbox, Segmented, Select, type Option } from '../../ui/inputs.tsx';
import { Panel, Stack } from '../../ui/layout.tsx';
import { ExportTableButton } from '../../ui/table-panel.tsx';
import { Callout, Hint, Lead } from '../../ui/text.tsx';
import { counted, wholeNumber } from '../../wording.ts';
import { BudgetForm } from './budget.tsx';
import styles from './unusual.module.css';

type Change = (changes: Partial<Linking>) => void;

const ROLES: Option<TableRole | ''>[] = [
  { value: 'claims', label: 'Claims' },
  { value: 'members', label: 'Members' },
  { value: 'summary', label: 'Summed up' },
  { value: '', label: 'Not used' },
];

function Tables({ overview, change }: { overview: Overview; change: Change }) {
  const { tables, joined, choices } = overview;
  const roleOf = (table: string) => choices.linking.tables.find(({ id }) => id === table)?.role;
  function assign(table: string, chosen: TableRole | ''): void {
    const roles = tables.map(({ id }) => ({ id, role: id === table ? chosen : roleOf(id) }));
    change({ tables: roles.flatMap(({ id, role }) => (role ? { id, role } : [])) });
  }
  const link = (
    <Button look="link" onClick={() => go('tables')}>
      Add tables or change their keys
    </Button>
  );
  return (
    <Panel title="Tables" actions={link}>
      <ul className={styles.tables}>
        {tables.map(({ id, name, rows }) => {
          const account = joined?.account.find((entry) => entry.id === id);
          return (
            <li key={id}>
              <Select
                hideLabel
                label={`Use of ${name}`}
                options={ROLES}
                value={roleOf(id) ?? ''}
                onChange={(role) => assign(id, role)}
              />
              <div>
                <strong translate="no">{name}</strong>
                <Hint>
                  {account
                    ? `${account.use}: ${wholeNumber(account.used)} of ${counted(rows, 'row')} used. ${notesText(account.notes)}`
                    : counted(rows, 'row')}
                </Hint>
              </div>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

function Features({ overview, change }: { overview: Overview; change: Change }) {
  const [shown, setShown] = useState<'used' | 'dropped'>('used');
  // The last list stands while the next is made, so that a tick box keeps its place and the focus.
  const [joined, setJoined] = useState(overview.joined);
  if (overview.joined && overview.joined !== joined) setJoined(overview.joined);
  if (!joined || overview.problem) return null;

  const { leftOut } = overview.choices.linking;
  const isUsed = ({ name, why }: FeatureFate) => why === null || leftOut.includes(name);
  const tick = (name: string, isWanted: boolean) =>
    change({ leftOut: isWanted ? leftOut.filter((other) => other !== name) : [...leftOut, name] });
  const columns: TableColumn<FeatureFate>[] = [
    {
      id: 'name',
      header: 'Feature',
      width: 22,
      grows: true,
      value: ({ name }) => name,
      cell: ({ name }) => (
        <Checkbox label={name} value={!leftOut.includes(name)} onChange={(on) => tick(name, on)} />
      ),
    },
    { id: 'from', header: 'From', value: ({ from }) => from },
  ];
  const dropped = joined.fates.filter((fate) => !isUsed(fate));
  const actions = (
    <>
      <Segmented
        label="Features shown"
        value={shown}
        onChange={setShown}
        options={[
          { value: 'used', label: 'Used' },
          { value: 'dropped', label: 'Dropped' },
        ]}
      />
      <ExportTableButton table={featureTable(joined)} onExport={exportResultTable} />
    </>
  );
  return (
    <Panel title="Features" actions={actions}>
      {shown === 'used' ? (
        <DataTable
          label="Features used"
          columns={columns}
          rows={joined.fates.filter(isUsed)}
          keyOf={({ name }) => name}
          maxRows={8}
          empty="None."
        />
      ) : (
        <ul aria-label="Features dropped" className={styles.dropped} translate="no">
          {dropped.length === 0 && <li>None.</li>}
          {dropped.map(({ name, why }) => (
            <li key={name}>
              <strong>{name}</strong> <span>{why}</span>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

export function SetupTab({ overview }: { overview: Overview }) {
  const { choices, columns, joined, problem } = overview;
  const { linking, budget } = choices;
  const change: Change = (changes) => {
    moveTo({ tab: 'setup' });
    act('saveUnusualSetup', { linking: { ...linking, ...changes } });
  };
  const options = (none: string) => [
    { value: '', label: none },
    ...columns.map((name) => ({ value: name, label: name })),
  ];
  return (
    <div className={styles.setup}>
      <Stack>
        <div role="status" aria-label="Summary">
          {!problem && (
            <Lead>{joined ? joinedText(joined) : 'The tables are not yet joined.'}</Lead>
          )}
        </div>
        {problem && <Callout tone="danger">{problem}</Callout>}
        <BudgetForm
          isPrimary
          budget={budget}
          submit="Rank the claims"
          onSaved={() => moveTo({ tab: 'worklist', claim: undefined })}
        />
        <Hint>
          Until you have marked enough claims to estimate it, that many are assumed to be unusual.
        </Hint>
        <Tables overview={overview} change={change} />
      </Stack>
      <Stack>
        <div className={styles.pair}>
          <Select
            label="Compare each claim with"
            options={options('All the claims of its table').map(({ value, label }) => {
              return { value, label: value ? `Those with the same ${label}` : label };
            })}
            value={linking.peers ?? ''}
            onChange={(peers) => change({ peers: peers || null })}
          />
          <Select
            label="Provider"
            options={options('None')}
            value={linking.provider ?? ''}
            onChange={(provider) => change({ provider: provider || null })}
          />
        </div>
        <Features overview={overview} change={change} />
      </Stack>
    </div>
  );
}
