/** Locking, closing and removing the open project, and the question before the tab closes. */
import { useLockedProjects } from '../../state/locked-projects.ts';
import { go, usePlace } from '../../state/place.ts';
import { useProjectDialog } from '../../state/project-dialog.ts';
import { inProject, useStatus } from '../../state/project.ts';
import { useUnsaved } from '../../state/unsaved.ts';
import { updateLinkedFile } from './file-saving.ts';
import { lastProject, setLastProject } from './last-project.ts';

function hasWorkAtRisk(): boolean {
  const { storage } = useStatus.getState();
  const { stored, stranded, passage } = useLockedProjects.getState();
  if (useUnsaved.getState().count > 0) return true;
  if (stranded && !stranded.isDownloaded) return true;
  if (storage) return storage.isDemo ? !storage.isSaved && !storage.problem : storage.fileLag !== 0;
  return (
    passage !== null || stored.some(({ id, fileLag }) => id === lastProject() && fileLag !== 0)
  );
}

export function askBeforeClosing(event: BeforeUnloadEvent): void {
  if (hasWorkAtRisk()) event.preventDefault();
}

/** Ends the page and all its workers, and with them every key and text that any of them held. */
export function restartPage(): void {
  removeEventListener('beforeunload', askBeforeClosing);
  location.reload();
}

/** Runs `close`, then restarts the page unless it alone holds some locked work. */
async function leave(passage: string, close: () => Promise<void>): Promise<void> {
  if (useLockedProjects.getState().passage !== null) return;
  // A note is saved when its box loses the focus.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  useLockedProjects.setState({ passage });
  try {
    await close();
    if (usePlace.getState().screen === 'import') go('cases');
    useProjectDialog.setState({ dialog: null });
    if (useLockedProjects.getState().stranded?.isDownloaded !== false) return restartPage();
  } catch (error) {
    useLockedProjects.setState({ passage: null });
    throw error;
  }
  useLockedProjects.setState({ passage: null });
}

export function lockProject(): Promise<void> {
  const { id } = useStatus.getState().storage!;
  return leave('Locking…', async () => {
    await inProject('status');
    await updateLinkedFile();
    const content = await inProject('closeProject');
    if (content) useLockedProjects.setState({ stranded: { id, content, isDownloaded: false } });
  });
}

export function closeDemo(): Promise<void> {
  return leave('Closing the demo…', async () => {
    await inProject('closeProject');
    setLastProject(null);
  });
}

export function removeProject(id: string): Promise<void> {
  return leave('Removing…', async () => {
    await updateLinkedFile();
    await inProject('removeProject', id);
    setLastProject(null);
  });
}
