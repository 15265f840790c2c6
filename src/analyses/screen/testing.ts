/** Small registries and runs, for tests and the kept project file. */
import type { Editor } from '../../project/editor.ts';
import { testEditor } from '../../project/testing.ts';
import { addRegistry } from './demo.ts';
import { inventRegistry } from './invented-registry.ts';
import { saveScreeningRun, screeningDraft } from './project-runs.ts';
import { screeningJobs, testYears, type CallJob } from './run.ts';

const callHere: CallJob = (name, ...args) =>
  Promise.resolve(Reflect.apply(screeningJobs[name], undefined, args));

export function registryEditor(patients = inventRegistry(300, 4, 40)): Editor {
  const editor = testEditor();
  editor.run(addRegistry, patients);
  return editor;
}

export async function screen(editor: Editor) {
  const { inputs, run } = screeningDraft(editor.project);
  const screening = {
    ...(await testYears(inputs, callHere)),
    scorer: screeningJobs.screeningScorer(inputs),
  };
  editor.run(saveScreeningRun, { ...run, screening });
  return screening;
}
