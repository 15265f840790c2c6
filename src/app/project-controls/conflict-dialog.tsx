import { closeDialog, raiseDialog, type DialogNamed } from '../../state/project-dialog.ts';
import { nicknameOf } from '../../storage/nickname.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Row, Spacer, Stack } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';

/** For a file that lacks work which this browser holds. Either choice keeps both. */
export function ConflictDialog({ dialog }: { dialog: DialogNamed<'conflict'> }) {
  const { id, onlyInBrowser, onlyInFile } = dialog.standing;
  const envelope = { content: dialog.file, job: 'openFileAsCopy' } as const;
  return (
    <Dialog
      title={onlyInFile > 0 ? 'The file and this browser differ' : 'This browser has newer work'}
      onClose={() => closeDialog(dialog)}
    >
      <Stack gap={4}>
        <p>
          This browser’s copy of {nicknameOf(id)} has {counted(onlyInBrowser, 'change')} that the
          file lacks
          {onlyInFile > 0 && `, and the file has ${counted(onlyInFile, 'change')} of its own`}.
        </p>
        <Hint>
          Nothing is replaced either way. A separate copy is listed as a project of its own.
        </Hint>
        <Row>
          <Spacer />
          <Button onClick={() => raiseDialog({ name: 'unlock', id, envelope })}>
            Open the file as a copy
          </Button>
          <Button look="primary" onClick={() => raiseDialog({ name: 'unlock', id })}>
            Open the browser’s work
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
