import { expect, test } from 'vitest';
import { deleteCases } from '../../project/commands/cases.ts';
import { addGroup } from '../../project/commands/groups.ts';
import { addLabelSet, removeClass } from '../../project/commands/label-sets.ts';
import { labelCases } from '../../project/commands/labels.ts';
import { changeGroup, removeGroup } from '../../project/commands/reorganise.ts';
import { addTag, markCase } from '../../project/commands/tags.ts';
import { correctText } from '../../project/commands/texts.ts';
import { addCase } from '../../project/commands/typed-cases.ts';
import { findNamed } from '../../project/names.ts';
import { orderedRaters } from '../../project/order.ts';
import { settledClass, settledTags, UNSETTLED } from '../../project/settled.ts';
import { contentsOf, emptyEditor, testEditor } from '../../project/testing.ts';
import { copyOf } from '../../storage/entries.ts';
import { caseDifferences, differingCases, settleCase } from './differences.ts';
import { labelAgreement } from './label-agreement.ts';
import { mergeSample } from './merge.ts';
import { fillSample } from './sample.ts';
import { spanAgreement } from './span-agreement.ts';

const TEXT = 'The patient fell on the ward after a wrong dose of lithium was given.';

/** An editor, with its records reached by name. */
function desk(editor) {
  const { project } = editor;
  const named = (kind, name) => findNamed(project[kind].values(), name);
  const shown = (name) => ({ case: named('cases', name).id, text: named('cases', name).text });
  return {
    editor,
    project,
    named,
    shown,
    label(name, answer) {
      const { id, set } = named('classes', answer);
      editor.run(labelCases, { cases: [shown(name).case], set, class: id });
    },
    tag(name, words, group) {
      const start = project.texts.get(shown(name).text).content.indexOf(words);
      editor.run(addTag, {
        ...shown(name),
        start,
        end: start + words.length,
        origin: 'typed',
        group: named('groups', group)?.id ?? { name: group },
      });
    },
    counting: (name) =>
      settledTags(project, named('cases', name)).map(
        ({ quote, group }) => `${quote}: ${project.groups.get(group)?.name}`,
      ),
    answer: (name) => settledClass(project, shown(name).case, named('labelSets', 'Set').id),
  };
}

function round(prepare = () => {}, content = TEXT) {
  const own = desk(testEditor());
  for (const name of ['1', '2', '3'])
    own.editor.run(addCase, { name, date: null, content, phrasesOnly: false });
  const set = own.editor.run(addLabelSet, { name: 'Set', classes: ['A', 'B', 'C'] });
  for (const name of ['Falls', 'Accident', 'Drugs']) own.editor.run(addGroup, { name });
  prepare(own);
  const other = desk(emptyEditor('other'));
  const rater = { id: 'second', name: 'Second rater', position: 1 };
  other.editor.run(fillSample, {
    source: own.project,
    rater,
    size: 3,
    among: 'all',
    withFields: false,
  });
  const merge = (sample = other.project) => own.editor.run(mergeSample, { sample });
  return { own, other, set, merge };
}

test('a sample holds nobody’s tags, labels, notes or history', () => {
  const { other } = round((own) => {
    own.label('1', 'A');
    own.tag('1', 'fell', 'Falls');
    own.editor.run(markCase, { case: own.shown('1').case, note: 'A hint' });
  });
  const filled = Object.entries(contentsOf(other.project)).filter(
    ([, records]) => Object.keys(records).length > 0,
  );
  expect(filled.map(([kind]) => kind).sort()).toEqual([
    'about',
    'cases',
    'classes',
    'groups',
    'labelSets',
    'raters',
    'texts',
  ]);
  expect(other.project.audit.size).toBe(1);
});

test('groups and classes renamed or merged in the meantime line up, and merging twice changes nothing', () => {
  const { own, other, merge } = round();
  other.tag('1', 'fell', 'Falls');
  other.tag('1', 'wrong dose', 'Drugs');
  other.tag('1', 'ward', 'Places');
  other.label('1', 'C');
  own.editor.run(removeGroup, {
    id: own.named('groups', 'Falls').id,
    into: own.named('groups', 'Accident').id,
  });
  own.editor.run(changeGroup, { ...own.named('groups', 'Drugs'), name: 'Medication' });
  own.editor.run(removeClass, {
    id: own.named('classes', 'C').id,
    into: own.named('classes', 'B').id,
  });

  expect(merge()).toMatchObject({ merged: 1, untouched: 2 });
  expect(own.counting('1')).toEqual(['fell: Accident', 'ward: Places', 'wrong dose: Medication']);
  expect(own.answer('1')).toBe(own.named('classes', 'B').id);

  own.editor.run(changeGroup, { ...own.named('groups', 'Places'), name: 'Setting' });
  const [before, trail] = [contentsOf(own.project), own.project.audit.size];
  expect(merge()).toMatchObject({ merged: 0, unchanged: 1 });
  expect([contentsOf(own.project), own.project.audit.size]).toEqual([before, trail]);

  other.tag('2', 'ward', 'Places');
  merge();
  expect(own.counting('2')).toEqual(['ward: Setting']);
});

test('an older save of a sample never replaces a newer one', () => {
  const { own, other, merge } = round();
  other.label('1', 'A');
  const older = copyOf(other.project);
  other.label('1', 'B');
  merge();
  expect(merge(older).merged).toBe(0);
  expect(own.answer('1')).toBe(own.named('classes', 'B').id);
});

test('tags follow a corrected text or are counted as left out, and a deleted case stays deleted', () => {
  const { own, other, merge } = round();
  other.tag('1', 'fell', 'Falls');
  other.tag('1', 'lithium', 'Drugs');
  other.label('2', 'A');
  own.editor.run(correctText, {
    ...own.shown('1'),
    content: `Later: ${TEXT.replace('lithium', 'insulin')}`,
  });
  own.editor.run(deleteCases, { cases: [own.shown('2').case] });
  expect(merge()).toMatchObject({ merged: 1, unknown: 1, lostTags: 1 });
  expect(own.counting('1')).toEqual(['fell: Falls']);
  expect(own.project.cases.size).toBe(2);
});

test('one’s own project, or another’s sample, is refused', () => {
  const { own, other, merge } = round();
  expect(() => merge(copyOf(own.project))).toThrow(/copy of your own project/);
  expect(() => testEditor('third').run(mergeSample, { sample: other.project })).toThrow(
    /None of this file’s cases/,
  );
});

test('settling decides what counts, counts no phrase twice, and keeps the originals', () => {
  const { own, other, set, merge } = round();
  for (const [rater, answer, drug] of [
    [own, 'A', 'wrong dose'],
    [other, 'B', 'wrong dose of lithium'],
  ]) {
    rater.label('1', answer);
    rater.tag('1', 'fell', 'Falls');
    rater.tag('1', drug, 'Drugs');
  }
  merge();
  expect(own.answer('1')).toBe(UNSETTLED);
  expect(own.counting('1')).toEqual(['fell: Falls', 'wrong dose: Drugs']);
  expect(differingCases(own.project)).toMatchObject([{ name: '1', open: 2 }]);

  const { labels, tags } = contentsOf(own.project);
  const [{ start }] = caseDifferences(own.project, { id: own.shown('1').case }).stretches;
  const agreed = own.named('classes', 'C').id;
  own.editor.run(settleCase, {
    ...own.shown('1'),
    classes: { [set]: agreed },
    versions: { [start]: 'second' },
  });
  expect(own.answer('1')).toBe(agreed);
  expect(own.counting('1')).toEqual(['fell: Falls', 'wrong dose of lithium: Drugs']);
  expect(differingCases(own.project)).toMatchObject([{ open: 0 }]);
  expect(contentsOf(own.project)).toMatchObject({ labels, tags });

  other.tag('1', 'ward', 'Falls');
  merge();
  expect(differingCases(own.project)).toMatchObject([{ open: 2 }]);
  expect(own.answer('1')).toBe(agreed);
});

test('two raters who each give A, A and nothing agree on 2 cases, with kappa undefined', () => {
  const { own, other, set, merge } = round();
  for (const rater of [own, other]) for (const name of ['1', '2']) rater.label(name, 'A');
  merge();
  const { cases, agreed, measures } = labelAgreement(own.project, { set });
  expect([cases, agreed]).toEqual([2, 2]);
  expect(measures[0]).toMatchObject({
    measure: 'cohen',
    value: null,
    reason: expect.stringContaining('same class'),
  });
});

test('of 100 characters each rater tags 10, sharing 5: kappa is 0.444', () => {
  const { own, other, merge } = round(undefined, `abcde12345vwxyz${'.'.repeat(85)}`);
  own.tag('1', 'abcde12345', 'Falls');
  other.tag('1', '12345vwxyz', 'Falls');
  merge();
  const { cases, groups } = spanAgreement(own.project, {
    raters: orderedRaters(own.project).map(({ id }) => id),
  });
  expect([cases, groups[1].name, groups[1].exact.value, groups[1].overlapping.value]).toEqual([
    1,
    'Falls',
    0,
    1,
  ]);
  expect(groups[1].kappa.value).toBeCloseTo(0.444, 3);
});
