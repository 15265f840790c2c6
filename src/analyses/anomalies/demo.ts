import { beginDemo } from '../../project/commands/about.ts';
import type { Edit } from '../../project/edit.ts';

export function addUnusualDemo(edit: Edit): void {
  beginDemo(edit, 'Demo insurance claims');
}
