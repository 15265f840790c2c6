import { useState } from 'react';
import type { LinkedTableRecord } from '../../project/records/linked.ts';
import { dispatch } from '../../state/project.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { optionsOf, Select, TextInput } from '../../ui/inputs.tsx';
import { columnOptions, KeySelect } from '../../ui/key-select.tsx';
import { Row } from '../../ui/layout.tsx';

interface LinkDialogProps {
  table: LinkedTableRecord;
  others: LinkedTableRecord[];
  onClose: () => void;
}

/** The first column that both tables have, other than the patient's id. */
function likelyParent(table: LinkedTableRecord, other: LinkedTableRecord) {
  const shared = table.columns.find(
    ({ name }) => name !== table.key && other.columns.some((column) => column.name === name),
  );
  return {
    table: other.id,
    column: (shared ?? table.columns[0]).name,
    to: (shared ?? other.columns[0]).name,
  };
}

export function LinkDialog({ table, others, onClose }: LinkDialogProps) {
  const [name, setName] = useState(table.name);
  const [key, setKey] = useState(table.key);
  const [parent, setParent] = useState(table.parent);
  const tableOf = (id?: string) => others.find((other) => other.id === id);
  const above = tableOf(parent?.table);
  return (
    <FormDialog
      title="Name and links"
      submit="Save"
      onSubmit={() => dispatch('describeLinkedTable', { id: table.id, name, key, parent })}
      onClose={onClose}
    >
      <TextInput label="Name" value={name} onChange={setName} />
      <KeySelect columns={table.columns} value={key} onChange={setKey} />
      <Select
        label="Each row belongs to a row of"
        help="As a line belongs to its claim."
        value={parent?.table ?? ''}
        options={[{ value: '', label: 'No other table' }, ...optionsOf(others)]}
        onChange={(id) => setParent(id ? likelyParent(table, tableOf(id)!) : null)}
      />
      {parent && above && (
        <Row gap={3}>
          <Select
            label="Where this column"
            value={parent.column}
            options={columnOptions(table.columns)}
            onChange={(column) => setParent({ ...parent, column })}
          />
          <Select
            label="equals its column"
            value={parent.to}
            options={columnOptions(above.columns)}
            onChange={(to) => setParent({ ...parent, to })}
          />
        </Row>
      )}
    </FormDialog>
  );
}
