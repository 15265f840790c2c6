import { addLinkedTable } from '../../src/project/commands/linked-tables.ts';
import type { Editor } from '../../src/project/editor.ts';
import { columnOfCells } from '../../src/table/from-records.ts';

export function add(editor: Editor): void {
  const columns = [columnOfCells('patient', ['0071', '0071']), columnOfCells('score', [2.5, null])];
  editor.run(addLinkedTable, { name: 'Scores', key: 'patient', table: { rows: 2, columns } });
}
