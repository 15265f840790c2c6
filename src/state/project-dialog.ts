/** Which of the project's own dialogs is showing. Any screen can raise one. */
import { create } from 'zustand';
import type { Language } from '../text/languages.ts';
import type { Api } from '../workers/api.ts';

/** A project to unlock that does not come from the browser's store, and the job that opens it. */
interface Envelope {
  content: Blob;
  job: 'openFile' | 'openFileAsCopy' | 'openEnvelope';
}

type FileStanding = Awaited<ReturnType<Api['inspectFile']>>;

export type ProjectDialog =
  | { name: 'new'; proposal: { name: string; language: Language }; settle: (made: boolean) => void }
  | { name: 'recovery key'; recoveryKey: string; settle?: () => void }
  | { name: 'unlock'; id: string; envelope?: Envelope }
  | { name: 'conflict'; file: Blob; standing: FileStanding }
  | { name: 'passphrase'; recoveryKey?: string }
  | { name: 'purge'; cases: string[] }
  | { name: 'remove'; id: string; fileLag: number | null }
  | { name: 'settings' }
  | { name: 'reset' };

export type DialogNamed<Name extends ProjectDialog['name']> = Extract<
  ProjectDialog,
  { name: Name }
>;

export const useProjectDialog = create<{ dialog: ProjectDialog | null }>(() => ({ dialog: null }));

export function raiseDialog(dialog: ProjectDialog): void {
  useProjectDialog.setState({ dialog });
}

/** Returns false, and does nothing, if the dialog has given way to the next. */
export function closeDialog(dialog: ProjectDialog): boolean {
  const isShowing = useProjectDialog.getState().dialog === dialog;
  if (isShowing) useProjectDialog.setState({ dialog: null });
  return isShowing;
}
