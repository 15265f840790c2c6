import { raiseDialog } from './project-dialog.ts';

/** Says what a purge of these cases would remove, and purges them if the user agrees. */
export function askToPurge(cases: string[]): void {
  raiseDialog({ name: 'purge', cases });
}
