import { FilePlus, FolderOpen, Upload } from 'lucide-react';
import { useState } from 'react';
import type { CaseColumn, CaseFilter } from '../../project/case-list.ts';
import { go, moveTo, usePlace } from '../../state/place.ts';
import { useProject, useQuery, type Answer } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { DataTable, type Sort, type TableColumn } from '../../ui/data-table.tsx';
import { Empty, Row, Screen, Spacer, Stack } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { useSelection } from '../../ui/use-selection.ts';
import { counted, wholeNumber } from '../../wording.ts';
import { BulkActions } from './bulk-actions.tsx';
import { ExportMenu } from './export-menu.tsx';
import { Filters } from './filters.tsx';
import { ProgressMeters } from './progress-meters.tsx';

type CaseRow = Answer<'casePage'>['rows'][number];

const WIDTHS: Record<CaseColumn['role'], number> = {
  id: 8,
  text: 26,
  date: 7.5,
  tags: 5,
  status: 6,
  label: 11,
  number: 6,
  field: 8,
};

function tableColumn({ id, name, role }: CaseColumn, index: number): TableColumn<CaseRow> {
  const numeric = role === 'tags' || role === 'number';
  return {
    id,
    header: name,
    numeric,
    width: WIDTHS[role],
    grows: role === 'text',
    value: ({ cells }) => cells[index],
  };
}

function AddCases({ primary }: { primary?: boolean }) {
  return (
    <>
      <Button look={primary ? 'primary' : 'plain'} icon={Upload} onClick={() => go('import', {})}>
        Import cases
      </Button>
      <Button icon={FilePlus} onClick={() => go('annotate', { add: 'case' })}>
        New case
      </Button>
    </>
  );
}

export default function CasesScreen() {
  if (useProject().cases > 0) return <CaseTable />;
  return (
    <Screen title="Cases">
      <Empty icon={FolderOpen} title="No cases yet" actions={<AddCases primary />}>
        Import a spreadsheet, tagged text or documents, or type a case and its phrases.
      </Empty>
    </Screen>
  );
}

function CaseTable() {
  const { cases } = useProject();
  const { show = 'all', sortBy, order } = usePlace((place) => place.at);
  const [search, setSearch] = useState('');
  const [range, setRange] = useState({ start: 0, end: 50 });
  const filter: CaseFilter = { search, show };
  const sort: Sort | undefined = sortBy ? { id: sortBy, desc: order === 'falling' } : undefined;
  const page = useQuery('casePage', { filter, sort, ...range });
  const total = page?.total ?? cases;
  const selection = useSelection(total, JSON.stringify([filter, total]));
  const chosen = selection.count > 0 ? selection.chosen : { allBut: true, keys: [] };

  const actions = (
    <>
      <Spacer />
      <Row>
        <AddCases />
        <ExportMenu choice={{ filter, chosen }} count={selection.count || total} />
      </Row>
    </>
  );
  return (
    <Screen fill title="Cases" actions={actions}>
      <ProgressMeters />
      <Row gap={3}>
        <Filters filter={filter} onSearch={setSearch} onShow={(next) => moveTo({ show: next })} />
        <Hint>
          {total === cases
            ? counted(cases, 'case')
            : `${wholeNumber(total)} of ${counted(cases, 'case')}`}
        </Hint>
        <Spacer />
        {selection.count > 0 && <BulkActions choice={{ filter, chosen }} count={selection.count} />}
      </Row>
      <Stack>
        {page && (
          <DataTable
            label="Cases"
            columns={page.columns.map(tableColumn)}
            rows={page.rows}
            keyOf={({ id }) => id}
            initialSort={sort}
            paged={{
              total,
              start: page.start,
              onRange: setRange,
              onSort: (next) =>
                moveTo({ sortBy: next?.id, order: next?.desc ? 'falling' : 'rising' }),
            }}
            selection={selection}
            onOpen={({ id }) => go('annotate', { case: id })}
            empty="No case matches. Change the search or the filter."
          />
        )}
      </Stack>
    </Screen>
  );
}
