import { expect, test } from 'vitest';
import { featureTable } from '../../formats/export/project-tables.ts';
import { writeTable } from '../../formats/export/write-table.ts';
import { readSheets } from '../../formats/read-sheets.ts';
import { textFile } from '../../formats/testing.ts';
import { toDense } from '../../math/matrix.ts';
import { putCase } from '../../project/commands/cases.ts';
import { confirmCodes, markCoding } from '../../project/commands/codes.ts';
import { orderedCases, orderedLabelSets } from '../../project/order.ts';
import { emptyEditor } from '../../project/testing.ts';
import { cellAt, columnNamed } from '../../table/table.ts';
import { addCodingDemo } from '../coding/demo.ts';
import { classify, keep, train } from '../review/testing.ts';
import { openCodes } from './codes.ts';
import { exportedDataset, exportPlan, readPlanFile } from './exported-plan.ts';
import { findGiveAways } from './give-away.ts';
import { makePlan } from './plans.ts';
import { isOutOfDate, runInputs } from './runs/run-inputs.ts';

function demo() {
  const editor = emptyEditor('id');
  editor.run(addCodingDemo, undefined);
  const selection = { set: orderedLabelSets(editor.project)[0].id, predictors: ['codes'] };
  return { editor, project: editor.project, selection };
}

test('columns come from the training rows, and a new code counts in its category', () => {
  const codes = [['F32.1', 'I10'], ['F32.1'], ['F32.2', 'E11.9'], ['E11.9'], ['F32.9', 'I10']];
  const open = (without) => openCodes({ language: 'en', codes }, { kind: 'codes', without });
  const training = Int32Array.of(0, 1, 2, 3);
  const kept = open().fit(training);
  expect(kept).toEqual(['E11', 'F32', 'F32.1']);
  expect([...toDense(open().transform(kept, Int32Array.of(4, 0))).values]).toEqual([
    0, 1, 0, 0, 1, 1,
  ]);
  expect(open(['F32']).fit(training)).toEqual(['E11']);
  expect(() => open().fit(Int32Array.of(0, 3))).toThrow('No code recurs');
});

test('a code that gives the class away is named', () => {
  const labels = Int32Array.from({ length: 30 }, (_, row) => Number(row < 10));
  const codes = Array.from(labels, (label) => (label ? ['X61', 'I10'] : ['I10']));
  const dataset = { classes: ['Other', 'Overdose'], labels, inputs: { codes } };
  expect(findGiveAways(dataset, [{ kind: 'codes' }])).toMatchObject([{ kind: 'codes', id: 'X61' }]);
});

test('a kept model answers a case only once it is coded, and a run notices a new code', () => {
  const { editor, project, selection } = demo();
  const run = train(editor, selection);
  const model = keep(editor, run);
  const { id } = editor.run(putCase, { name: 'New', position: 999 });
  expect(classify(editor, model)).toMatchObject([{ predicted: null, remark: 'uncoded' }]);
  const risky = ['F10.2', 'F11.2', 'F12.1', 'F20.0', 'F23.9'];
  const given = {
    codes: risky.map((code) => ({ code, spans: [] })),
    origin: 'typed',
    sawSuggestions: false,
  };
  editor.run(confirmCodes, { case: id, text: null, ...given, finishes: true });
  expect(classify(editor, model)).toMatchObject([{ predicted: 0, remark: null }]);
  expect(isOutOfDate(project, project.runs.get(run))).toBe(false);
  const { id: coded, text } = orderedCases(project)[1];
  editor.run(confirmCodes, { case: coded, text, ...given, codes: [{ code: 'Z99', spans: [] }] });
  expect(isOutOfDate(project, project.runs.get(run))).toBe(true);
});

test('the exported plan and the feature table carry the codes, and tell uncoded from none', async () => {
  const { editor, project, selection } = demo();
  const records = orderedCases(project);
  editor.run(markCoding, { case: records[0].id, isFinished: true });
  const { dataset, cases, flow } = runInputs(project, selection);
  expect(flow.leftOut).toEqual({ uncoded: 79 });
  const plan = makePlan({ outcome: 'class', predictors: ['codes'] });
  const { planFile, table } = exportPlan(plan, dataset, cases);
  const [sheet] = await readSheets([textFile(await (await writeTable(table, 'comma')).text())]);
  expect(exportedDataset(readPlanFile(textFile(planFile, 'plan.json')), sheet)).toEqual(dataset);

  const [code] = dataset.inputs.codes[1];
  const column = columnNamed(featureTable(project, records), `ICD-10 ${code.slice(0, 3)}`);
  expect([0, 1, 3].map((row) => cellAt(column, row))).toEqual([0, 1, null]);
});
