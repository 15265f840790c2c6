import { beginDemo } from '../../project/commands/about.ts';
import { addLinkedTable } from '../../project/commands/linked-tables.ts';
import type { Edit } from '../../project/edit.ts';
import { demoTables } from './demo-tables.ts';

export function addEventsDemo(edit: Edit): void {
  beginDemo(edit, 'Demo ward events');
  for (const table of demoTables()) addLinkedTable(edit, { ...table, key: 'Patient' });
}
