/** The case's tags as a list, the groups with their definitions, or its codes. */
import { memo, useDeferredValue, type ReactNode } from 'react';
import type { CaseView, ShownTag } from '../../project/case-view.ts';
import { act } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { GroupPicker } from '../../ui/group-picker.tsx';
import { Segmented } from '../../ui/inputs.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { groupLook } from '../../ui/tagged-text.tsx';
import { Hint } from '../../ui/text.tsx';
import type { Groups } from './groups.ts';
import { focusText } from './keys.ts';
import { usePreferences } from './preferences.ts';
import styles from './side.module.css';
import type { Tagging } from './use-tagging.ts';

function StarterOffer() {
  const add = (language: 'en' | 'fi') => act('addStarterCodebook', { language });
  return (
    <Stack gap={2}>
      <Hint>
        There are no groups yet. Create them as you tag, or begin with the starter codebook: 35
        groups, six classes of injury and the decision.
      </Hint>
      <Row>
        <Button small onClick={() => add('en')}>
          Add it in English
        </Button>
        <Button small onClick={() => add('fi')}>
          Add it in Finnish
        </Button>
      </Row>
    </Stack>
  );
}

interface TagListProps {
  view: CaseView;
  groups: Groups;
  current: string | undefined;
  onOpen: (id: string) => void;
}

const TagList = memo(function TagList({
  view: { tags, content },
  groups,
  current,
  onOpen,
}: TagListProps) {
  const columns: TableColumn<ShownTag>[] = [
    { id: 'phrase', header: 'Phrase', cell: ({ start, end }) => content.slice(start, end) },
    {
      id: 'group',
      header: 'Group',
      cell: ({ group, negated }) =>
        `${negated ? 'Negated: ' : ''}${groupLook(groups.get(group)).name}`,
    },
  ];
  return (
    <DataTable
      label="Tags in this case"
      columns={columns}
      rows={tags}
      keyOf={({ id }) => id}
      reveal={tags.findIndex(({ id }) => id === current)}
      current={current}
      onOpen={({ id }) => onOpen(id)}
      empty="No tags yet."
    />
  );
});

interface TagsPanelProps {
  view: CaseView;
  tagging: Tagging;
  groups: Groups;
  likeliest: string[];
  isCoding: boolean;
  /** Given in a project that has codes. */
  showCodes: ((codes: boolean) => void) | undefined;
  /** The codes panel. */
  children: ReactNode;
}

export function TagsPanel({
  view,
  tagging,
  groups,
  likeliest,
  isCoding,
  showCodes,
  children,
}: TagsPanelProps) {
  const preferred = usePreferences((preferences) => preferences.side);
  const tab = isCoding ? 'codes' : preferred;
  function turnTo(side: typeof tab): void {
    showCodes?.(side === 'codes');
    if (side !== 'codes') usePreferences.setState({ side });
  }
  // The list follows the text by a moment, so that it never delays a tag being painted.
  const listed = useDeferredValue(view);
  const current = useDeferredValue(tagging.tag?.id);
  const choose: Tagging['choose'] = (group) => (focusText(), tagging.choose(group));
  return (
    <div className={styles.tags} translate="no">
      <Segmented
        label="List"
        options={[
          ...(showCodes ? [{ value: 'codes', label: 'Codes' } as const] : []),
          { value: 'tags', label: `Tags (${view.tags.length})` },
          { value: 'groups', label: 'Groups' },
        ]}
        value={tab}
        onChange={turnTo}
      />
      {tab === 'codes' ? children : groups.size === 0 && <StarterOffer />}
      {tab === 'tags' && (
        <TagList view={listed} groups={groups} current={current} onOpen={tagging.openTag} />
      )}
      {tab === 'groups' && (
        <GroupPicker
          label="Group for the selection"
          groups={[...groups.values()]}
          likeliest={likeliest}
          onPick={choose}
          onCreate={(name) => (tagging.span ? choose({ name }) : act('addGroup', { name }))}
          onCancel={focusText}
        />
      )}
    </div>
  );
}
