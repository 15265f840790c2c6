import { expect, test } from 'vitest';
import { seededRandom } from '../../math/random.ts';
import { putCase } from '../../project/commands/cases.ts';
import { addLabelSet } from '../../project/commands/label-sets.ts';
import { labelCases } from '../../project/commands/labels.ts';
import { classesOf } from '../../project/order.ts';
import { testEditor } from '../../project/testing.ts';
import { guideCases } from './guide-cases.ts';
import { guideLabelling } from './guide.ts';

function labelled(rows: { content: string; label?: number; unit?: string }[]) {
  const editor = testEditor();
  const set = editor.run(addLabelSet, { name: 'Class', classes: ['Fall', 'Drug'] });
  const classes = classesOf(editor.project, set).map(({ id }) => id);
  const ids = editor.run(
    (edit) =>
      rows.map(({ content, label, unit }, position) => {
        const { id } = putCase(edit, { name: String(position), position, content, unit });
        if (label !== undefined) labelCases(edit, { cases: [id], set, class: classes[label] });
        return id;
      }),
    undefined,
  );
  const guide = (current: string) => guideLabelling(guideCases(editor.project, { set, current }));
  return { editor, set, classes, ids, guide };
}

const clear = Array.from({ length: 30 }, (_, row) => ({
  content: `${row % 2 ? 'wrong dose' : 'fell down'} case${row}`,
  label: row % 2,
}));

test('the case that the forest is least sure of comes first', () => {
  const { classes, ids, guide } = labelled([
    ...clear,
    { content: 'fell down again' },
    { content: 'wrong dose again' },
    { content: 'fell dose' },
    { content: 'a wrong dose' },
  ]);
  expect(guide(ids[33])).toMatchObject({
    estimate: { right: 30, cases: 30, largest: 15 },
    guess: { class: classes[1] },
  });
  expect(guide(ids[33])!.informative[0]).toBe(ids[32]);
});

test('cases of one patient do not inflate the estimate of random labels', () => {
  const random = seededRandom(3);
  const patients = Array.from({ length: 80 }, (_, patient) => ({
    unit: `p${patient}`,
    label: random.below(2),
    words: `own${patient} mark${patient} ward w${random.below(5)}`,
  }));
  const { ids, guide } = labelled(
    patients.flatMap(({ words, ...patient }) =>
      [1, 2, 3].map((visit) => ({ ...patient, content: `${words} v${visit}` })),
    ),
  );
  const { right, cases } = guide(ids[0])!.estimate;
  expect(right / cases).toBeLessThan(0.7);
});

test('a locked test case is neither learned from nor guessed', () => {
  const { editor, set, ids, guide } = labelled(clear);
  editor.run(
    (edit) => edit.put('lockedCases', { id: `${ids[0]}/${set}`, case: ids[0], set }),
    undefined,
  );
  expect(guide(ids[0])).toMatchObject({ estimate: { cases: 29 }, guess: null, informative: [] });
});

test('too few labels, or one class, give no guidance', () => {
  expect(labelled(clear.slice(0, 9)).guide('')).toBeNull();
  expect(labelled(clear.filter(({ label }) => label === 0)).guide('')).toBeNull();
});
