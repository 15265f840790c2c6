import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../refusal.ts';
import { describeProject } from './commands/about.ts';
import { deleteCases } from './commands/cases.ts';
import { addGroup } from './commands/groups.ts';
import { importCodebook } from './commands/import-codebook.ts';
import { addClass, addLabelSet, deleteLabelSet, removeClass } from './commands/label-sets.ts';
import { labelCases } from './commands/labels.ts';
import { movePhrases, splitPhrase } from './commands/phrases.ts';
import { changeGroup, removeGroup } from './commands/reorganise.ts';
import { addTag, deleteTag, markCase, placeTag, regroupTag } from './commands/tags.ts';
import { correctText } from './commands/texts.ts';
import { addCase } from './commands/typed-cases.ts';
import { allPhrases } from './phrases.ts';
import { UNGROUPED } from './records/tags.ts';
import { contentsOf, testEditor } from './testing.ts';

const TEXTS = [
  'Fell on the ward at night',
  'No wrong  dose was given 😟',
  'wrong dose\nfell on the ward',
];

/** Each action picks what it acts on with two numbers, and may well be refused. */
function actionsOn(project, a, b) {
  const pick = (items, number) => [...items][number % [...items].length] ?? { id: 'gone' };
  const one = (kind, number = a) => pick(project[kind].values(), number);
  const span = { start: a % 12, end: (a % 12) + 1 + (b % 12) };
  const shown = { case: one('cases').id, text: one('cases').text };
  const phrase = { folded: '', group: null, ...pick(allPhrases(project), a) };
  return [
    [addCase, { name: `C${a}`, date: null, content: TEXTS[b % 3], phrasesOnly: b % 3 === 2 }],
    [addGroup, { name: `Group ${a % 5}` }],
    [addLabelSet, { name: `Set ${a % 3}`, classes: ['Yes', 'No'] }],
    [addTag, { ...shown, ...span, origin: 'typed', group: one('groups', b).id }],
    [addTag, { ...shown, ...span, origin: 'typed', group: b % 2 ? null : { name: `New ${b}` } }],
    [labelCases, { cases: [shown.case], set: one('classes', b).set, class: one('classes', b).id }],
    [addClass, { set: one('labelSets').id, name: `Class ${b % 3}` }],
    [changeGroup, { ...one('groups'), name: `Renamed ${b}`, parent: one('groups', b).id }],
    [correctText, { ...shown, content: `So. ${TEXTS[b % 3]}` }],
    [deleteCases, { cases: [shown.case] }],
    [deleteLabelSet, { id: one('labelSets').id }],
    [deleteTag, { id: one('tags').id }],
    [describeProject, { name: `Project ${a}`, language: 'fi' }],
    [
      importCodebook,
      { groups: [{ name: `Group ${a % 5}`, definition: 'x', parent: 'Top', phrases: ['Fell'] }] },
    ],
    [markCase, { case: shown.case, status: 'done', note: `Note ${b}` }],
    [movePhrases, { moves: [{ phrases: [phrase], to: one('groups', b).id }] }],
    [placeTag, { id: one('tags').id, text: one('tags').text, ...span }],
    [regroupTag, { id: one('tags').id, group: one('groups', b).id }],
    [removeClass, { id: one('classes').id, into: null }],
    [removeGroup, { id: one('groups').id, into: b % 2 ? null : one('groups', b).id }],
    [splitPhrase, { phrase, word: 1 }],
  ];
}

function expectConsistent(project) {
  for (const tag of project.tags.values()) {
    const { content } = project.texts.require(tag.text);
    expect(content.slice(tag.start, tag.end)).toBe(tag.quote);
    expect(
      project.tags.by('group', tag.group ? project.groups.require(tag.group).id : UNGROUPED),
    ).toContain(tag);
    expect(project.tags.by('case', project.cases.require(tag.case).id)).toContain(tag);
  }
  for (const label of project.labels.values()) {
    expect([project.cases.get(label.case), project.classes.get(label.class)]).not.toContain(
      undefined,
    );
  }
}

const step = fc.tuple(fc.oneof(fc.nat(5), fc.nat(20)), fc.nat(40), fc.nat(40));

test('any sequence of edits undoes to the start and redoes to the end, one step for each', () => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 15, maxLength: 50 }), (steps) => {
      const editor = testEditor();
      const { project } = editor;
      const states = [contentsOf(project)];
      editor.listen(() => states.push(contentsOf(project)));
      for (const [action, a, b] of steps) {
        try {
          editor.run(...actionsOn(project, a, b)[action]);
        } catch (error) {
          if (!isRefusal(error)) throw error;
        }
        expect(contentsOf(project)).toEqual(states.at(-1));
      }
      expectConsistent(project);

      const forward = [...states];
      while (editor.undo());
      expect(states.slice(forward.length - 1)).toEqual(forward.toReversed());
      while (editor.redo());
      expect(contentsOf(project)).toEqual(forward.at(-1));
      expectConsistent(project);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the audit trail says who did what, outlasts undo, and holds none of the text', () => {
  const editor = testEditor();
  const id = editor.run(addCase, {
    name: 'Secret-1',
    date: null,
    content: 'Secret words',
    phrasesOnly: true,
  });
  editor.undo();
  const trail = [...editor.project.audit.values()];
  expect(trail.map(({ action, cases }) => [action, cases])).toEqual([
    ['Create the project', []],
    ['Add a case', [id]],
    ['Undo: Add a case', [id]],
  ]);
  expect(JSON.stringify(trail)).not.toContain('Secret');
});
