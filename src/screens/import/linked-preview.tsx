/** The preview of files that become linked tables: a tab for each, and what it will add. */
import { useState } from 'react';
import type { TableChoices } from '../../analyses/import/choices.ts';
import type { TablePreview } from '../../analyses/link/import-tables.ts';
import { useStatus } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { columnWidth } from '../../ui/column-width.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Select } from '../../ui/inputs.tsx';
import { KeySelect } from '../../ui/key-select.tsx';
import { Row, Spacer, Stack } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { Callout, Hint, Lead } from '../../ui/text.tsx';
import { counted, quoted } from '../../wording.ts';
import { Advanced } from './advanced.tsx';
import { typeColumns } from './contents.tsx';
import styles from './import.module.css';
import type { OutcomeProps } from './outcome.tsx';
import { Doubts } from './questions.tsx';

const isBlocked = ({ into, problem, questions }: TablePreview) =>
  into !== 'none' && (problem !== undefined || questions.length > 0);

interface FindingsProps {
  preview: TablePreview;
  choices: TableChoices;
  choose: (changes: TableChoices) => void;
}

function Findings(choosing: FindingsProps) {
  const { preview, choose } = choosing;
  const { name, rows, into, alike, problem, notes } = preview;
  return (
    <>
      {problem && <Callout tone="danger">{problem}</Callout>}
      <div role="status">
        <Lead>
          {into === 'none'
            ? `Leaves ${quoted(name)} out.`
            : `Adds ${counted(rows, 'row')} from ${quoted(name)}.`}
        </Lead>
      </div>
      <Doubts {...choosing} />
      <Select
        label="Where the rows go"
        value={into}
        options={[
          { value: 'new', label: 'A new table' },
          ...alike.map((table) => ({ value: table.id, label: `After those of ${table.name}` })),
          { value: 'none', label: 'Leave them out' },
        ]}
        onChange={(chosen) => choose({ into: chosen })}
      />
      {into === 'new' && (
        <KeySelect
          columns={preview.columns}
          value={preview.key}
          onChange={(key) => choose({ key })}
        />
      )}
      {notes.map((note) => (
        <Hint key={note}>{note}</Hint>
      ))}
      <Advanced
        {...choosing}
        onHeaderRow={(headerRow) => choose({ headerRow, types: [], strays: [] })}
      />
    </>
  );
}

type LinkedPreviewProps = Omit<OutcomeProps, 'preview' | 'onHeaderRow'> & {
  tables: TablePreview[];
};

export function LinkedPreview({
  tables,
  problem,
  isReady,
  isImporting,
  commit,
  ...all
}: LinkedPreviewProps) {
  const [picked, setPicked] = useState<number>();
  const language = useStatus(({ project }) => project?.language ?? 'en');
  const at = picked ?? Math.max(0, tables.findIndex(isBlocked));
  const preview = tables.at(at) ?? tables[0];
  const choices = all.choices.tables?.[at] ?? {};
  const choose = (changes: TableChoices) =>
    all.choose({ tables: { ...all.choices.tables, [at]: { ...choices, ...changes } } });
  const taken = tables.filter(({ into, rows }) => into !== 'none' && rows > 0).length;
  const needsLook = (table: TablePreview) =>
    isBlocked(table) || (table.into !== 'none' && table.strays.length > 0);
  return (
    <div className={styles.preview} translate="no">
      <Tabs
        label="Tables"
        tabs={tables.map((table, index) => ({
          value: String(index),
          label: needsLook(table) ? `${table.name} (check)` : table.name,
        }))}
        value={String(at)}
        onChange={(index) => setPicked(Number(index))}
      >
        <DataTable
          label="Columns"
          columns={[
            {
              id: 'name',
              header: 'Column',
              width: columnWidth(
                'Column',
                preview.columns.map(({ name }) => name),
                22,
              ),
              cell: ({ name }) => name,
            },
            ...typeColumns(choices, choose),
          ]}
          rows={preview.columns}
          keyOf={({ name }) => name}
          empty="No columns."
        />
      </Tabs>
      <section aria-label="What will change" aria-busy={!isReady} className={styles.outcome}>
        <Stack gap={3} className={styles.findings}>
          {problem && <Callout tone="danger">{problem}</Callout>}
          <Findings key={at} {...{ preview, choices, choose }} />
        </Stack>
        <Row className={styles.footer}>
          {isImporting ? (
            <Progress title="Importing" share={null} />
          ) : (
            <>
              <Spacer />
              <Button
                look="primary"
                disabled={!isReady || taken === 0 || tables.some(isBlocked)}
                onClick={() => commit(language)}
              >
                {taken > 0 ? `Import ${counted(taken, 'table')}` : 'Import'}
              </Button>
            </>
          )}
        </Row>
      </section>
    </div>
  );
}
