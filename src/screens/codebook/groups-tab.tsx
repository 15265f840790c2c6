import { BookOpen, Merge, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Codebook } from '../../project/codebook.ts';
import type { GroupChoice } from '../../project/commands/tags.ts';
import { announce } from '../../state/notices.ts';
import { moveTo, usePlace } from '../../state/place.ts';
import { dispatch, useQuery } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { Empty, Row, Spacer, Stack } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, quoted } from '../../wording.ts';
import { ChooseGroup } from './choose-group.tsx';
import styles from './codebook.module.css';
import { GroupDialog } from './group-dialog.tsx';
import { GroupName, type Groups } from './group-name.tsx';
import { PhraseBrowser } from './phrase-browser.tsx';
import { StarterButtons } from './starter-buttons.tsx';

type Group = Groups[number];
type Nested = { group: Group; depth: number };

function nested(groups: Groups, parent: string | null = null, depth = 0): Nested[] {
  return groups
    .filter((group) => group.parent === parent)
    .flatMap((group) => [{ group, depth }, ...nested(groups, group.id, depth + 1)]);
}

const COLUMNS: TableColumn<Nested>[] = [
  {
    id: 'name',
    header: 'Group',
    value: ({ group }) => group.name,
    cell: ({ group, depth }) => (
      <span style={{ paddingLeft: `${depth}rem` }}>
        <GroupName group={group} />
      </span>
    ),
  },
  { id: 'tags', header: 'Tags', width: 5, numeric: true, value: ({ group }) => group.tags },
];

export function GroupsTab({ groups }: Codebook) {
  const wanted = usePlace((place) => place.at.group);
  const [isAdding, setAdding] = useState(false);
  const rows = nested(groups);
  const current = groups.find(({ id }) => id === wanted) ?? rows.at(0)?.group;
  const add = (
    <Button small={current !== undefined} icon={Plus} onClick={() => setAdding(true)}>
      New group
    </Button>
  );
  return (
    <>
      {current ? (
        <div className={classes(styles.columns, styles.narrowFirst)}>
          <Stack>
            <Row className={styles.toolbar}>
              <Hint>{counted(groups.length, 'group')}</Hint>
              <Spacer />
              {add}
            </Row>
            <DataTable
              label="Groups"
              columns={COLUMNS}
              rows={rows}
              keyOf={({ group }) => group.id}
              current={current.id}
              onOpen={({ group }) => moveTo({ group: group.id })}
            />
          </Stack>
          <GroupDetail key={current.id} group={current} groups={groups} />
        </div>
      ) : (
        <Empty
          icon={BookOpen}
          title="No groups yet"
          actions={
            <>
              <StarterButtons />
              {add}
            </>
          }
        >
          A group gathers phrases that mean the same kind of thing. The starter codebook has 35
          groups for psychiatric claims, six injury classes and the decision.
        </Empty>
      )}
      {isAdding && <GroupDialog groups={groups} onClose={() => setAdding(false)} />}
    </>
  );
}

function GroupDetail({ group, groups }: { group: Group; groups: Groups }) {
  const [dialog, setDialog] = useState<'edit' | 'merge'>();
  const list = useQuery('phraseList', { group: group.id });
  const close = () => setDialog(undefined);

  async function remove(choice: GroupChoice) {
    const into = groups.find(({ id }) => id === choice);
    await dispatch('removeGroup', { id: group.id, into: into?.id ?? null });
    moveTo({ group: into?.id });
    const waiting = group.tags > 0 ? ' Its phrases wait in the inbox.' : '';
    announce(
      into
        ? `Merged ${quoted(group.name)} into ${quoted(into.name)}.`
        : `Deleted ${quoted(group.name)}.${waiting}`,
    );
  }

  return (
    <Stack gap={1} role="region" aria-label="The open group">
      <Row className={styles.toolbar}>
        <h2 className={styles.heading}>{group.name}</h2>
        <Button small icon={Pencil} onClick={() => setDialog('edit')}>
          Edit…
        </Button>
        <Button small icon={Merge} disabled={groups.length < 2} onClick={() => setDialog('merge')}>
          Merge…
        </Button>
        <Button small icon={Trash2} onClick={() => remove(null)}>
          Delete
        </Button>
      </Row>
      <p className={styles.soft}>{group.definition || 'No definition yet.'}</p>
      {list && (
        <PhraseBrowser
          label="Phrases of the group"
          {...{ list, groups }}
          empty="No phrase is in this group yet."
        />
      )}
      <Hint>To split this group, tick some of its phrases and move them to a new one.</Hint>
      {dialog === 'edit' && <GroupDialog {...{ group, groups }} onClose={close} />}
      {dialog === 'merge' && (
        <ChooseGroup
          existingOnly
          title={`Merge ${quoted(group.name)} into another group`}
          hint={`Its ${counted(group.tags, 'tag')} will move to the group that you choose.`}
          groups={groups.filter((other) => other !== group)}
          onChoose={remove}
          onClose={close}
        />
      )}
    </Stack>
  );
}
