import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { demoTables } from '../analyses/events/demo-tables.ts';
import { eventsRun } from '../analyses/events/project-run.ts';
import { eventsDefinitionFile } from '../analyses/events/project-views.ts';
import { trainEvents } from '../analyses/events/testing.ts';
import { writeCsv } from '../formats/export/csv.ts';
import { addLinkedTable } from '../project/commands/linked-tables.ts';
import { testEditor } from '../project/testing.ts';
import { printJson } from './files.ts';
import { windowFiles } from './window-files.ts';

vi.mock('./files.ts', async (original) => ({
  ...(await original()),
  printJson: vi.fn<(value: unknown) => void>(),
}));

const folder = mkdtempSync(join(tmpdir(), 'windows-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function windows(definition, files, options = {}) {
  await windowFiles(saved('definition.json', definition), files, { alertRate: 5, ...options });
  return printJson.mock.lastCall[0];
}

test('an exported definition gives the page’s figures, and writes the days', async () => {
  const editor = testEditor();
  const files = [];
  for (const { name, table } of demoTables(120, 3)) {
    editor.run(addLinkedTable, { name, table, key: 'Patient' });
    files.push(
      saved(
        `${name.toLowerCase()}.csv`,
        Buffer.from(await writeCsv(table, 'semicolon').arrayBuffer()),
      ),
    );
  }
  trainEvents(editor);
  const out = join(folder, 'days.csv');
  const printed = await windows(eventsDefinitionFile(editor.project), files, {
    evaluate: true,
    out,
    words: true,
  });
  const run = eventsRun(editor.project, { model: 3, rate: 0.05 });
  expect(printed.models.map(({ auc }) => auc)).toEqual(run.models.map(({ auc }) => auc));
  expect(printed.models[3].alerts).toEqual(run.alerts);
  const lines = readFileSync(out, 'utf8').trim().split('\r\n');
  expect(lines).toHaveLength(printed.days + 1);
  expect(lines[0]).toContain('Notes: “pacing”');
});

const small = (changes = {}) =>
  JSON.stringify({
    format: 'claimbench-event-windows',
    version: 1,
    stays: { table: 'stays', key: 'id', admitted: 'in', discharged: 'out' },
    outcomes: { table: 'falls', key: 'id', time: 'date + time' },
    events: [],
    cohort: { end: '2022-01-01' },
    ...changes,
  });
const smallFiles = () => [
  saved('stays.csv', 'id,in,out\n007,2021-01-01 05:00,2021-01-05 16:00\n'),
  saved('falls.csv', 'id,date,time\n007,2021-01-04,16:33\n'),
];

test('a time of day in a column of its own is joined to its date', async () => {
  expect(await windows(small(), smallFiles())).toMatchObject({ days: 4, events: 2, patients: 1 });
});

test('a misspelt setting, a missing table and an overwrite are refused', async () => {
  const files = smallFiles();
  await expect(windows(small({ cohort: { lookahead: 24 } }), files)).rejects.toThrow(
    /cohort.lookahead/,
  );
  await expect(windows(small(), files.slice(1))).rejects.toThrow(/one table called “stays”/);
  await expect(windows('id,in', files)).rejects.toThrow(/not a definition/);
  await expect(windows(small(), files, { out: files[0] })).rejects.toThrow(
    /one of the files to read/,
  );
});

const scores = (entry) => ({
  events: [
    { table: 'falls', key: 'id', time: 'date', summaries: ['count'], fallback: 'zero', ...entry },
  ],
});

test.each([
  ['{"stays": {},}', /not valid JSON.*position 13/],
  [small({ outcomes: undefined }), /lacks “outcomes”/],
  [small({ language: 'Finnish' }), /"Finnish" at “language”.*"fi"/],
  [small({ model: { trials: 1 } }), /0 for no tuning/],
  [small({ model: { without: ['age'] } }), /“age”, which is no predictor.*“Day of stay”/],
  [small(scores({ summaries: ['max'] })), /"max" at “events.0.summaries.0”.*"maximum"/],
  [small(scores({ summaries: ['mean'] })), /“mean”, “falls” needs a “value” column/],
  [small(scores({ kinds: ['A'] })), /needs “kind”/],
])('a definition written by hand is told what to mend: %#', async (definition, message) => {
  await expect(windows(definition, smallFiles())).rejects.toThrow(message);
});

test('a kind that no row has is named', async () => {
  const { warnings } = await windows(small(scores({ kind: 'id', kinds: ['7'] })), smallFiles());
  expect(warnings.join()).toContain('No usable row in “falls · 7”');
});
