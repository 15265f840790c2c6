import { useState } from 'react';
import type { GroupChoice } from '../../project/commands/tags.ts';
import type { Phrase } from '../../project/phrases.ts';
import { announce, messageOf } from '../../state/notices.ts';
import { dispatch } from '../../state/project.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { GroupPicker } from '../../ui/group-picker.tsx';
import { Stack } from '../../ui/layout.tsx';
import { Callout, Hint } from '../../ui/text.tsx';
import { counted, quoted } from '../../wording.ts';
import type { Groups } from './group-name.tsx';

interface ChooseGroupProps {
  title: string;
  hint?: string;
  groups: Groups;
  likeliest?: string[];
  /** Offers only groups that exist: neither a new one nor the inbox. */
  existingOnly?: boolean;
  onChoose: (choice: GroupChoice) => Promise<void>;
  onClose: () => void;
}

export function ChooseGroup({
  title,
  hint,
  existingOnly,
  onChoose,
  onClose,
  ...picker
}: ChooseGroupProps) {
  const [problem, setProblem] = useState<string>();
  const choose = (choice: GroupChoice) =>
    onChoose(choice).then(onClose, (error) => setProblem(messageOf(error)));
  return (
    <Dialog title={title} onClose={onClose}>
      <Stack>
        {hint && <Hint>{hint}</Hint>}
        <GroupPicker
          {...picker}
          autoFocus
          ungrouped={!existingOnly}
          onPick={choose}
          onCreate={existingOnly ? undefined : (name) => choose({ name })}
        />
        {problem && <Callout tone="danger">{problem}</Callout>}
      </Stack>
    </Dialog>
  );
}

export function MovePhrases({
  phrases,
  ...dialog
}: Pick<ChooseGroupProps, 'groups' | 'likeliest' | 'onClose'> & { phrases: Phrase[] }) {
  const subject =
    phrases.length === 1 ? quoted(phrases[0].wording) : counted(phrases.length, 'phrase');
  async function move(to: GroupChoice) {
    await dispatch('movePhrases', { moves: [{ phrases, to }] });
    announce(`Moved ${subject}.`);
  }
  return <ChooseGroup title={`Move ${subject} to a group`} onChoose={move} {...dialog} />;
}
