import { useState } from 'react';
import { closeDialog, raiseDialog, type DialogNamed } from '../../state/project-dialog.ts';
import { inProject, useStatus } from '../../state/project.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { Segmented, TextInput } from '../../ui/inputs.tsx';
import { Row } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { useNewPassphrase } from '../../ui/new-passphrase.tsx';
import styles from './project-controls.module.css';

const BEGINNINGS = [
  { value: 'demo', label: 'Keep the demo’s cases' },
  { value: 'empty', label: 'Start without them' },
] as const;

export function NewProjectDialog({ dialog }: { dialog: DialogNamed<'new'> }) {
  const { proposal, settle } = dialog;
  const [isInDemo] = useState(() => useStatus.getState().project !== null);
  const [beginning, setBeginning] = useState<'demo' | 'empty'>(isInDemo ? 'demo' : 'empty');
  const [name, setName] = useState(proposal.name);
  const [raterName, setRaterName] = useState('');
  const passphrase = useNewPassphrase('Passphrase', { isFirst: true });

  async function create() {
    const { language } = proposal;
    const rater = raterName.trim() || 'Rater 1';
    const recoveryKey = await (beginning === 'demo'
      ? inProject('adoptDemo', name, passphrase.confirmed())
      : inProject('createProject', { name, language, raterName: rater }, passphrase.confirmed()));
    raiseDialog({ name: 'recovery key', recoveryKey, settle: () => settle(true) });
  }

  return (
    <FormDialog
      title="Create your project"
      submit="Create project"
      onSubmit={create}
      onClose={() => closeDialog(dialog) && settle(false)}
    >
      <Hint>
        {isInDemo && 'The demo has no passphrase, so your own work needs a project of its own. '}
        The project is encrypted with your passphrase and stays on this computer.
      </Hint>
      {isInDemo && (
        <Row>
          <Segmented
            label="The demo’s synthetic cases"
            options={BEGINNINGS}
            value={beginning}
            onChange={setBeginning}
          />
        </Row>
      )}
      <div className={styles.pair}>
        <TextInput label="Project name" required value={name} onChange={setName} />
        {beginning === 'empty' && (
          <TextInput
            label="Your name, as rater"
            placeholder="Rater 1"
            value={raterName}
            onChange={setRaterName}
          />
        )}
      </div>
      {passphrase.fields}
    </FormDialog>
  );
}
