import { expect, test } from 'vitest';
import { toDense } from '../../math/matrix.ts';
import { putCase, type NewCase } from '../../project/commands/cases.ts';
import { addGroup } from '../../project/commands/groups.ts';
import { addLabelSet } from '../../project/commands/label-sets.ts';
import { labelCases, notePredictionsSeen } from '../../project/commands/labels.ts';
import { putTag } from '../../project/commands/tags.ts';
import { classesOf } from '../../project/order.ts';
import { keyOf } from '../../project/records/kind.ts';
import { testEditor } from '../../project/testing.ts';
import { projectDataset } from './project-dataset.ts';
import { caseInputs } from './project-inputs.ts';

function setUp() {
  const editor = testEditor();
  const { project } = editor;
  const set = editor.run(addLabelSet, { name: 'Decision', classes: ['Unused', 'Yes', 'No'] });
  const [, yes, no] = classesOf(project, set).map(({ id }) => id);
  const group = editor.run(addGroup, { name: 'Falls' });
  /** Tags every “fall” in the text. */
  const add = (label: string | null, values: Partial<NewCase>) =>
    editor.run((edit) => {
      const position = project.cases.size;
      const record = putCase(edit, { name: String(position), position, ...values });
      for (const { index } of values.content?.matchAll(/fall/g) ?? [])
        putTag(edit, record, { start: index, end: index + 4, group, origin: 'typed' });
      labelCases(edit, { cases: [record.id], set, class: label });
      return record;
    }, undefined);
  return { editor, project, set, yes, no, add };
}

test('every case is used or counted under one reason', () => {
  const { editor, project, set, yes, no, add } = setUp();
  const used = [add(no, { content: 'A fall, a fall' }), add(yes, { content: 'One fall' })];
  add(null, { content: 'Unlabelled fall' });
  add(yes, { content: 'Nobody has read this' });
  add(yes, {});
  const locked = add(yes, { content: 'Locked fall' }).id;
  const disputed = add(yes, { content: 'Disputed fall' }).id;
  editor.run((edit) => {
    edit.put('lockedCases', { id: keyOf(locked, set), case: locked, set });
    const rater = edit.add('raters', { name: 'Second', position: 1 }).id;
    const label = project.labels.by('case', disputed)[0];
    edit.put('labels', { ...label, id: keyOf(disputed, set, rater), rater, class: no });
  }, undefined);

  const { dataset, cases, classes, flow } = projectDataset(project, {
    set,
    predictors: ['groups', 'words'],
  });
  expect(cases).toEqual(used.map(({ id }) => id));
  expect(flow.leftOut).toEqual({ unlabelled: 1, unread: 1, noText: 1, locked: 1, unsettled: 1 });
  expect([classes, dataset.classes, [...dataset.labels]]).toEqual([
    [yes, no],
    ['Yes', 'No'],
    [1, 0],
  ]);
  expect([...toDense(dataset.inputs.groups!.counts).values]).toEqual([2, 1]);
  expect(projectDataset(project, { set, predictors: ['words'] }).cases).toHaveLength(3);
});

test('the study’s filter keeps 3 to 15 phrases', () => {
  const { project, set, yes, add } = setUp();
  for (const phrases of [2, 3, 15, 16]) add(yes, { content: 'fall '.repeat(phrases) });
  const { cases, flow } = projectDataset(project, {
    set,
    predictors: ['groups'],
    phraseFilter: true,
  });
  expect([cases.length, flow.leftOut]).toEqual([2, { fewPhrases: 1, manyPhrases: 1 }]);
});

test('a unit or the date decides the split; otherwise equal texts stay together', () => {
  const { project, set, yes, add } = setUp();
  const date = '2020-05-01';
  add(yes, { content: 'Same fall', date });
  add(yes, { content: 'same  fall ', date });
  add(yes, { content: 'fall', phrasesOnly: true, date });
  add(yes, { content: 'fall', phrasesOnly: true, date });
  add(yes, { content: 'Same fall', unit: 'Same fall', date });
  add(yes, { content: 'Other fall', unit: 'Same fall' });
  const selection = { set, predictors: ['groups'] };
  expect([...projectDataset(project, selection).dataset.units]).toEqual([0, 0, 1, 2, 3, 3]);
  const { dataset, flow } = projectDataset(project, { ...selection, byYear: true });
  expect([...dataset.units]).toEqual([0, 1, 2, 3, 4]);
  expect([dataset.years![0], flow.leftOut]).toEqual([2020, { undated: 1 }]);
});

test('denied phrases can be counted apart, also in unlabelled cases', () => {
  const { project, add } = setUp();
  const record = add(null, { content: 'There was no fall. Later a fall and a second fall.' });
  const { groups } = caseInputs(project, [record], { predictors: ['groups'], negatedApart: true });
  expect(groups!.names).toEqual(['Falls', 'Falls (denied)']);
  expect([...toDense(groups!.counts).values]).toEqual([2, 1]);
});

test('labels changed after a prediction was seen are counted', () => {
  const { editor, project, set, yes, no, add } = setUp();
  const cases = [add(yes, { content: 'a' }).id, add(yes, { content: 'b' }).id];
  editor.run(notePredictionsSeen, { cases, set });
  editor.run(labelCases, { cases: [cases[0]], set, class: no });
  expect(projectDataset(project, { set, predictors: ['words'] }).flow.sawPrediction).toBe(1);
});
