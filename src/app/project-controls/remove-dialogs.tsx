import { closeDialog, type DialogNamed } from '../../state/project-dialog.ts';
import { inProject } from '../../state/project.ts';
import { nicknameOf } from '../../storage/nickname.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { Callout } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import { removeProject } from './leaving.ts';

export function RemoveDialog({ dialog }: { dialog: DialogNamed<'remove'> }) {
  const { id, fileLag } = dialog;
  return (
    <FormDialog
      title={`Remove ${nicknameOf(id)} from this browser?`}
      submit="Remove"
      danger
      onSubmit={() => removeProject(id)}
      onClose={() => closeDialog(dialog)}
    >
      {fileLag === 0 ? (
        <p>All of it has been saved to a file. Make sure that you still have that file.</p>
      ) : (
        <Callout tone="caution">
          {fileLag === null
            ? 'It has never been saved to a file, so all of it will be lost.'
            : `Its file lacks ${counted(fileLag, 'change')}, which will be lost.`}
        </Callout>
      )}
    </FormDialog>
  );
}

export function ResetDialog({ dialog }: { dialog: DialogNamed<'reset'> }) {
  return (
    <FormDialog
      title="Reset the demo?"
      submit="Reset"
      danger
      onSubmit={() => inProject('resetDemo')}
      onClose={() => closeDialog(dialog)}
    >
      <p>Your changes to the demo are thrown away. Your own projects are untouched.</p>
    </FormDialog>
  );
}
