import { beforeAll, describe, expect, test } from 'vitest';
import { mean, range, sum } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { evaluate } from '../../ml/evaluate.ts';
import { addClass, addLabelSet } from '../../project/commands/label-sets.ts';
import { labelCases, notePredictionsSeen } from '../../project/commands/labels.ts';
import { purgeCases } from '../../project/commands/purge.ts';
import { addCase } from '../../project/commands/typed-cases.ts';
import { orderedCases, orderedFields } from '../../project/order.ts';
import { contentsOf } from '../../project/testing.ts';
import { columnOfCells } from '../../table/from-records.ts';
import { cellAt, columnNamed } from '../../table/table.ts';
import { featurisers } from '../classify/featurisers.ts';
import { reportHtml } from '../report/report.ts';
import { cellText } from '../report/result-table.ts';
import { inventRegistry } from './invented-registry.ts';
import { screeningOffer } from './offer.ts';
import { datasetOf } from './plans.ts';
import { screeningDraft, screeningOutlook, screeningRun } from './project-runs.ts';
import { screeningSections } from './report.ts';
import { scoreCases } from './score.ts';
import {
  changeScreening,
  chooseScreeningOutcome,
  leaveOutOfScreening,
  removeAuditFilter,
  saveAuditFilter,
} from './set-up.ts';
import { flowTable } from './tables.ts';
import { registryEditor, screen } from './testing.ts';
import { screeningWorklist, screeningWorklistTable } from './worklist.ts';
import { workloadsAt } from './workload.ts';

const listOf = ({ project }, list, open) =>
  screeningWorklist(project, { list, case: open, start: 0, end: 1000 });

describe('the set-up', () => {
  test('an outcome and a year that came in as fields are no predictors, and Undo restores them', () => {
    const patients = inventRegistry(300, 3, 0);
    for (const { fields, isEvent, date } of patients)
      Object.assign(fields, { Found: Number(isEvent), Year: Number(date.slice(0, 4)) });
    patients[0].fields.Year = 9999;
    patients[1].fields.Found = null;
    const editor = registryEditor(patients);
    const { project } = editor;
    expect(screeningOutlook(project).giveAways.map(({ name }) => name)).toEqual(['Found']);

    const before = contentsOf(project);
    const outcome = screeningOffer(project).outcomes.find(({ name }) => name === 'Found').id;
    editor.run(chooseScreeningOutcome, { outcome, event: '1', time: 'Year' });
    const { registry, predictors } = screeningDraft(project).inputs;
    expect(predictors).toEqual(Object.keys(patients[0].fields).slice(0, -2));
    expect(registry.flow.leftOut).toEqual({ unlabelled: 1, undated: 1 });
    expect([...registry.labels]).toEqual(patients.slice(2).map(({ isEvent }) => Number(isEvent)));
    editor.undo();
    expect(contentsOf(project)).toEqual(before);
  });

  test('a year that has only begun is learned from, but not tested', async () => {
    const run = await screen(registryEditor(inventRegistry(300, 4, 0).slice(0, 905)));
    expect(run.tested.years).toEqual([2020]);
    expect(run.years.at(-1)).toMatchObject({ year: 2021, cases: 5 });
    expect(run.notes[0]).toMatch(/^2021 has too few cases/);
  }, 60_000);

  test.each([
    [inventRegistry(300, 1, 0), {}, /All cases are from 2018/],
    [inventRegistry(30, 3, 0), {}, /needs 10 cases of/],
    [inventRegistry(300, 3, 0), { from: 2030 }, /cannot begin in 2030/],
    [
      inventRegistry(300, 3, 0),
      { without: Object.keys(inventRegistry(1, 1, 0)[0].fields) },
      /at least one field/,
    ],
  ])('says what stands in the way (%#)', (patients, changes, message) => {
    const editor = registryEditor(patients);
    editor.run(changeScreening, changes);
    expect(screeningOutlook(editor.project).obstacle).toMatch(message);
  });
});

describe('a run', () => {
  const patients = inventRegistry(400, 5, 40);
  for (const patient of patients) {
    patient.fields.Empty = null;
    if (patient.date.startsWith('2021')) patient.isEvent = false;
  }
  patients[0].date = null;
  patients[1900].fields.Sex = 'Other';
  patients.at(-1).fields.Sex = 'Not stated';
  const editor = registryEditor(patients);
  const { project } = editor;
  let run;
  beforeAll(async () => {
    editor.run(changeScreening, { from: 2020 });
    run = await screen(editor);
  }, 120_000);

  test('gives the figures of evaluate, and of a count by hand', () => {
    const dataset = datasetOf(screeningDraft(project).inputs);
    const { overall, years, model } = run.methods.find(({ name }) => name === 'logistic');
    const [pass] = evaluate(model.plan, dataset, openInputs(dataset.inputs, featurisers)).passes;
    expect(overall.auc.value).toBeCloseTo(pass.auc.value, 12);
    expect(years[2].auc.value).toBeCloseTo(pass.folds[2].auc.value, 12);
    expect([overall.falsePositiveRate.count, overall.sensitivity.count]).toEqual(
      [0, 1].map((label) => sum(pass.predicted.filter((_, at) => run.tested.truth[at] === label))),
    );

    const { value, interval } = run.methods[1].aucGap;
    expect(value).toBe(overall.auc.value - run.methods.at(-1).overall.auc.value);
    expect(interval.high - interval.low).toBeLessThan(
      overall.auc.interval.high - overall.auc.interval.low,
    );

    const { auc, sensitivity, falsePositiveRate } = run.methods[0].years[0];
    expect(auc.value).toBeCloseTo((sensitivity.value + 1 - falsePositiveRate.value) / 2, 12);
    const low = patients
      .slice(1, 2000)
      .filter(({ fields }) => (fields['Systolic pressure'] ?? 999) < 90);
    expect(run.filters[1]).toMatchObject({
      flagged: low.length,
      found: low.filter(({ isEvent }) => isEvent).length,
    });
  });

  test('accounts for every case, an eventless year, an unseen category and an empty column', () => {
    expect(
      flowTable(run).rows.map(([step, cases]) => `${cellText(step)} ${cellText(cases)}`),
    ).toEqual([
      'In the registry 2,040',
      'Left out: without a label 40',
      'Left out: without a date 1',
      'In use 1,999',
      '2018: only learned from 399',
      '2019: only learned from 400',
      '2020: tested 400',
      '2021: tested 400',
      '2022: tested 400',
    ]);
    for (const { years } of run.methods)
      expect(years[1].auc).toEqual({
        value: null,
        reason: expect.stringMatching(/no events/),
      });
    expect(run.notes.join('\n')).toMatch(/Every case of 2021 is .* no AUC/);
    expect(run.notes.join('\n')).toMatch(/“Empty” was empty/);
    expect(run.notes.join('\n')).toMatch(/never saw in training: “Sex” \(1 case\)/);
  });

  test('aiming higher never means reading less, and leaves the filters as they are', () => {
    const [low, high] = [0.6, 0.95].map((aim) => workloadsAt(run, aim));
    expect(low[0]).toEqual(high[0]);
    expect(low.at(-1).read).toBeLessThan(high.at(-1).read);
    expect(high.at(-1).sensitivity).toEqual(run.methods.at(-1).overall.sensitivity);
  });

  test('is out of date after a change to its inputs, but not after a new case', () => {
    const { set, event } = screeningOffer(project).setUp;
    const other = orderedCases(project)[patients.findLastIndex(({ isEvent }) => isEvent === false)];
    for (const [command, args, isChange] of [
      [labelCases, { cases: [other.id], set, class: event }, true],
      [leaveOutOfScreening, { fields: ['Age'], isOut: true }, true],
      [removeAuditFilter, { id: screeningOutlook(project).filters[0].id }, true],
      [changeScreening, { sensitivity: 0.8 }, false],
      [addCase, { name: 'New', date: null, content: 'Fell', phrasesOnly: false }, false],
    ]) {
      editor.run(command, args);
      expect(screeningRun(project).outOfDate).toBe(isChange);
      editor.undo();
      expect(screeningRun(project).outOfDate).toBe(false);
    }
  });

  test('its report names no case and has no broken number', async () => {
    const sections = screeningSections(run, 0.9);
    const html = await reportHtml(
      { title: '', subtitle: '', synthetic: true, sections },
      async (chart) =>
        JSON.stringify(chart, (_, value) => (typeof value === 'number' ? String(value) : value)),
    );
    expect(html).toMatch(/Aiming to find 90% of events/);
    expect(html).not.toMatch(/T-\d{4}|NaN|Infinity|undefined\b/);
  });

  test('the worklist holds each new case once, by falling risk, and hides the random ones’ risks', () => {
    const [read, rest] = [listOf(editor, 'read'), listOf(editor, 'rest')];
    const rows = [...read.rows, ...rest.rows];
    expect(rows.map(({ name }) => name).sort()).toEqual(
      patients.slice(-40).map(({ name }) => name),
    );
    const risks = rows.flatMap(({ shown }) => shown?.risk ?? []);
    expect(risks).toHaveLength(36);
    expect(risks).toEqual(risks.toSorted((a, b) => b - a));
    expect(rest.rows.every(({ shown }) => shown.risk < read.cutOff)).toBe(true);

    const random = read.rows.find(({ isRandom }) => isRandom);
    expect(listOf(editor, 'read', random.id).open).toMatchObject({ shown: null, reasons: null });
    const exported = screeningWorklistTable(project);
    expect(cellAt(columnNamed(exported, 'Risk'), read.rows.indexOf(random))).toBeNull();
  });

  test('a reason is the risk less the mean risk with typical values of that field', () => {
    const { shown, reasons, fields } = listOf(editor, 'read').open;
    const typical = run.scorer.typical.find(({ name }) => reasons[0].name.startsWith(`${name}:`));
    const draws = [...range(50)];
    const columns = fields.map(({ name, value }) =>
      columnOfCells(
        name,
        draws.map((draw) => (name === typical.name ? cellAt(typical, draw) : value)),
      ),
    );
    const { ranked } = scoreCases(run.scorer, { rows: draws.length, columns }, [], 0.95);
    expect(reasons[0].effect).toBeCloseTo(shown.risk - mean(ranked.map(({ risk }) => risk)), 12);
  });

  test('a verdict is a label that knows whether the risk was seen', () => {
    const { set, rows, classes } = listOf(editor, 'read');
    const cases = [rows[0].id, rows.find(({ isRandom }) => isRandom).id];
    editor.run(notePredictionsSeen, { cases: [cases[0]], set });
    editor.run(labelCases, { cases, set, class: classes[0].id });
    expect(cases.map((id) => project.labels.by('case', id)[0].sawPrediction)).toEqual([
      true,
      false,
    ]);
    const reviewed = listOf(editor, 'reviewed');
    expect(reviewed.rows.map(({ verdict }) => verdict.name)).toEqual([run.event, run.event]);
    expect(reviewed.random).toMatchObject({ reviewed: 1, events: 1, waiting: 3 });
    editor.undo();
  });

  test('a case with no values goes to a person, and a lost field stops the scoring', () => {
    const id = editor.run(addCase, {
      name: 'Bare',
      date: null,
      content: 'Fell',
      phrasesOnly: false,
    });
    editor.run(notePredictionsSeen, { cases: [id], set: screeningOffer(project).setUp.set });
    expect(listOf(editor, 'read', id).open).toMatchObject({
      name: 'Bare',
      shown: { risk: null, isFlagged: true },
    });
    editor.run((edit) => edit.remove('fields', orderedFields(project)[2].id));
    expect(listOf(editor, 'read')).toBeNull();
    expect(screeningOutlook(project).filters.filter((filter) => !filter.yield)).toHaveLength(2);
    editor.undo();
  });

  test('a purge of one of its cases removes it', () => {
    editor.run(purgeCases, { cases: [orderedCases(project)[5].id] });
    expect(project.screeningRuns.size).toBe(0);
  });
});

test('another label set serves the filters, and is a predictor only once it is ticked', () => {
  const editor = registryEditor(inventRegistry(50, 2, 0));
  const { project } = editor;
  const set = editor.run(addLabelSet, { name: 'Triage class' });
  const red = editor.run(addClass, { set, name: 'Red' });
  const cases = [...project.cases.values()].slice(0, 7).map(({ id }) => id);
  const { hash } = screeningDraft(project).run;
  editor.run(labelCases, { cases, set, class: red });
  expect(screeningDraft(project).run.hash).toBe(hash);
  const conditions = [{ field: 'Triage class', test: '=', value: 'Red' }];
  editor.run(saveAuditFilter, { name: 'Red', conditions });
  expect(screeningOutlook(project).filters.at(-1).yield.flagged).toBe(7);
  const isPredictor = (name) => screeningDraft(project).inputs.predictors.includes(name);
  expect(isPredictor('Triage class')).toBe(false);
  editor.run(leaveOutOfScreening, { fields: ['Triage class', 'Peer review'], isOut: false });
  expect(['Triage class', 'Peer review'].map(isPredictor)).toEqual([true, false]);
});
