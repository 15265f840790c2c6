/** Runs the built command line, so it needs `npm run build:cli` first. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CLI } from '../../bench/support/programs.ts';
import { exportPlan } from '../analyses/classify/exported-plan.ts';
import { featurisers } from '../analyses/classify/featurisers.ts';
import { makePlan } from '../analyses/classify/plans.ts';
import { generatedCases } from '../analyses/classify/testing.ts';
import { writeCsv } from '../formats/export/csv.ts';
import { openInputs } from '../ml/dataset.ts';
import { evaluate } from '../ml/evaluate.ts';

const cwd = mkdtempSync(join(tmpdir(), 'evaluate-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const save = (name, ...lines) => writeFileSync(join(cwd, name), lines.join('\n'));
const call = (line) =>
  spawnSync(process.execPath, [CLI, ...line.split(' ')], { cwd, encoding: 'utf8' });

function printed(line) {
  const { status, stdout, stderr } = call(line);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

// Patients 0 and 1 of each year have the texts of the year before.
const claims = Array.from({ length: 30 }, (_, row) => {
  const [label, words] = row % 2 ? ['Declined', 'proper care'] : ['Accepted', 'wrong dose'];
  const year = 2015 + Math.floor(row / 10);
  return `p${row},${year},${row === 4 ? 'accepted ' : label},${words} ${row % 10 < 2 ? 'again' : row},${row % 2},x`;
});
save('claims.csv', 'patient,year,decision,text,paid,site', ...claims, 'p30,2017,,unread,0,x');
save('ids.csv', 'id,age', ...Array.from({ length: 300 }, (_, row) => `c${row},${row}`));
save('empty.csv');
const DECISION = 'evaluate claims.csv --label decision';

test('prints the figures, the rows left out and what inner folds chose', () => {
  const result = printed(`${DECISION} --text text --threads 1`);
  expect(result).toMatchObject({
    cases: 30,
    classes: ['Accepted', 'Declined'],
    confusion: [
      [15, 0],
      [0, 15],
    ],
    auc: 1,
    readingNotes: [expect.stringContaining('“accepted ”')],
    unlabelled: 1,
    equalTextsAcrossSplit: 0,
  });
  expect(result.folds.map(({ chosen }) => chosen.members[0].learner)).toEqual(Array(5).fill('svm'));
});

test('counts the equal texts that cross a named split', () => {
  const byYear = printed(`${DECISION} --text text --model logistic --time year --from 2016`);
  expect(byYear).toMatchObject({
    folds: [{ name: '2016' }, { name: '2017' }],
    equalTextsAcrossSplit: 4,
  });
  const byPatient = `${DECISION} --text text --model bayes --unit patient --validation leave-one-out`;
  expect(printed(byPatient).equalTextsAcrossSplit).toBe(6);
});

test('takes fields, settings, balance and repeats', () => {
  const result = printed(
    `${DECISION} --fields paid,site --model knn --set k=3 --balance weights --repeats 2`,
  );
  expect(result.folds).toHaveLength(10);
  expect(result.accuracy).toBe(1);
});

test('run gives the figures of the exported evaluation, on any number of threads', async () => {
  const cases = generatedCases([30, 20, 10], 0.2);
  cases.classes = ['z', '10', 'Z'];
  const plan = makePlan({ outcome: 'class', predictors: ['groups', 'words', 'fields'], seed: 7 });
  const [{ auc, macroF1, confusion }] = evaluate(
    plan,
    cases,
    openInputs(cases.inputs, featurisers),
  ).passes;
  const { planFile, table } = exportPlan(plan, cases, Array.from(cases.units, String));
  save('plan.json', planFile);
  save('table.csv', await writeCsv(table, 'semicolon').text());
  expect(printed('run plan.json table.csv --threads 2')).toMatchObject({
    classes: cases.classes,
    auc: auc.value,
    macroF1: macroF1.value,
    confusion,
  });
});

test.each([
  [DECISION, 'Say what to predict from'],
  [`${DECISION} --text story`, 'no column “story”'],
  [`${DECISION} --fields paid,decision`, '“decision” is the label'],
  [`${DECISION} --text text --model oracle`, '“oracle” is not known'],
  [`${DECISION} --text text --balance more`, '“more” is not known'],
  [`${DECISION} --text text --model forest --set trees=0`, 'from 1 to'],
  [`${DECISION} --text text --set trees`, 'name=value'],
  [`${DECISION} --text text --validation by-year`, 'Add --time'],
  [`${DECISION} --text text --time site`, 'Give it a date or a year'],
  [`${DECISION} --text text --validation 5-fold --from 2016`, '--from has no meaning'],
  [`${DECISION} --text text --time year --repeats 2`, '--repeats has no meaning'],
  ['evaluate claims.csv --label site --text text', 'two classes or more'],
  ['evaluate ids.csv --label id --fields all', 'limit is 200 classes'],
  ['evaluate empty.csv --label id --fields all', 'is empty'],
  ['run claims.csv claims.csv', 'not a Claimbench plan'],
])('refuses %s in one line', (line, message) => {
  const { status, stdout, stderr } = call(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^claimbench: .*\n$/);
  expect(stderr).toContain(message);
});

test('a target sensitivity is met for the rarer class, also when that is the first', () => {
  const rows = Array.from({ length: 900 }, (_, row) => {
    const isRare = row % 6 === 0;
    return `${isRare ? 'event' : 'none'},${((row * 37) % 101) + (isRare ? 40 : 0)}`;
  });
  save('registry.csv', 'outcome,delay', ...rows);
  const { confusion, calibrationIndex } = printed(
    'evaluate registry.csv --label outcome --fields all --model logistic --sensitivity 95 --threads 1',
  );
  expect(confusion[0][0] / 150).toBeGreaterThan(0.9);
  expect(confusion[1][1] / 750).toBeGreaterThan(0.3);
  expect(calibrationIndex).toBeLessThan(0.1);
});

test('a large file, for which workers start early, ends as it does on one thread', () => {
  const rows = Array.from({ length: 6000 }, (_, row) => `${row % 2},${row % 7},${'x'.repeat(100)}`);
  save('large.csv', 'decision,days,note', ...rows);
  const line = 'evaluate large.csv --fields days --model forest --repeats 8';
  const confusionOn = (threads) =>
    printed(`${line} --label decision --threads ${threads}`).confusion;
  expect(confusionOn(3)).toEqual(confusionOn(1));
  expect(call(`${line} --label verdict --threads 3`).status).toBe(2);
});
