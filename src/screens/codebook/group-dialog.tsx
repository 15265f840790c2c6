import { useState } from 'react';
import { moveTo } from '../../state/place.ts';
import { dispatch } from '../../state/project.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { optionsOf, Select, TextArea, TextInput } from '../../ui/inputs.tsx';
import type { Groups } from './group-name.tsx';

/** Edits `group`, or without one adds a group. */
export function GroupDialog({
  group,
  groups,
  onClose,
}: {
  group?: Groups[number];
  groups: Groups;
  onClose: () => void;
}) {
  const [name, setName] = useState(group?.name ?? '');
  const [definition, setDefinition] = useState(group?.definition ?? '');
  const [parent, setParent] = useState(group?.parent ?? '');

  async function save() {
    const values = { name, definition: definition.trim(), parent: parent || null };
    if (group) await dispatch('changeGroup', { id: group.id, ...values });
    else moveTo({ group: await dispatch('addGroup', values) });
  }

  return (
    <FormDialog
      title={group ? 'Edit the group' : 'New group'}
      submit="Save"
      isEdited={definition !== (group?.definition ?? '')}
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput label="Name" value={name} onChange={setName} />
      <TextArea
        label="Definition"
        help="Shown while tagging. Say what belongs here, and what does not."
        rows={3}
        value={definition}
        onChange={setDefinition}
      />
      <Select
        label="Nested under"
        help="Nesting tidies the list. Each group is still counted on its own."
        value={parent}
        onChange={setParent}
        options={[
          { value: '', label: 'No other group' },
          ...optionsOf(groups.filter((other) => other !== group)),
        ]}
      />
    </FormDialog>
  );
}
