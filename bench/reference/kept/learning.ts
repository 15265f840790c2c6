/** The runs, kept models and predictions of the kept project file. */
import { setThreshold } from '../../../src/analyses/review/held-out.ts';
import { lockTestSet, lookAtTestSet, testCases } from '../../../src/analyses/review/test-set.ts';
import { answersFor, classify, keep, train } from '../../../src/analyses/review/testing.ts';
import type { Editor } from '../../../src/project/editor.ts';

export function addLearning(editor: Editor, set: string): void {
  editor.run(lockTestSet, { set, oneIn: 5 });
  for (const learner of ['auto', 'forest']) {
    const model = keep(
      editor,
      train(editor, { set, predictors: ['groups', 'words', 'fields'] }, learner),
    );
    classify(editor, model);
    editor.run(setThreshold, { model, probability: 0.8 });
    const locked = testCases(editor.project, { model });
    editor.run(lookAtTestSet, { model, results: answersFor(editor, model, locked) });
  }
}
