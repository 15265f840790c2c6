import { useState } from 'react';
import { useLockedProjects } from '../../state/locked-projects.ts';
import { closeDialog, raiseDialog, type DialogNamed } from '../../state/project-dialog.ts';
import { inProject } from '../../state/project.ts';
import { nicknameOf } from '../../storage/nickname.ts';
import { readRecoveryKey } from '../../storage/recovery-key.ts';
import { Refusal } from '../../refusal.ts';
import { Button } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Row } from '../../ui/layout.tsx';

export function UnlockDialog({ dialog }: { dialog: DialogNamed<'unlock'> }) {
  const { id, envelope } = dialog;
  const [isRecovering, setRecovering] = useState(false);
  const [secret, setSecret] = useState('');

  async function unlock() {
    if (isRecovering && !readRecoveryKey(secret))
      throw new Refusal('A recovery key has seven groups of four letters and digits. Check it.');
    if (envelope) await inProject(envelope.job, envelope.content, secret);
    else await inProject('unlockProject', id, secret);
    if (envelope?.job === 'openEnvelope') useLockedProjects.setState({ stranded: null });
    if (isRecovering) raiseDialog({ name: 'passphrase', recoveryKey: secret });
  }

  function switchSecret() {
    setRecovering(!isRecovering);
    setSecret('');
  }

  return (
    <FormDialog
      title={`Unlock ${nicknameOf(id)}`}
      submit="Unlock"
      onSubmit={unlock}
      onClose={() => closeDialog(dialog)}
    >
      <TextInput
        key={String(isRecovering)}
        label={isRecovering ? 'Recovery key' : 'Passphrase'}
        type={isRecovering ? 'text' : 'password'}
        required
        autoFocus
        value={secret}
        onChange={setSecret}
      />
      <Row>
        <Button look="link" onClick={switchSecret}>
          {isRecovering ? 'Use the passphrase instead' : 'Forgotten it? Use the recovery key'}
        </Button>
      </Row>
    </FormDialog>
  );
}
