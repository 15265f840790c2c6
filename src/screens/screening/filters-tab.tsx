import { Filter, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { filtersFile, readFilters } from '../../analyses/screen/filters.ts';
import { sum } from '../../math/vectors.ts';
import { exportFile } from '../../state/export.ts';
import { showProblem } from '../../state/notices.ts';
import { act, dispatch } from '../../state/project.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { pickFiles } from '../../ui/files.ts';
import { Empty, Row, Spacer, Stack } from '../../ui/layout.tsx';
import { Hint, Lead } from '../../ui/text.tsx';
import { counted, wholeNumber } from '../../wording.ts';
import { FilterDialog, TemplateDialog } from './filter-dialogs.tsx';
import type { Offer, Outlook } from './place.ts';

type Listed = Outlook['filters'][number];

function countColumn(id: keyof NonNullable<Listed['yield']>, header: string): TableColumn<Listed> {
  const value = (filter: Listed) => filter.yield?.[id] ?? null;
  return {
    id,
    header,
    numeric: true,
    width: 8.75,
    value,
    cell: (filter) => filter.yield && wholeNumber(filter.yield[id]),
  };
}

const COLUMNS: TableColumn<Listed>[] = [
  { id: 'name', header: 'Filter', value: ({ name }) => name },
  {
    id: 'rule',
    header: 'Rule',
    value: (filter) => (filter.yield ? filter.rule : 'Not applied: a field that it reads is gone'),
  },
  countColumn('flagged', 'Cases flagged'),
  countColumn('found', 'Events found'),
  countColumn('foundAlone', 'By it alone'),
  countColumn('unknown', 'Value missing'),
  {
    id: 'remove',
    header: 'Remove',
    width: 5.5,
    cell: ({ id, name }) => (
      <IconButton
        small
        icon={Trash2}
        label={`Remove ${name}`}
        onClick={(event) => {
          event.stopPropagation();
          act('removeAuditFilter', { id });
        }}
      />
    ),
  },
];

async function importFilters(): Promise<void> {
  const file = (await pickFiles({ accept: '.json' })).at(0);
  if (file) await dispatch('addAuditFilters', { filters: readFilters(await file.text()) });
}

function exportFilters(filters: Listed[]): void {
  const limits = 'Another project can import it, and “claimbench screen” takes it as --rules.';
  exportFile({
    title: 'Export the filters',
    holds: 'the filters’ names, fields and values',
    formats: [
      { label: 'JSON', fileName: 'audit-filters.json', limits, make: () => filtersFile(filters) },
    ],
  });
}

export function FiltersTab({
  fields,
  outlook: { filters, together, years },
}: Pick<Offer, 'fields'> & { outlook: Outlook }) {
  const [open, setOpen] = useState<Listed | 'new' | 'template'>();
  const close = () => setOpen(undefined);
  const buttons = (
    <>
      <Button icon={Plus} onClick={() => setOpen('new')}>
        Add a filter…
      </Button>
      <Button onClick={() => setOpen('template')}>Use the trauma study’s…</Button>
      <Button onClick={() => importFilters().catch(showProblem)}>Import filters…</Button>
    </>
  );
  const total = (count: 'cases' | 'events') => sum(years.map((year) => year[count]));
  return (
    <Stack>
      {filters.length === 0 ? (
        <Empty icon={Filter} title="No audit filters yet" actions={buttons}>
          Enter the rules by which cases are chosen for review today, and the models are compared
          with them.
        </Empty>
      ) : (
        <>
          <Lead>
            Together the filters flag {wholeNumber(together.flagged)} of{' '}
            {counted(total('cases'), 'case')} and find {wholeNumber(together.found)} of{' '}
            {counted(total('events'), 'event')}.
          </Lead>
          <Row>
            {buttons}
            <Button onClick={() => exportFilters(filters)}>Export filters…</Button>
            <Spacer />
            <Hint>A case is flagged when any filter fires. A missing value fires none.</Hint>
          </Row>
          <DataTable
            label="Audit filters"
            columns={COLUMNS}
            rows={filters}
            keyOf={({ id }) => id}
            maxRows={14}
            onOpen={setOpen}
          />
        </>
      )}
      {open === 'template' ? (
        <TemplateDialog fields={fields} onClose={close} />
      ) : (
        open && (
          <FilterDialog
            fields={fields}
            filter={open === 'new' ? undefined : open}
            onClose={close}
          />
        )
      )}
    </Stack>
  );
}
