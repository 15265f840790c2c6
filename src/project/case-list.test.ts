import { expect, test } from 'vitest';
import { featureTable } from '../formats/export/project-tables.ts';
import { cellAt } from '../table/table.ts';
import { casePage, caseProgress, chosenCases } from './case-list.ts';
import { labelCases } from './commands/labels.ts';
import { addCase } from './commands/typed-cases.ts';
import { findNamed } from './names.ts';
import { orderedCases } from './order.ts';
import { demoEditor, testEditor } from './testing.ts';

const all = { search: '', show: 'all' };
const namesIn = (project, filter, sort) =>
  casePage(project, { filter, sort, start: 0, end: 500 }).rows.map(({ cells }) => cells[0]);

test('search ignores letter case, spacing and composition, but a is not ä', () => {
  const editor = testEditor();
  for (const [name, content] of [
    ['C-10', 'Pa\u0308a\u0308to\u0308s  viipyi'],
    ['C-9', 'päätös viipyi (2+2)'],
    ['C-8', 'paatos'],
  ]) {
    editor.run(addCase, { name, date: null, content, phrasesOnly: false });
  }
  const found = (search, sort) => namesIn(editor.project, { ...all, search }, sort);
  expect(found('PÄÄTÖS viipyi')).toEqual(['C-10', 'C-9']);
  expect(found('pa')).toEqual(['C-8']);
  expect(found('(2+')).toEqual(['C-9']);
  expect(found('c-', { id: 'id', desc: false })).toEqual(['C-8', 'C-9', 'C-10']);
});

test('filters, sorting and progress follow an edit', () => {
  const editor = demoEditor();
  const { project } = editor;
  const accepted = findNamed(project.classes.values(), 'Accepted');
  const filter = { ...all, show: `class:${accepted.id}` };
  expect(namesIn(project, filter)).toHaveLength(36);

  const unlabelled = { ...all, show: `unlabelled:${accepted.set}` };
  const [skipped, ...rest] = chosenCases(project, {
    filter: unlabelled,
    chosen: { allBut: true, keys: [] },
  });
  const cases = chosenCases(project, {
    filter: unlabelled,
    chosen: { allBut: true, keys: [skipped.id] },
  });
  expect(cases).toEqual(rest);
  editor.run(labelCases, {
    cases: cases.map(({ id }) => id),
    set: accepted.set,
    class: accepted.id,
  });

  expect(namesIn(project, filter)).toHaveLength(36 + rest.length);
  expect(caseProgress(project).at(-1)).toMatchObject({
    name: 'Decision',
    cases: project.cases.size - 1,
  });
  for (const desc of [false, true])
    expect(namesIn(project, all, { id: accepted.set, desc }).at(-1)).toBe(skipped.name);
});

test('the feature table leaves an unread case empty rather than at zero', () => {
  const { project } = demoEditor();
  const { rows, columns } = featureTable(project, orderedCases(project));
  expect(columns).toHaveLength(1 + 35 + 2);
  expect([cellAt(columns[1], 0), cellAt(columns[1], rows - 1)]).toEqual([expect.any(Number), null]);
});

test.each(['label', 'tags'])('an order by %s follows an edit of them', (role) => {
  const editor = demoEditor();
  const { project } = editor;
  const { columns } = casePage(project, { filter: all, sort: undefined, start: 0, end: 0 });
  const sort = { id: columns.find((column) => column.role === role).id, desc: false };
  const [name] = namesIn(project, all, sort);
  const [{ id }] = project.cases.by('name', name);
  editor.run((edit) => {
    const kind = role === 'label' ? 'labels' : 'tags';
    for (const record of project[kind].by('case', id)) edit.remove(kind, record.id);
  }, undefined);
  expect(namesIn(project, all, sort).indexOf(name)).toBeGreaterThan(300);
});
