/** The dictionary, codes, suggestions and accuracy check of the kept project file. */
import {
  casesToCheck,
  checkCoding,
  saveCodingCheck,
} from '../../../src/analyses/coding/accuracy.ts';
import { suggestForProject } from '../../../src/analyses/coding/testing.ts';
import {
  chooseCodeRanking,
  confirmCodes,
  importDictionary,
  rejectCode,
} from '../../../src/project/commands/codes.ts';
import { putCase } from '../../../src/project/commands/cases.ts';
import type { Editor } from '../../../src/project/editor.ts';
import { nextPosition } from '../../../src/project/order.ts';

export function add(editor: Editor): void {
  const dictionary = { codes: ['F51.0', 'F41.9'], terms: ['Insomnia', 'Anxiety'] };
  editor.run(importDictionary, { name: 'terms.csv', ...dictionary });
  editor.run(chooseCodeRanking, { ranking: 'logistic' });
  for (let week = 1; week <= 6; week++) {
    const { id, text } = editor.run(putCase, {
      name: `Coded ${week}`,
      position: nextPosition(editor.project.cases.values()),
      content: `Insomnia since week ${week}. No anxiety.`,
    });
    editor.run(rejectCode, { case: id, code: 'F41.9' });
    editor.run(confirmCodes, {
      case: id,
      text,
      codes: [{ code: 'F51.0', spans: [{ start: 0, end: 8 }] }],
      origin: 'accepted',
      sawSuggestions: true,
      finishes: week < 6,
    });
  }
  suggestForProject(editor);
  editor.run(saveCodingCheck, checkCoding(casesToCheck(editor.project)));
}
