import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeTable } from '../../formats/export/write-table.ts';
import { readSheets } from '../../formats/read-sheets.ts';
import { textFile } from '../../formats/testing.ts';
import { toCategory } from '../../table/table.ts';
import { exportedDataset, exportPlan, readPlanFile } from './exported-plan.ts';
import { makePlan } from './plans.ts';
import { generatedCases } from './testing.ts';

const plan = makePlan({ outcome: 'class', predictors: ['groups', 'words', 'fields'] });
const AWKWARD = [
  '=1+1',
  "'=1",
  '- fell',
  ' a ',
  'A',
  'a',
  'NA',
  '0071',
  '71',
  '1,5',
  '03/04/2015',
  'a\r\nb',
  '"quoted"',
  '',
  '\ud83d',
  'a;b|c\td',
  'päätös 😟',
  'x\u0000',
  'a ""b"" c',
];

async function rerun(dataset, format, edit = (text) => text) {
  const { planFile, table } = exportPlan(
    plan,
    dataset,
    Array.from(dataset.labels, (_, row) => `${row}`),
  );
  const blob = await writeTable(table, format);
  const saved = textFile(edit(await blob.text()));
  const file = readPlanFile(textFile(planFile, 'plan.json'));
  expect(file.plan).toEqual(plan);
  return exportedDataset(file, (await readSheets([saved]))[0]);
}

function casesWith(texts) {
  const cases = generatedCases([texts.length - 1, 0, 1], 0.5);
  const figures = (...values) => Float64Array.from(texts, (_, row) => values[row % values.length]);
  cases.classes = ['10', 'accepted ', 'Accepted'];
  cases.units = cases.units.map((row) => (row * 7) % 5);
  cases.years = cases.units.map((unit) => 2015 + unit);
  cases.inputs.texts = texts;
  cases.inputs.tags = texts.map((_, row) => (row % 2 ? [{ start: 0, end: 1, group: -1 }] : []));
  cases.inputs.groups.names = cases.inputs.groups.ids.map((_, group) => texts[group % 2]);
  cases.inputs.fields = [
    { type: 'number', name: 'label', values: figures(1.234, NaN, -1e-7, 1 / 3, 1e21) },
    { type: 'date', name: '=when', values: figures(Date.UTC(2015, 3, 3), NaN, 1_500_000_000_123) },
    { type: 'text', name: 'note', values: texts.map((text, row) => (row === 1 ? null : text)) },
    toCategory({ type: 'text', name: 'Note ', values: texts }),
  ];
  return cases;
}

test.each(['comma', 'semicolon'])('awkward cases come back exactly from %s', async (format) => {
  expect(await rerun(casesWith(AWKWARD), format)).toEqual(casesWith(AWKWARD));
});

test('any texts come back exactly', async () => {
  const texts = fc.array(
    fc.oneof(fc.string(), fc.string({ unit: 'binary' }), fc.constantFrom(...AWKWARD)),
    { minLength: 2 },
  );
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom('comma', 'semicolon'), async (texts, format) => {
      expect(await rerun(casesWith(texts), format)).toEqual(casesWith(texts));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('capitals and spaces in a header change nothing', async () => {
  const cases = generatedCases([2, 2], 0.5);
  expect(await rerun(cases, 'comma', (text) => text.replace('label', 'Label '))).toEqual(cases);
});

test('the plan file holds no case data', () => {
  const cases = casesWith(['group', 'group', 'a private remark']);
  expect(exportPlan(plan, cases, ['a private id', 'b', 'c']).planFile).not.toContain('private');
});

test.each([
  ['unit', 'ward', 'cases.csv has no column “unit”'],
  ['class 1', 'class 9', 'Row 4 of cases.csv has “class 9” in “label”'],
])('refuses a table in which %s became %s', async (before, after, message) => {
  await expect(
    rerun(generatedCases([2, 2], 0.5), 'comma', (text) => text.replace(before, after)),
  ).rejects.toThrow(message);
});

test.each([
  [() => 'id,label', 'is not a Claimbench plan'],
  [(text) => text.replace('"version": 1', '"version": 2'), 'newer Claimbench'],
  [(text) => text.replace('"folds": 5', '"folds": 1'), 'fault at plan.splitter.folds'],
  [(text) => text.replace(/"predictors": \[\s*0/, '"predictors": [77'), 'fault at plan'],
])('refuses a faulty plan file: %#', (edit, message) => {
  const { planFile } = exportPlan(plan, generatedCases([1, 1], 0.5), ['a', 'b']);
  expect(() => readPlanFile(textFile(edit(planFile), 'plan.json'))).toThrow(message);
});
