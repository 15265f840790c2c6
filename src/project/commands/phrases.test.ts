import { expect, test } from 'vitest';
import { otherOccurrences } from '../../analyses/codebook/occurrences.ts';
import { inbox, lookAlikes } from '../../analyses/codebook/phrase-lists.ts';
import { codebookTable, describedGroups } from '../../formats/codebook-table.ts';
import { writeTable } from '../../formats/export/write-table.ts';
import { readTable } from '../../formats/read-table.ts';
import { textFile } from '../../formats/testing.ts';
import { allPhrases } from '../phrases.ts';
import { testEditor } from '../testing.ts';
import { addGroup } from './groups.ts';
import { importCodebook } from './import-codebook.ts';
import { movePhrases, splitPhrase, tagOccurrences } from './phrases.ts';
import { changeGroup, removeGroup } from './reorganise.ts';
import { addCase } from './typed-cases.ts';

function projectWith(...contents) {
  const editor = testEditor();
  const { project } = editor;
  const add = (content, phrasesOnly = true) =>
    editor.run(addCase, { name: `C${project.cases.size}`, date: null, content, phrasesOnly });
  for (const content of contents) add(content);
  const move = (folded, to, group = null) =>
    editor.run(movePhrases, { moves: [{ phrases: [{ folded, group }], to }] });
  const listing = () =>
    allPhrases(project).map(({ folded, group, uses }) => [
      folded,
      project.groups.get(group)?.name,
      uses,
    ]);
  return { editor, project, add, move, listing };
}

test('a phrase moves in every spelling, and a later case follows it', () => {
  const { add, move, listing } = projectWith('Wrong  dose\nfell', 'wrong dose');
  move('wrong dose', { name: 'Medication' });
  add('WRONG DOSE');
  expect(listing()).toEqual([
    ['wrong dose', 'Medication', 3],
    ['fell', undefined, 1],
  ]);
});

test('each part of a split phrase goes to the group that it is known by', () => {
  const { editor, move, listing } = projectWith('falling, serious concussion', 'falling');
  move('falling', { name: 'Accident' });
  editor.run(splitPhrase, {
    phrase: { folded: 'falling, serious concussion', group: null },
    word: 1,
  });
  expect(listing()).toEqual([
    ['falling', 'Accident', 2],
    ['serious concussion', undefined, 1],
  ]);
});

test('a merged group leaves a marker, and a deleted group’s phrases return to the inbox', () => {
  const { editor, project, move, listing } = projectWith('fell');
  const [falls, accident] = ['Falls', 'Accident'].map((name) => editor.run(addGroup, { name }));
  move('fell', falls);
  editor.run(removeGroup, { id: falls, into: accident });
  expect(listing()).toEqual([['fell', 'Accident', 1]]);
  expect(project.markers.get(falls)).toEqual({ id: falls, mergedInto: accident });
  editor.run(removeGroup, { id: accident, into: null });
  expect(inbox(project).phrases.map(({ wording }) => wording)).toEqual(['fell']);
});

test('a group cannot lie inside itself, or take another’s name', () => {
  const { editor, project } = projectWith();
  const outer = editor.run(addGroup, { name: 'Outer' });
  const inner = editor.run(addGroup, { name: 'Inner', parent: outer });
  expect(() => editor.run(changeGroup, { ...project.groups.get(outer), parent: inner })).toThrow(
    /cannot be nested/,
  );
  expect(() => editor.run(changeGroup, { ...project.groups.get(outer), name: ' inner' })).toThrow(
    /already a group called “Inner”/,
  );
});

test('other occurrences are found in any inflection, and in unread cases only on request', () => {
  const { editor, project, add, listing } = projectWith('wrong dose');
  add('No wrong doses were given.', false);
  expect(otherOccurrences(project, { wording: 'wrong dose', inUnread: false }).found).toEqual([]);
  const { found } = otherOccurrences(project, { wording: 'wrong dose', inUnread: true });
  expect(found).toMatchObject([{ quote: 'wrong doses', negated: true }]);
  editor.run(tagOccurrences, { passages: found, group: { name: 'Medication' } });
  expect(listing()).toContainEqual(['wrong doses', 'Medication', 1]);
  expect(lookAlikes(project)).toMatchObject([{ isDivided: true, members: { length: 2 } }]);
});

test.each([
  ['xlsx', 'codebook.xlsx'],
  ['semicolon', 'codebook.csv'],
])('a codebook exported as %s groups next year’s phrases the same way', async (format, name) => {
  const first = projectWith('lääkitys\n- fell');
  const care = first.editor.run(addGroup, { name: 'Care' });
  first.move(
    'lääkitys',
    first.editor.run(addGroup, { name: 'Drugs', definition: 'Any; all', parent: care }),
  );
  const bytes = new Uint8Array(
    await (await writeTable(codebookTable(first.project), format)).arrayBuffer(),
  );

  const next = projectWith();
  next.editor.run(importCodebook, { groups: describedGroups(await readTable({ name, bytes })) });
  next.add('Lääkitys');
  expect(next.listing()).toEqual([['lääkitys', 'Drugs', 1]]);
  const [outer, inner] = next.project.groups.values();
  expect([outer.name, inner]).toMatchObject(['Care', { definition: 'Any; all', parent: outer.id }]);
});

test('a typed codebook may name each group once, but needs a column of groups', async () => {
  const table = await readTable(
    textFile('Ryhmä;Fraasi\nHoito;osastohoito\n;sairaalahoito\nLääkkeet;litium\n'),
  );
  expect(describedGroups(table).map(({ name, phrases }) => [name, phrases])).toEqual([
    ['Hoito', ['osastohoito', 'sairaalahoito']],
    ['Lääkkeet', ['litium']],
  ]);
  const other = await readTable(textFile('id,text\n1,Fell\n'));
  expect(() => describedGroups(other)).toThrow(/needs a column called “group”/);
});
