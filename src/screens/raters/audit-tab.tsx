import { Download } from 'lucide-react';
import { useState } from 'react';
import { exportTable } from '../../state/export.ts';
import { ask, useQuery, type Answer } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Row, Spacer } from '../../ui/layout.tsx';
import styles from './raters.module.css';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });

const COLUMNS: TableColumn<Answer<'auditPage'>['rows'][number]>[] = [
  { id: 'time', header: 'When', width: 13.5, value: ({ time }) => WHEN.format(time) },
  { id: 'rater', header: 'Who', width: 12, value: ({ rater }) => rater },
  { id: 'action', header: 'What', width: 20, value: ({ action }) => action },
  { id: 'cases', header: 'Cases', value: ({ cases }) => cases },
];

function exportTrail(): void {
  exportTable({
    title: 'Export the audit trail',
    name: 'audit-trail',
    holds: 'raters’ names, their actions and the ids of cases',
    table: () => ask('auditTable'),
  });
}

export function AuditTab() {
  const [search, setSearch] = useState('');
  const [range, setRange] = useState({ start: 0, end: 50 });
  const page = useQuery('auditPage', { search, ...range });
  return (
    <>
      <Row>
        <TextInput
          hideLabel
          type="search"
          label="Search the trail"
          placeholder="Search raters, actions and cases"
          className={styles.search}
          value={search}
          onChange={setSearch}
        />
        <Spacer />
        <Button icon={Download} onClick={exportTrail}>
          Export…
        </Button>
      </Row>
      {page && (
        <DataTable
          label="Audit trail"
          columns={COLUMNS}
          rows={page.rows}
          keyOf={({ id }) => id}
          paged={{ ...page, onRange: setRange }}
          empty="No entry matches."
        />
      )}
    </>
  );
}
