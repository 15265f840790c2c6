/** Small registries and runs, for tests and the kept project file. */
import type { Editor } from '../../project/editor.ts';
import { testEditor } from '../../project/testing.ts';
import { addRegistry } from './demo.ts';
import { inventRegistry } from './invented-registry.ts';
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
