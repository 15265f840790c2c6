import { useState } from 'react';
import type { MergeAccount } from '../../analyses/agreement/merge.ts';
import { inProject } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, FormDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Row, Spacer, Stack } from '../../ui/layout.tsx';
import { counted } from '../../wording.ts';

function linesOf({ unchanged, untouched, unknown, lostLabels, lostTags }: MergeAccount): string[] {
  const lines: [number, string, string][] = [
    [unchanged, 'case', 'already merged, from this file or a later one'],
    [untouched, 'case', 'not begun by the rater'],
    [unknown, 'case', 'left out, as not in this project'],
    [lostLabels, 'label', 'left out, as the class has been deleted here'],
    [lostTags, 'tag', 'left out, as the words have been changed here'],
  ];
  return lines
    .filter(([count]) => count > 0)
    .map(([count, noun, what]) => `${counted(count, noun)} ${what}`);
}

export function MergeDialog({ file, onClose }: { file: File; onClose: () => void }) {
  const [passphrase, setPassphrase] = useState('');
  const [account, setAccount] = useState<MergeAccount>();
  if (!account) {
    const merge = async () => setAccount(await inProject('mergeSampleFile', file, passphrase));
    return (
      <FormDialog
        staysOpen
        title={`Merge ${file.name}`}
        submit="Merge"
        onSubmit={merge}
        onClose={onClose}
      >
        <TextInput
          label="The sample’s passphrase"
          type="password"
          value={passphrase}
          onChange={setPassphrase}
        />
      </FormDialog>
    );
  }
  return (
    <Dialog
      title={
        account.merged > 0
          ? `Merged ${counted(account.merged, 'case')} from ${account.rater}`
          : 'Nothing new to merge'
      }
      onClose={onClose}
    >
      <Stack>
        {linesOf(account).map((line) => (
          <p key={line}>{line}.</p>
        ))}
        <p>Your own tags and labels are as they were.</p>
        <Row>
          <Spacer />
          <Button look="primary" onClick={onClose}>
            Done
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
