import { FilePlus, FolderOpen, Table2, Upload } from 'lucide-react';
import { useState } from 'react';
import { sum } from '../../math/vectors.ts';
import type { CaseColumn, CaseFilter } from '../../project/case-list.ts';
import type { Codebook } from '../../project/codebook.ts';
import { go, moveTo, usePlace } from '../../state/place.ts';
import { useProject, useQuery, type Answer } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { columnWidth } from '../../ui/column-width.ts';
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

/** The least width of a column, in rem. */
const WIDTHS: Record<CaseColumn['role'], number> = {
  id: 8,
  text: 17,
  date: 7.5,
  tags: 5,
  status: 6,
  label: 7,
  number: 6,
  field: 8,
};

function tableColumns(columns: CaseColumn[], codebook: Codebook): TableColumn<CaseRow>[] {
  return columns.map(({ id, name, role }, index) => {
    const classes = codebook.labelSets.find((set) => set.id === id)?.classes ?? [];
    const names = classes.map((other) => other.name);
    return {
      id,
      header: name,
      numeric: role === 'tags' || role === 'number',
      width: Math.max(WIDTHS[role], columnWidth(name, names)),
      grows: role === 'text',
      value: ({ cells }) => cells[index],
    };
  });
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

function NoCases() {
  const tables = useQuery('linkedTableList');
  if (!tables) return null;
  const rows = sum(tables.map((table) => table.rows));
  const toTables = (
    <>
      <Button look="primary" onClick={() => go('tables')}>
        See the tables
      </Button>
      <AddCases />
    </>
  );
  return (
    <Screen title="Cases">
      {tables.length > 0 ? (
        <Empty
          icon={Table2}
          title={`This project holds ${counted(tables.length, 'linked table')}`}
          actions={toTables}
        >
          That is {counted(rows, 'row')}, for Event windows and Unusual claims to work from. Add
          cases if you also want to tag, label or classify.
        </Empty>
      ) : (
        <Empty icon={FolderOpen} title="No cases yet" actions={<AddCases primary />}>
          Import a spreadsheet, tagged text or documents, or type a case and its phrases.
        </Empty>
      )}
    </Screen>
  );
}

export default function CasesScreen() {
  return useProject().cases > 0 ? <CaseTable /> : <NoCases />;
}

function CaseTable() {
  const { cases } = useProject();
  const { show = 'all', sortBy, order } = usePlace((place) => place.at);
  const [search, setSearch] = useState('');
  const [range, setRange] = useState({ start: 0, end: 50 });
  const filter: CaseFilter = { search, show };
  const sort: Sort | undefined = sortBy ? { id: sortBy, desc: order === 'falling' } : undefined;
  const page = useQuery('casePage', { filter, sort, ...range });
  const codebook = useQuery('codebook');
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
        {page && codebook && (
          <DataTable
            label="Cases"
            columns={tableColumns(page.columns, codebook)}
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
