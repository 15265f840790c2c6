import * as v from 'valibot';
import { expect, test } from 'vitest';
import { columnOf } from '../../math/matrix.ts';
import { sum } from '../../math/vectors.ts';
import { evaluate } from '../../ml/evaluate.ts';
import { addLinkedTable, removeLinkedTable } from '../../project/commands/linked-tables.ts';
import { purgeCases } from '../../project/commands/purge.ts';
import { EVENT_WINDOWS, eventKinds } from '../../project/records/events.ts';
import { demoEditor, testEditor } from '../../project/testing.ts';
import { alikeDays, cutOffAt } from './alerts.ts';
import { demoTables } from './demo-tables.ts';
import { openDays, outcomesOf } from './plans.ts';
import { withPaperProtocol } from './presets.ts';
import { eventsRun, eventsWorklist, judgeEventDay, saveEventRun } from './project-run.ts';
import { defineEventWindows, definitionOf, requireStudy } from './project-study.ts';
import { eventsCohort, eventsPage } from './project-views.ts';
import { evaluateStudy } from './results.ts';
import { buildStudy } from './study.ts';
import { demoSources, studyOf, trainEvents } from './testing.ts';
import { explainDay } from './training.ts';

function wardEditor(patients) {
  const editor = testEditor();
  for (const table of demoTables(patients, 3))
    editor.run(addLinkedTable, { ...table, key: 'Patient' });
  return editor;
}
const editor = wardEditor(200);
const { project } = editor;
trainEvents(editor);
const rate = 0.05;

test('the figures are those of evaluate, and add up', () => {
  const run = eventsRun(project, { model: 1, rate });
  const { study } = requireStudy(project);
  const [pass] = evaluate(run.models[3].plan, outcomesOf(study), openDays(study)).passes;
  expect(project.eventRuns.require(EVENT_WINDOWS).results.models[3].risks).toEqual(
    columnOf(pass.probabilities, 1),
  );
  expect(run.models[3].auc.value).toBeCloseTo(pass.auc.value, 12);
  expect(run.models[3].auc.interval.low).toBeGreaterThan(0.6);
  expect(run.models[3].gain.auc.value).toBeCloseTo(pass.auc.value - run.models[2].auc.value, 12);

  const { confusion, byLead, sensitivity, precision, warned } = run.alerts;
  expect(sum(confusion.flat())).toBe(study.labelled);
  expect(precision.total).toBe(Math.floor(rate * study.labelled));
  expect(sum(byLead.map((band) => band.sensitivity.total))).toBe(run.events);
  expect(sum(byLead.map((band) => band.sensitivity.count))).toBe(sensitivity.count);
  const { outcomes, patients } = study.days;
  const distinct = new Set(
    Array.from(
      outcomes.subarray(0, study.labelled),
      (time, row) => `${patients[row]} ${time}`,
    ).filter((key) => !key.endsWith('NaN')),
  );
  expect(warned.total).toBe(distinct.size);
  for (const by of ['Sex', 'Age', 'Year', 'Day of stay'])
    expect(sum(run.subgroups.filter((group) => group.by === by).map(({ days }) => days))).toBe(
      run.days,
    );
});

test('the run is stored as its schema describes it', () => {
  const run = project.eventRuns.require(EVENT_WINDOWS);
  expect(v.parse(eventKinds.eventRuns.schema, run)).toEqual(run);
});

test.each([0, 1, 2, 3])('model %i ranks days by a risk that its reasons add up to', (model) => {
  for (const list of ['tested', 'current']) {
    const { rows, open } = eventsWorklist(project, { model, rate, list, start: 0, end: 500 });
    expect(rows.map(({ risk }) => risk)).toEqual(
      rows.map(({ risk }) => risk).sort((a, b) => b - a),
    );
    expect(open.base + sum(open.effects.map(({ effect }) => effect))).toBeCloseTo(
      Math.log(open.risk / (1 - open.risk)),
      5,
    );
    expect(open.timeline.hasOutcome === null).toBe(list === 'current');
  }
});

test('a changed definition puts the run out of date until it is undone, and verdicts stay', () => {
  const list = () => eventsWorklist(project, { model: 0, rate, list: 'tested', start: 0, end: 5 });
  editor.run(judgeEventDay, { id: list().open.id, verdict: 'concern' });
  editor.run(defineEventWindows, { definition: withPaperProtocol(definitionOf(project)) });
  expect(eventsRun(project, { rate }).isOutOfDate).toBe(true);
  expect(list()).toBeNull();
  editor.undo();
  expect(list().rows.map(({ verdict }) => verdict)).toEqual(['concern', null, null, null, null]);
});

test('a page of the table is the same however it is reached', () => {
  const whole = eventsPage(project, { start: 0, end: 400, patient: '' }).rows;
  expect(eventsPage(project, { start: 350, end: 400, patient: '' }).rows).toEqual(whole.slice(350));
  const [id] = whole[200].cells;
  expect(eventsPage(project, { start: 0, end: 400, patient: id }).rows).toEqual(
    whole.filter(({ cells }) => cells[0] === id),
  );
  expect(eventsPage(project, { start: 0, end: 40, patient: 'nobody' }).rows).toEqual([]);
});

test('a faulty definition is refused, or says where the fault is', () => {
  const small = wardEditor(10);
  const definition = definitionOf(small.project);
  const define = (changes) =>
    small.run(defineEventWindows, { definition: { ...definition, ...changes } });
  expect(() => trainEvents(small)).toThrow(/needs at least 5/);
  expect(eventsCohort(small.project).warnings).toEqual([expect.stringMatching(/needs at least 5/)]);
  expect(() => define({ windows: [0] })).toThrow(/windows.0.*from 1 to 730/);
  expect(() => define({ cohort: { ...definition.cohort, end: '2021-02-30' } })).toThrow(
    /cohort.end/,
  );
  define({ stays: { ...definition.stays, admitted: 'Legal status' } });
  expect(eventsCohort(small.project).problem).toMatch(
    /“Legal status” in “Admissions” must hold dates/,
  );
});

test('a field that gives the outcome away is named, and can be left out', () => {
  const sources = demoSources(200, 3);
  const [, , restraints] = sources;
  const announced = {
    ...restraints,
    id: 'Orders',
    name: 'Orders',
    columns: restraints.columns
      .slice(0, 2)
      .map((column) =>
        column.type === 'date'
          ? { ...column, values: column.values.map((time) => time - 48 * 3_600_000 - 1) }
          : column,
      ),
  };
  const { definition } = studyOf(sources);
  const leaky = {
    ...definition,
    windows: [2],
    notes: [],
    events: [{ ...definition.events[1], table: 'Orders', value: null, kind: null }],
    model: { ...definition.model, learners: ['logistic'] },
  };
  const run = (without) =>
    evaluateStudy(
      buildStudy([...sources, announced], { ...leaky, model: { ...leaky.model, without } }, 'en'),
    );
  const { giveAways, models } = run([]);
  expect(giveAways.map(({ name }) => name)).toEqual(['Orders: count, 2 days']);
  expect(run([giveAways[0].name]).models[0].auc.value).toBeLessThan(models[0].auc.value - 0.1);
});

test('under the paper’s protocol, a day’s reasons still add up to its risk', () => {
  const sources = demoSources(100, 3);
  const paper = withPaperProtocol(studyOf(sources).definition);
  const study = buildStudy(sources, { ...paper, model: { ...paper.model, trials: 1 } }, 'en');
  const { tested, models } = evaluateStudy(study);
  expect(new Set(tested.units).size / study.account.flow.at(-1).patients).toBeCloseTo(0.15, 1);
  for (const { fits, risks } of models) {
    const { base, effects } = explainDay(study, fits[0], tested.rows[0]);
    expect(base + sum(effects.map(({ effect }) => effect))).toBeCloseTo(
      Math.log(risks[0] / (1 - risks[0])),
      5,
    );
  }
});

test('with no room for all training days, a sample trains, and risks keep their scale', () => {
  const { study } = requireStudy(project);
  const { thinnedTo, tested, models } = evaluateStudy(study, 400);
  expect([thinnedTo, tested.rows.length]).toEqual([400, study.labelled]);
  expect(eventsRun(project, { rate }).thinnedTo).toBeNull();
  const [{ risks, fits }] = models;
  expect(sum(risks) / sum(tested.truth)).toBeGreaterThan(0.6);
  expect(sum(risks) / sum(tested.truth)).toBeLessThan(1.6);
  const { base, effects } = explainDay(study, fits[tested.folds[0]], 0);
  expect(base + sum(effects.map(({ effect }) => effect))).toBeCloseTo(
    Math.log(risks[0] / (1 - risks[0])),
    5,
  );
});

test('the cases serve as the patients, and purging one removes its days and the run', () => {
  const claims = demoEditor();
  const cases = [...claims.project.cases.values()];
  const tables = demoTables(100, 3).slice(1, 4);
  for (const table of tables) claims.run(addLinkedTable, { ...table, key: 'Patient' });
  expect(definitionOf(claims.project).patients).toBeNull();

  claims.run((edit) => {
    cases.forEach(({ id }, at) =>
      edit.update('cases', id, { name: `P${String(at + 1).padStart(4, '0')}` }),
    );
  }, undefined);
  const definition = definitionOf(claims.project);
  expect(definition.patients).toMatchObject({ table: 'cases', born: 'Age', sex: 'Sex' });
  trainEvents(claims);
  const daysOfFirst = () =>
    eventsPage(claims.project, { start: 0, end: 1, patient: 'P0001' }).total;
  expect(daysOfFirst()).toBeGreaterThan(0);
  claims.run(purgeCases, { cases: [cases[0].id] });
  expect(daysOfFirst()).toBe(0);
  expect(eventsRun(claims.project, { rate })).toBeNull();
});

test('a run is not saved once rows that it learned from have gone', () => {
  const run = project.eventRuns.require(EVENT_WINDOWS);
  editor.run(removeLinkedTable, { id: run.definition.notes[0].table });
  expect(() => editor.run(saveEventRun, run)).toThrow('changed during training');
  editor.undo();
  expect(eventsRun(project, { rate }).isOutOfDate).toBe(false);
});

test('a score is shown with what followed the 100 days that rank nearest to it', () => {
  const risks = Float64Array.from({ length: 1000 }, (_, at) => at / 1000);
  const truth = Int32Array.from(risks, (risk) => Number(risk >= 0.97 || risk === 0.45));
  expect([2, 0.5, 0.51, 0].map((risk) => alikeDays(truth, risks, risk))).toEqual(
    [30, 1, 0, 0].map((events) => ({ days: 100, events })),
  );
});

test('days of equal risk are never parted', () => {
  expect(cutOffAt(Float64Array.of(0.1, 0.5, 0.9, 0.5), 0.5)).toBe(0.5);
});
