import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { inventRegistry, registryCsv } from '../analyses/screen/invented-registry.ts';
import { screenFile } from './screen-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'screen-'));
afterAll(() => rmSync(folder, { recursive: true }));
function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const patients = inventRegistry(300, 3, 3);
patients.at(-1).fields.Sex = 'Other';
const registry = file('registry.csv', registryCsv(patients.slice(0, -2)));
const usual = {
  label: 'ofi',
  time: 'Year',
  id: 'Id',
  fields: 'ISS,Sex,Minutes to CT',
  preset: 'default',
  find: 95,
  seed: 1,
  threads: 1,
};
const rule = (field) =>
  JSON.stringify([{ name: 'Any', conditions: [{ field, test: '>', value: 0 }] }]);

test('compares the methods, and ranks the cases of another file', async () => {
  const printed = await screenFile(registry, {
    ...usual,
    rules: file('rules.json', rule('age')),
    new: file('new.csv', registryCsv(patients.slice(-2))),
  });
  expect(printed.flow).toMatchObject({ rows: 901, unlabelled: 1, undated: 0, tested: 300 });
  expect(printed.methods.map(({ name }) => name)).toEqual([
    'filters',
    'logistic',
    'boosting',
    'blend',
  ]);
  expect(printed.methods[0]).toMatchObject({ auc: 0.5, sensitivity: 1, calibrationIndex: null });
  expect(printed.worklist.map(({ row }) => row).sort((a, b) => a - b)).toEqual([1, 2]);
  expect(printed.worklist.find(({ row }) => row === 2)).toMatchObject({
    id: 'T-1903',
    filters: ['Any'],
    remarks: expect.arrayContaining([expect.stringMatching(/never saw “Other” in “Sex”/)]),
  });
}, 60_000);

test('the paper’s preset resamples, searches and holds cases back', async () => {
  const printed = await screenFile(registry, { ...usual, preset: 'paper' });
  expect(printed.model).toBe('boosting');
  expect(printed.methods[1].plan).toMatchObject({ sampler: 'adasyn', calibration: { share: 0.2 } });
  expect(printed.methods[1].plan.trials).toBeGreaterThan(1);
  expect(printed.worklist).toMatchObject([{ row: 901, id: 'T-1901' }]);
}, 120_000);

test.each([
  [{ fields: 'OFI' }, /cannot be a predictor/],
  [{ time: 'Age' }, /No case with an outcome has a date/],
  [{ label: 'Highest level of care' }, /give --event one of/],
  [{ event: 'yes' }, /give --event one of/],
  [{ rules: file('leak.json', rule('OFI')) }, /no column “OFI”/],
  [{ new: file('short.csv', 'Id,ISS\nA,3\n') }, /In the new cases: There is no column “Sex”/],
])('refuses %j', async (changes, message) => {
  await expect(screenFile(registry, { ...usual, ...changes })).rejects.toThrow(message);
});
