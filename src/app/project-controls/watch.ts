/** What the page does about saving without being asked. */
import { create } from 'zustand';
import { listStoredProjects, useLockedProjects } from '../../state/locked-projects.ts';
import { showProblem } from '../../state/notices.ts';
import { go, usePlace } from '../../state/place.ts';
import { raiseDialog } from '../../state/project-dialog.ts';
import { inProject, useStatus } from '../../state/project.ts';
import { isDemoId } from '../../storage/demo-id.ts';
import { lockWhenIdle } from './idle-lock.ts';
import { lastProject, setLastProject } from './last-project.ts';
import { askBeforeClosing } from './leaving.ts';

const RETRY_MILLISECONDS = 10_000;

/** Why the project's worker stopped, if it has. */
export const useCrash = create<{ reason?: string }>(() => ({}));

/** One call is always open, so it is also what notices that the worker has stopped. */
async function followSaving(): Promise<void> {
  try {
    for (let seen = 0; ;) seen = await inProject('nextProgress', seen);
  } catch (error) {
    useCrash.setState({ reason: (error as Error).message });
  }
}

async function retryWhileFailing(): Promise<void> {
  if (useStatus.getState().storage?.problem) await inProject('retrySaving').catch(() => {});
  setTimeout(() => void retryWhileFailing(), RETRY_MILLISECONDS);
}

/** After a reload the demo opens again, and a project asks for its passphrase. */
async function resume(): Promise<void> {
  const id = lastProject();
  if (id === null) return;
  if (isDemoId(id)) {
    useLockedProjects.setState({ passage: 'Opening the demo…' });
    return inProject('openDemo', id).finally(() => useLockedProjects.setState({ passage: null }));
  }
  await listStoredProjects();
  const { stored } = useLockedProjects.getState();
  if (stored.some((project) => project.id === id)) raiseDialog({ name: 'unlock', id });
}

/** A place belongs to one project. An import, and whatever was begun in the demo, carry on. */
function noteOpening(id: string, isFromStart: boolean): void {
  const { screen } = usePlace.getState();
  if (isFromStart && id !== lastProject() && screen !== 'import' && screen !== 'cases')
    go('cases', {});
  setLastProject(id);
}

export function watchOverSaving(): void {
  useStatus.subscribe(({ storage }, previous) => {
    if (storage && storage.id !== previous.storage?.id) noteOpening(storage.id, !previous.storage);
  });
  addEventListener('beforeunload', askBeforeClosing);
  lockWhenIdle();
  void followSaving();
  void retryWhileFailing();
  resume().catch(showProblem);
}
