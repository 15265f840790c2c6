import { useProjectDialog } from '../../state/project-dialog.ts';
import { NewProjectDialog } from './new-project-dialog.tsx';
import { RecoveryKeyDialog } from './recovery-key-dialog.tsx';

/** Dialogs that any screen can raise, with or without an open project. */
export function ProjectDialogs() {
  const dialog = useProjectDialog((state) => state.dialog);
  switch (dialog?.name) {
    case 'new':
      return <NewProjectDialog dialog={dialog} />;
    case 'recovery key':
      return <RecoveryKeyDialog dialog={dialog} />;
    default:
      return null;
  }
}
