import { Merge, Pencil, Plus, Tags, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Codebook } from '../../project/codebook.ts';
import { announce } from '../../state/notices.ts';
import { dispatch } from '../../state/project.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { columnWidth } from '../../ui/column-width.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Empty, Panel, Row, Spacer } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { quoted } from '../../wording.ts';
import styles from './codebook.module.css';
import {
  ClassDialog,
  NewSetDialog,
  RemoveClassDialog,
  SetDialog,
  type LabelClass,
  type LabelSet,
} from './label-set-dialogs.tsx';
import { StarterButtons } from './starter-buttons.tsx';

const MEANING =
  'A label set is one question about every case, and its classes are the possible answers.';

export function LabelSetsTab({ labelSets }: Codebook) {
  const [isAdding, setAdding] = useState(false);
  const add = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      New label set
    </Button>
  );
  return (
    <>
      {labelSets.length === 0 ? (
        <Empty
          icon={Tags}
          title="No label sets yet"
          actions={
            <>
              <StarterButtons />
              {add}
            </>
          }
        >
          {MEANING}
        </Empty>
      ) : (
        <>
          <Row>
            <Hint>{MEANING}</Hint>
            <Spacer />
            {add}
          </Row>
          <div className={styles.sets}>
            {labelSets.map((set) => (
              <SetPanel key={set.id} set={set} />
            ))}
          </div>
        </>
      )}
      {isAdding && <NewSetDialog onClose={() => setAdding(false)} />}
    </>
  );
}

type Open =
  { name: 'set' } | { name: 'class'; record?: LabelClass } | { name: 'remove'; record: LabelClass };

function SetPanel({ set }: { set: LabelSet }) {
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);

  async function remove() {
    await dispatch('deleteLabelSet', { id: set.id });
    announce(`Deleted ${quoted(set.name)} and its labels. Undo takes that back.`);
  }

  const actions = (
    <>
      <Button small icon={Plus} onClick={() => setOpen({ name: 'class' })}>
        New class
      </Button>
      <Button small icon={Pencil} onClick={() => setOpen({ name: 'set' })}>
        Edit…
      </Button>
      <Button small icon={Trash2} onClick={remove}>
        Delete
      </Button>
    </>
  );
  return (
    <Panel title={set.name} actions={actions}>
      <DataTable<LabelClass>
        label={`Classes of ${set.name}`}
        maxRows={10}
        columns={[
          {
            id: 'name',
            header: 'Class',
            width: columnWidth(
              'Class',
              set.classes.map(({ name }) => name),
              18,
            ),
            value: ({ name }) => name,
          },
          { id: 'definition', header: 'Definition', value: ({ definition }) => definition },
          {
            id: 'labels',
            header: 'Labels',
            width: 5.5,
            numeric: true,
            value: ({ labels }) => labels,
          },
          {
            id: 'remove',
            header: 'Merge',
            width: 5,
            cell: (record) => (
              <IconButton
                small
                icon={Merge}
                label={`Merge or delete ${quoted(record.name)}`}
                onClick={() => setOpen({ name: 'remove', record })}
              />
            ),
          },
        ]}
        rows={set.classes}
        keyOf={({ id }) => id}
        onOpen={(record) => setOpen({ name: 'class', record })}
        empty="Add two classes or more."
      />
      {open?.name === 'set' && <SetDialog set={set} onClose={close} />}
      {open?.name === 'class' && <ClassDialog set={set} record={open.record} onClose={close} />}
      {open?.name === 'remove' && (
        <RemoveClassDialog set={set} record={open.record} onClose={close} />
      )}
    </Panel>
  );
}
