import { expect, test } from 'vitest';
import { readSource } from '../../formats/read-source.ts';
import { putCase } from '../../project/commands/cases.ts';
import { describeLinkedTable } from '../../project/commands/linked-tables.ts';
import { purgeCases, purgeScope } from '../../project/commands/purge.ts';
import { linkedTable, orderedLinkedTables } from '../../project/linked-tables.ts';
import { aboutOf } from '../../project/project.ts';
import { contentsOf, testEditor } from '../../project/testing.ts';
import { importTables, previewTables } from './import-tables.ts';
import { linkedTablePage } from './table-views.ts';

const sourceOf = (files) =>
  readSource(
    Object.entries(files).map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) })),
  );

const FILES = {
  'claims.csv': 'claim_id,member_id,ward\nC1,0071,Secret ward\nC2,71,East\nC3,71,East',
  'lines.csv': 'claim_id,amount\nC1,1\nC1,2\nC2,3\nC3,4',
};

async function imported(files = FILES, editor = testEditor(), tables = {}) {
  editor.run(importTables, { source: await sourceOf(files), choices: { tables } });
  return editor;
}

const cellsOf = ({ project }, at) =>
  linkedTablePage(project, { id: orderedLinkedTables(project)[at].id, start: 0, end: 99 }).rows.map(
    ({ number, cells }) => [number, ...cells],
  );

test('keys and parents are guessed, and one undo takes the import back', async () => {
  const editor = testEditor();
  const before = contentsOf(editor.project);
  const [claims, lines] = orderedLinkedTables((await imported(FILES, editor)).project);
  expect(claims).toMatchObject({ name: 'claims', key: 'member_id', parent: null });
  expect(lines).toMatchObject({
    key: null,
    parent: { table: claims.id, column: 'claim_id', to: 'claim_id' },
  });
  editor.undo();
  expect(contentsOf(editor.project)).toEqual(before);
});

test('a project with no cases takes the language of its notes', async () => {
  const { project } = await imported({
    'notes.csv': 'id,teksti\n1,Potilas on ollut levoton ja uhkaava',
  });
  expect(aboutOf(project).language).toBe('fi');
});

test('a later file adds only its new rows, whatever the order of its columns', async () => {
  const editor = await imported(
    { 'lines.csv': 'Amount,claim_id\n2,C1\n2,C1\n9,C3' },
    await imported(),
  );
  expect(cellsOf(editor, 1).slice(3)).toEqual([
    [4, 'C3', 4],
    [5, 'C1', 2],
    [6, 'C3', 9],
  ]);
});

test('words in a column of numbers keep rows from being added until they count as missing', async () => {
  const editor = await imported();
  const later = { 'lines.csv': 'claim_id,amount\nC2,5\nC2,6\nC2,7\nC2,8\nC3,pending' };
  await expect(imported(later, editor)).rejects.toThrow(/“amount”/);
  await imported(later, editor, { 0: { strays: [{ column: 'amount', code: 'pending' }] } });
  expect(cellsOf(editor, 1).at(-1)).toEqual([9, 'C3', null]);
});

test('a doubtful date is asked about, and nothing is imported before the answer', async () => {
  const editor = testEditor();
  const files = { ...FILES, 'stays.csv': 'member_id,date\n71,03/04/2015\n71,05/06/2015' };
  expect(previewTables(editor.project, await sourceOf(files), {})[2].questions).toHaveLength(1);
  await expect(imported(files, editor)).rejects.toThrow(/03\/04\/2015/);
  expect(editor.project.linkedTables.size).toBe(0);
  await imported(files, editor, { 2: { dateOrder: 'day-first' } });
  expect(cellsOf(editor, 2)[0]).toEqual([1, '71', '2015-04-03']);
});

test('a table of many chunks reads back whole', async () => {
  const rows = Array.from(
    { length: 45_000 },
    (_, row) => `P${row % 7},${'ABC'[Math.floor(row / 15_000)]},${row}`,
  );
  const { project } = await imported({ 'events.csv': ['patient,kind,value', ...rows].join('\n') });
  const [{ id, key }] = orderedLinkedTables(project);
  const page = linkedTablePage(project, { id, start: 0, end: linkedTable(project, id).rows });
  expect(key).toBe('patient');
  expect(page.rows.map(({ cells }) => cells.join())).toEqual(rows);
});

test('two tables cannot belong to each other', async () => {
  const editor = await imported();
  const [claims, lines] = orderedLinkedTables(editor.project);
  const parent = { table: lines.id, column: 'claim_id', to: 'claim_id' };
  expect(() => editor.run(describeLinkedTable, { ...claims, parent })).toThrow(/each other/);
});

test('purging a case removes its rows and their lines, and leaves the others their numbers', async () => {
  const editor = await imported();
  const cases = [editor.run(putCase, { name: '0071', position: 0 }).id];
  expect(purgeScope(editor.project, { cases }).linkedRows).toBe(3);
  editor.run(purgeCases, { cases });
  expect(cellsOf(editor, 1)).toEqual([
    [3, 'C2', 3],
    [4, 'C3', 4],
  ]);
  expect(JSON.stringify(contentsOf(editor.project))).not.toMatch(/Secret|"0071"|C1/);
});
