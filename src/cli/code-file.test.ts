import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { codeFile } from './code-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'claimbench-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const fresh = saved('new.jsonl', '{"id":"a","text":"😀 Gout and low spirits"}\n{"id":2,"text":""}');
const dictionary = saved('terms.csv', 'code,term\nm109,Gout');
const train = saved(
  'coded.jsonl',
  '{"text":"Low spirits","codes":["F32.9"],"label":[[0,11,"F32.9"],[9,2,"F32.9"]]}',
);

async function printed(options) {
  const [out, error] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  await codeFile(fresh, { language: 'en', ranking: 'logistic', ...options });
  return { rows: out.mock.calls.map(([line]) => JSON.parse(line)), notes: error.mock.calls.join() };
}

test.each([
  [{ dictionary }, ['M10.9']],
  [{ train }, ['F32.9']],
  [{ dictionary, train }, ['F32.9', 'M10.9']],
])('prints the decided codes of each text', async (options, codes) => {
  const { rows, notes } = await printed(options);
  expect(rows.map((row) => ({ ...row, codes: row.codes.sort() }))).toEqual([
    { id: 'a', codes },
    { id: 2, codes: [] },
  ]);
  expect(notes.includes('1 span that cannot be placed')).toBe('train' in options);
});

test('candidates’ words are printed in code points', async () => {
  const { rows } = await printed({ dictionary, candidates: true });
  expect(rows[0].candidates).toMatchObject([{ code: 'M10.9', spans: [[2, 6]] }]);
});

test('refuses when there is nothing to code by', async () => {
  await expect(printed({})).rejects.toThrow('Add --dictionary');
  await expect(printed({ train: fresh })).rejects.toThrow('has no codes to learn from');
});
