import { useState } from 'react';
import type { GroupChoice } from '../../project/commands/tags.ts';
import { announce } from '../../state/notices.ts';
import { dispatch, useQuery } from '../../state/project.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { NO_GROUP } from '../../ui/group-picker-options.ts';
import { Checkbox, optionsOf, Select } from '../../ui/inputs.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Hint } from '../../ui/text.tsx';
import { useSelection } from '../../ui/use-selection.ts';
import { counted, quoted } from '../../wording.ts';
import type { Groups } from './group-name.tsx';
import { OccurrenceTable } from './occurrence-table.tsx';

interface OccurrencesDialogProps {
  wording: string;
  group: string | null;
  groups: Groups;
  onClose: () => void;
}

/** Shows where else a phrase stands, and tags the places that stay ticked. */
export function OccurrencesDialog({ wording, groups, onClose, ...props }: OccurrencesDialogProps) {
  const [group, setGroup] = useState(props.group ?? '');
  const [inUnread, setInUnread] = useState(false);
  const answer = useQuery('otherOccurrences', { wording, inUnread });
  const found = answer?.found ?? [];
  const selection = useSelection(found.length, String(inUnread), true);
  const passages = found.filter(({ key }) => selection.has(key));

  async function tag() {
    const choice: GroupChoice = group || null;
    await dispatch('tagOccurrences', { passages, group: choice });
    announce(`Tagged ${counted(passages.length, 'occurrence')}.`);
  }

  return (
    <FormDialog
      wide
      title={`Untagged occurrences of ${quoted(wording)}`}
      submit={`Tag ${counted(passages.length, 'occurrence')}`}
      disabled={passages.length === 0}
      onSubmit={tag}
      onClose={onClose}
    >
      {answer ? (
        <OccurrenceTable
          label="Untagged occurrences"
          rows={found}
          maxRows={7}
          selection={selection}
          empty={
            inUnread
              ? 'It stands nowhere untagged.'
              : 'It stands nowhere untagged in the cases that have been read.'
          }
        />
      ) : (
        <Progress title="Searching" share={null} />
      )}
      {answer?.isComplete === false && (
        <Hint>These are the first ones. Tag them, and look again for the rest.</Hint>
      )}
      <Checkbox
        label="Also look in cases that nobody has tagged yet"
        help="Once it has one tag, a case counts as read, and models learn from it as it stands."
        value={inUnread}
        onChange={setInUnread}
      />
      <Select
        label="Group"
        value={group}
        onChange={setGroup}
        options={[{ value: '', label: NO_GROUP }, ...optionsOf(groups)]}
      />
    </FormDialog>
  );
}
