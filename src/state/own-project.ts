import type { Language } from '../text/languages.ts';
import { raiseDialog } from './project-dialog.ts';
import { useStatus } from './project.ts';

/**
 * Call before the user's own cases go in. Resolves to true once an encrypted project is open, creating
 * one if need be, and to false if the user backs out.
 */
export async function requireOwnProject(proposal: {
  name: string;
  language: Language;
}): Promise<boolean> {
  if (useStatus.getState().storage?.isDemo === false) return true;
  return new Promise((settle) => raiseDialog({ name: 'new', proposal, settle }));
}
