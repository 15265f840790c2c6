/** The projects that are not open, for the Start screen. */
import { create } from 'zustand';
import type { Api } from '../workers/api.ts';
import { counted } from '../wording.ts';
import { inProject } from './project.ts';

export type StoredProject = Awaited<ReturnType<Api['storedProjects']>>[number];

interface LockedProjects {
  stored: StoredProject[];
  isStoreAvailable: boolean;
  /** A project that was locked while the store could not take it. Only this page holds it, encrypted. */
  stranded: { id: string; content: Blob; isDownloaded: boolean } | null;
  /** What to show in place of the Start screen while a project is on its way in or out. */
  passage: string | null;
}

export const useLockedProjects = create<LockedProjects>(() => ({
  stored: [],
  isStoreAvailable: true,
  stranded: null,
  passage: null,
}));

export async function listStoredProjects(): Promise<void> {
  const stored = await inProject('storedProjects').catch(() => null);
  useLockedProjects.setState({ stored: stored ?? [], isStoreAvailable: stored !== null });
}

export function describeFileLag(lag: number | null): string {
  if (lag === null) return 'No file yet';
  return lag === 0 ? 'File up to date' : `File ${counted(lag, 'change')} behind`;
}
