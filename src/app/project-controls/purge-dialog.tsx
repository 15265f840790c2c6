import { Refusal } from '../../refusal.ts';
import { announce } from '../../state/notices.ts';
import { closeDialog, type DialogNamed } from '../../state/project-dialog.ts';
import { inProject, useQuery, useStatus, type Answer } from '../../state/project.ts';
import { cancelTasks } from '../../state/tasks.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { Callout, Hint } from '../../ui/text.tsx';
import { counted, listed, quoted } from '../../wording.ts';
import { updateLinkedFile } from './file-saving.ts';
import styles from './project-controls.module.css';

function WhatWillGo({ scope }: { scope: Answer<'purgeScope'> }) {
  const { cases, firstNames, texts, tags, labels, codes, notes, linkedRows, learned } = scope;
  const others = cases - firstNames.length;
  const names = [...firstNames.map(quoted), ...(others > 0 ? [counted(others, 'other')] : [])];
  const theirs = Object.entries({
    'text version': texts,
    tag: tags,
    label: labels,
    'confirmed code': codes,
    note: notes,
    'linked row': linkedRows,
  })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  const models = learned.map(({ count, noun }) => counted(count, noun));
  return (
    <ul className={styles.consequences}>
      <li>
        {listed(names)}, with {listed([...theirs, 'all field values'])}
      </li>
      <li>What was learned from them: {listed([...models, 'the memory behind suggestions'])}</li>
      <li>The undo history, and whatever is left of cases that were deleted earlier</li>
    </ul>
  );
}

export function PurgeDialog({ dialog }: { dialog: DialogNamed<'purge'> }) {
  const { cases } = dialog;
  const scope = useQuery('purgeScope', { cases });
  const subject = counted(cases.length, 'case');

  async function purge() {
    // What is being learned from the cases must not be saved once they are gone.
    cancelTasks();
    await inProject('purge', cases);
    await updateLinkedFile();
    if (useStatus.getState().storage?.problem)
      throw new Refusal('The browser’s stored copy still holds them, as it cannot be written to.');
    announce(`Purged ${subject}.`);
  }

  return (
    <FormDialog
      title={`Purge ${subject}?`}
      submit="Purge for good"
      danger
      disabled={!scope}
      onSubmit={purge}
      onClose={() => closeDialog(dialog)}
    >
      <p>This removes from the project:</p>
      {scope && <WhatWillGo scope={scope} />}
      <Callout tone="caution">A purge cannot be undone.</Callout>
      <Hint>
        A file that is being saved automatically is rewritten. Other project files, backups and
        exports keep what they hold, so delete those yourself. The codebook stays as it is.
      </Hint>
    </FormDialog>
  );
}
