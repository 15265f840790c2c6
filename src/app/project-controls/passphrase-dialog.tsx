import { useState } from 'react';
import { closeDialog, raiseDialog, type DialogNamed } from '../../state/project-dialog.ts';
import { inProject } from '../../state/project.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Hint } from '../../ui/text.tsx';
import { updateLinkedFile } from './file-saving.ts';
import { useNewPassphrase } from '../../ui/new-passphrase.tsx';

export function PassphraseDialog({ dialog }: { dialog: DialogNamed<'passphrase'> }) {
  const [secret, setSecret] = useState(dialog.recoveryKey ?? '');
  const passphrase = useNewPassphrase('New passphrase');

  async function change() {
    const recoveryKey = await inProject('changePassphrase', secret, passphrase.confirmed());
    raiseDialog({ name: 'recovery key', recoveryKey });
    void updateLinkedFile();
  }

  return (
    <FormDialog
      title="Choose a new passphrase"
      submit="Change passphrase"
      onSubmit={change}
      onClose={() => closeDialog(dialog)}
    >
      {dialog.recoveryKey === undefined && (
        <TextInput
          label="Current passphrase"
          type="password"
          required
          value={secret}
          onChange={setSecret}
        />
      )}
      {passphrase.fields}
      <Hint>
        You get a new recovery key too. Files saved earlier still open with the old passphrase and
        the old key.
      </Hint>
    </FormDialog>
  );
}
