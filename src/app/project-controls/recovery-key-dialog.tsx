import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { closeDialog, type DialogNamed } from '../../state/project-dialog.ts';
import { useStatus } from '../../state/project.ts';
import { nicknameOf } from '../../storage/nickname.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Row, Spacer, Stack } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import styles from './project-controls.module.css';

export function RecoveryKeyDialog({ dialog }: { dialog: DialogNamed<'recovery key'> }) {
  const [isCopied, setCopied] = useState(false);
  const [id] = useState(() => useStatus.getState().storage!.id);
  const close = () => closeDialog(dialog) && dialog.settle?.();

  async function copy() {
    await navigator.clipboard.writeText(dialog.recoveryKey);
    setCopied(true);
  }

  return (
    <Dialog title="Write down your recovery key" onClose={close}>
      <Stack gap={4}>
        <p>If you forget the passphrase, only this key can open the project. It is shown once.</p>
        <output aria-label="Recovery key" className={styles.recoveryKey}>
          {dialog.recoveryKey}
        </output>
        <Hint>
          Keep it away from this computer and the project file, and mark it “{nicknameOf(id)}”. That
          is what the project is called while it is locked, since even its name is encrypted.
        </Hint>
        <Row>
          <Button icon={isCopied ? Check : Copy} onClick={copy}>
            {isCopied ? 'Copied' : 'Copy'}
          </Button>
          <Spacer />
          <Button look="primary" onClick={close}>
            I have written it down
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
