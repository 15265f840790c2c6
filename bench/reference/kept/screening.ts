/** The set-up, audit filters and screening run of the kept project file. */
import { addRegistry } from '../../../src/analyses/screen/demo.ts';
import { inventRegistry } from '../../../src/analyses/screen/invented-registry.ts';
import { leaveOutOfScreening } from '../../../src/analyses/screen/set-up.ts';
import { screen } from '../../../src/analyses/screen/testing.ts';
import type { Editor } from '../../../src/project/editor.ts';

export async function add(editor: Editor): Promise<void> {
  const others = Array.from(editor.project.fields.values(), ({ name }) => name);
  const patients = inventRegistry(60, 2, 2).map(({ fields, isEvent, ...patient }) => ({
    ...patient,
    fields: { ISS: fields.ISS, 'Trauma team': fields['Trauma team'] },
    isEvent: isEvent === null ? null : isEvent || Number(fields.ISS) > 9,
  }));
  editor.run(addRegistry, patients);
  editor.run(leaveOutOfScreening, { fields: others, isOut: true });
  await screen(editor);
}
