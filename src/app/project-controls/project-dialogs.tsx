import { useProjectDialog } from '../../state/project-dialog.ts';
import { ConflictDialog } from './conflict-dialog.tsx';
import { CrashDialog } from './crash-dialog.tsx';
import { NewProjectDialog } from './new-project-dialog.tsx';
import { PassphraseDialog } from './passphrase-dialog.tsx';
import { PurgeDialog } from './purge-dialog.tsx';
import { RecoveryKeyDialog } from './recovery-key-dialog.tsx';
import { RemoveDialog, ResetDialog } from './remove-dialogs.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { UnlockDialog } from './unlock-dialog.tsx';
import { useCrash, watchOverSaving } from './watch.ts';

watchOverSaving();

/** Dialogs that any screen can raise, with or without an open project. */
export function ProjectDialogs() {
  const dialog = useProjectDialog((state) => state.dialog);
  const crash = useCrash((state) => state.reason);
  if (crash !== undefined) return <CrashDialog reason={crash} />;
  switch (dialog?.name) {
    case 'new':
      return <NewProjectDialog dialog={dialog} />;
    case 'recovery key':
      return <RecoveryKeyDialog dialog={dialog} />;
    case 'unlock':
      return <UnlockDialog dialog={dialog} />;
    case 'conflict':
      return <ConflictDialog dialog={dialog} />;
    case 'passphrase':
      return <PassphraseDialog dialog={dialog} />;
    case 'purge':
      return <PurgeDialog dialog={dialog} />;
    case 'remove':
      return <RemoveDialog dialog={dialog} />;
    case 'settings':
      return <SettingsDialog dialog={dialog} />;
    case 'reset':
      return <ResetDialog dialog={dialog} />;
    case undefined:
      return null;
  }
}
