import { beginDemo } from '../../project/commands/about.ts';
import type { Edit } from '../../project/edit.ts';

export function addEventsDemo(edit: Edit): void {
  beginDemo(edit, 'Demo ward events');
}
