import { toCategory, type Column } from '../../table/table.ts';
import { demoCases } from '../demo/cases.ts';
import type { Edit } from '../edit.ts';
import { beginDemo } from './about.ts';
import { putCase, putChunks } from './cases.ts';
import { labelCases } from './labels.ts';
import { addStarterCodebook } from './starter.ts';
import { putTag } from './tags.ts';

/** Fills an empty project with the synthetic, model-labelled demo. */
export function addDemo(edit: Edit): void {
  beginDemo(edit, 'Demo claims');
  const { groups, sets } = addStarterCodebook(edit, { language: 'en' });
  // Each statement ends with the expert's assessment, so it was written with both answers in mind.
  for (const { id } of Object.values(sets)) edit.update('labelSets', id, { textCameFirst: false });

  const cases = demoCases();
  const fields: Column[] = [
    { type: 'number', name: 'Age', values: Float64Array.from(cases, ({ age }) => age) },
    toCategory({ type: 'text', name: 'Sex', values: cases.map(({ sex }) => sex) }),
    toCategory({ type: 'text', name: 'Setting', values: cases.map(({ setting }) => setting) }),
  ];
  const columns = fields.map((column, position) => ({
    ...column,
    name: edit.add('fields', { name: column.name, type: column.type, position }).id,
  }));
  const cellsOf = putChunks(edit, columns, cases.length);

  cases.forEach(({ name, text, date, tags, labels }, position) => {
    const record = putCase(edit, { name, position, date, content: text, cells: cellsOf(position) });
    for (const { start, end, group } of tags) {
      putTag(edit, record, { start, end, group: group && groups[group], origin: 'imported' });
    }
    for (const [set, label] of Object.entries(labels)) {
      labelCases(edit, {
        cases: [record.id],
        set: sets[set].id,
        class: sets[set].classes[label],
        origin: 'imported',
      });
    }
  });
}
