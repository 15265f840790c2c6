import { Download, Link2, Table2, Trash2, Upload } from 'lucide-react';
import { useState } from 'react';
import { exportTable } from '../../state/export.ts';
import { announce, showProblem } from '../../state/notices.ts';
import { go, moveTo, usePlace } from '../../state/place.ts';
import { ask, dispatch, useQuery, type Answer } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { columnWidth } from '../../ui/column-width.ts';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { optionsOf } from '../../ui/inputs.tsx';
import { Empty, Row, Screen, Spacer } from '../../ui/layout.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { LinkDialog } from './link-dialog.tsx';

type Listed = Answer<'linkedTableList'>[number];
type LinkedRow = NonNullable<Answer<'linkedTablePage'>>['rows'][number];

const TITLE = 'Linked tables';

function columnsOf({ columns }: Listed): TableColumn<LinkedRow>[] {
  return [
    { id: 'row', header: 'Row', width: 6, cell: ({ number }) => number },
    ...columns.map(({ name, type }, at) => ({
      id: String(at),
      header: name,
      width: Math.max(type === 'number' ? 6 : 11, columnWidth(name, [], 20)),
      grows: type === 'text',
      numeric: type === 'number',
      cell: ({ cells }: LinkedRow) =>
        type === 'date' ? String(cells[at] ?? '').replace('T', ' ') : cells[at],
    })),
  ];
}

function exportRows(id: string): void {
  exportTable({
    title: 'Export the table',
    holds: 'every row of this table',
    name: 'linked-table',
    table: () => ask('linkedTableRows', { id }),
  });
}

function remove(id: string): void {
  dispatch('removeLinkedTable', { id }).then(
    () => announce('Removed the table. Undo brings it back.'),
    showProblem,
  );
}

function TableView({ table, others }: { table: Listed; others: Listed[] }) {
  const { id } = table;
  const [range, setRange] = useState({ start: 0, end: 50 });
  const [isLinking, setLinking] = useState(false);
  const page = useQuery('linkedTablePage', { id, ...range });
  const account = useQuery('linkedTableAccount', { id });
  return (
    <>
      <Row>
        <p translate="no">{account}</p>
        <Spacer />
        <Button small icon={Link2} onClick={() => setLinking(true)}>
          Name and links…
        </Button>
        <Button small icon={Download} onClick={() => exportRows(id)}>
          Export…
        </Button>
        <Button small icon={Trash2} onClick={() => remove(id)}>
          Remove
        </Button>
      </Row>
      {page && (
        <DataTable
          label="Rows"
          columns={columnsOf(table)}
          rows={page.rows}
          keyOf={({ number }) => String(number)}
          paged={{ total: table.rows, start: page.start, onRange: setRange }}
          empty="This table has no rows."
        />
      )}
      {isLinking && <LinkDialog table={table} others={others} onClose={() => setLinking(false)} />}
    </>
  );
}

export default function TablesScreen() {
  const tables = useQuery('linkedTableList');
  const wanted = usePlace((place) => place.at.table);
  if (!tables) return null;
  const table = tables.find(({ id }) => id === wanted) ?? tables.at(0);
  const add = (
    <Button
      look={table ? 'plain' : 'primary'}
      icon={Upload}
      onClick={() => go('import', { as: 'tables' })}
    >
      Import tables
    </Button>
  );
  if (!table) {
    return (
      <Screen title={TITLE}>
        <Empty icon={Table2} title="No linked tables yet" actions={add}>
          A linked table has any number of rows for one person: admissions, scores, medication,
          claims or their lines. Event windows and Unusual claims work from them.
        </Empty>
      </Screen>
    );
  }
  const actions = (
    <>
      <Spacer />
      <Button look="quiet" onClick={() => go('events')}>
        Predict from events
      </Button>
      <Button look="quiet" onClick={() => go('unusual')}>
        Find unusual claims
      </Button>
      {add}
    </>
  );
  return (
    <Screen fill title={TITLE} actions={actions}>
      <Tabs
        label="Tables"
        tabs={optionsOf(tables)}
        value={table.id}
        onChange={(id) => moveTo({ table: id })}
      >
        <TableView table={table} others={tables.filter((other) => other !== table)} />
      </Tabs>
    </Screen>
  );
}
