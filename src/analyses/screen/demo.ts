import { beginDemo } from '../../project/commands/about.ts';
import type { Edit } from '../../project/edit.ts';

export function addScreeningDemo(edit: Edit): void {
  beginDemo(edit, 'Demo trauma registry');
}
