/** What each analysis adds to the kept project file. */
import type { Editor } from '../../../src/project/editor.ts';
import * as codes from './codes.ts';
import * as events from './events.ts';
import { addLearning } from './learning.ts';
import * as screening from './screening.ts';
import * as unusual from './unusual.ts';

export async function addAnalyses(editor: Editor, set: string): Promise<void> {
  addLearning(editor, set);
  for (const analysis of [codes, unusual, events]) analysis.add(editor);
  await screening.add(editor);
}
