import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byCase } from './by-case.ts';
import { deleteCases } from './commands/cases.ts';
import { labelCases } from './commands/labels.ts';
import { classesOf, orderedCases, orderedLabelSets } from './order.ts';
import { settledClass, settledClasses } from './settled.ts';
import { demoEditor } from './testing.ts';

function labelledDemo() {
  const editor = demoEditor();
  const [{ id: set }] = orderedLabelSets(editor.project);
  const label = (first, count, choice) =>
    editor.run(labelCases, {
      cases: orderedCases(editor.project)
        .slice(first, first + count)
        .map(({ id }) => id),
      set,
      class: classesOf(editor.project, set)[choice]?.id ?? null,
    });
  return { editor, project: editor.project, set, label };
}

test('after any edits, the list is what working it out afresh gives', () => {
  const { editor, project, set, label } = labelledDemo();
  editor.forgetHistory();
  const step = fc.record({
    action: fc.constantFrom('label', 'label', 'undo', 'delete'),
    first: fc.nat(200),
    count: fc.constantFrom(1, 3, 150, 300),
    choice: fc.nat(6),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 4 }), (steps) => {
      for (const { action, first, count, choice } of steps) {
        if (action === 'label') label(first, count, choice);
        else if (action === 'undo') editor.undo();
        else editor.run(deleteCases, { cases: [orderedCases(project)[first].id] });
      }
      expect(settledClasses(project, set)).toEqual(
        orderedCases(project).map(({ id }) => settledClass(project, id, set)),
      );
    }),
    { seed: 1 },
  );
});

test('an edit repeats the work for its own case, and one that belongs to no case for all', () => {
  const { editor, project, label } = labelledDemo();
  const asked: string[] = [];
  const names = byCase(['labels', 'raters'], (_, { name }) => asked.push(name));
  names(project);
  asked.length = 0;
  label(4, 1, 6);
  names(project);
  expect(asked.splice(0)).toEqual(['C-0005']);
  editor.run((edit) => edit.add('raters', { name: 'Second', position: 1 }), undefined);
  names(project);
  expect(asked).toHaveLength(project.cases.size);
});
