import { beginDemo } from '../../project/commands/about.ts';
import type { Edit } from '../../project/edit.ts';

export function addCodingDemo(edit: Edit): void {
  beginDemo(edit, 'Demo cases to code');
}
