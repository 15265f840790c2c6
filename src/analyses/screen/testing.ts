/** Small registries and runs, for tests and the kept project file. */
import type { Editor } from '../../project/editor.ts';
import { testEditor } from '../../project/testing.ts';
import { addRegistry, inventRegistry } from './demo.ts';
import { saveScreeningRun, screeningDraft } from './project-runs.ts';
import { callHere, runScreening } from './run.ts';

export function registryEditor(patients = inventRegistry(300, 4, 40)): Editor {
  const editor = testEditor();
  editor.run(addRegistry, patients);
  return editor;
}

export async function screen(editor: Editor) {
  const { inputs, run } = screeningDraft(editor.project);
  const screening = await runScreening(inputs, callHere);
  editor.run(saveScreeningRun, { ...run, screening });
  return screening;
}

/** With the outcome as 1, 0 or nothing, and a bare year. */
export function registryCsv(patients: ReturnType<typeof inventRegistry>): string {
  const rows = patients.map(({ name, date, fields, isEvent }) =>
    [
      name,
      date.slice(0, 4),
      ...Object.values(fields),
      isEvent === null ? '' : Number(isEvent),
    ].join(','),
  );
  return [['Id', 'Year', ...Object.keys(patients[0].fields), 'OFI'].join(','), ...rows].join('\n');
}
