/** A small ward with its definition, a run and a verdict, for the kept project file. */
import { demoTables } from '../../../src/analyses/events/demo-tables.ts';
import { guessDefinition } from '../../../src/analyses/events/guess.ts';
import { eventsWorklist, judgeEventDay } from '../../../src/analyses/events/project-run.ts';
import { defineEventWindows } from '../../../src/analyses/events/project-study.ts';
import { trainEvents } from '../../../src/analyses/events/testing.ts';
import { addLinkedTable } from '../../../src/project/commands/linked-tables.ts';
import type { Editor } from '../../../src/project/editor.ts';
import { linkedTable } from '../../../src/project/linked-tables.ts';

export function add(editor: Editor): void {
  const ids = demoTables(80, 3).map((table) =>
    editor.run(addLinkedTable, { ...table, key: 'Patient' }),
  );
  const guess = guessDefinition(ids.map((id) => linkedTable(editor.project, id)))!;
  const model = { ...guess.model, validation: 'hold-out' as const };
  editor.run(defineEventWindows, { definition: { ...guess, windows: [7], model } });
  trainEvents(editor);
  const list = eventsWorklist(editor.project, {
    model: 1,
    rate: 0.2,
    list: 'tested',
    start: 0,
    end: 1,
  });
  editor.run(judgeEventDay, { id: list!.open!.id, verdict: 'concern' });
}
