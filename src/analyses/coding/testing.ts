import type { Editor } from '../../project/editor.ts';
import { Coder } from './engine/coder.ts';
import { codeTexts, codingJob, saveCodeSuggestions, textsToCode } from './whole-project.ts';

/** What the page's "Suggest codes" does, on one thread. */
export function suggestForProject(editor: Editor): void {
  const { cases, lessons, ranking, basis } = codingJob(editor.project);
  const coder = new Coder(lessons.start!.language, lessons.start!.dictionary);
  for (const [id, coded] of lessons.cases) coder.learn(id, coded!);
  const results = codeTexts(coder, textsToCode(editor.project, { cases }), ranking);
  editor.run(saveCodeSuggestions, { basis, results });
}
