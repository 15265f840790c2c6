import { expect, test } from 'vitest';
import { openInputs } from '../../../ml/dataset.ts';
import { evaluate } from '../../../ml/evaluate.ts';
import { deleteCases, putCase } from '../../../project/commands/cases.ts';
import { addGroup } from '../../../project/commands/groups.ts';
import { addLabelSet, changeClass, changeLabelSet } from '../../../project/commands/label-sets.ts';
import { labelCases } from '../../../project/commands/labels.ts';
import { putTag } from '../../../project/commands/tags.ts';
import { classesOf } from '../../../project/order.ts';
import { testEditor } from '../../../project/testing.ts';
import { reportHtml } from '../../report/report.ts';
import { featurisers } from '../featurisers.ts';
import { makePlan, MODELS, type Choices } from '../plans.ts';
import { methodsText } from './methods-text.ts';
import { placeReasons } from './reason-spans.ts';
import { cautions, leadSentence } from './result-wording.ts';
import { pickedCase, pickedCases, predictionTable } from './run-cases.ts';
import { isOutOfDate, runDataset, runInputs } from './run-inputs.ts';
import { runSections } from './run-report.ts';
import { runEntries, runResult } from './run-views.ts';
import { runFigures, saveRun } from './save-run.ts';

/** 30 cases over three years. Every fifth is accepted and tagged “paid”, but for case 0, which is untagged. */
function setUp({ withUnits = false } = {}) {
  const editor = testEditor();
  const { project } = editor;
  const set = editor.run(addLabelSet, { name: 'Decision', classes: ['Accepted', 'Declined'] });
  const [accepted, declined] = classesOf(project, set).map(({ id }) => id);
  const [paid, fall] = ['Paid', 'Fall'].map((name) => editor.run(addGroup, { name }));
  const records = Array.from({ length: 30 }, (_, position) =>
    editor.run((edit) => {
      const record = putCase(edit, {
        name: `c${position}`,
        position,
        content: `Secret text ${position % 15}`,
        date: `${2020 + (position % 3)}-01-01`,
        unit: withUnits ? `u${position}` : null,
      });
      const isAccepted = position % 5 === 0;
      const group = isAccepted && position > 0 ? paid : fall;
      putTag(edit, record, { start: 0, end: 6, group, origin: 'typed' });
      labelCases(edit, { cases: [record.id], set, class: isAccepted ? accepted : declined });
      return record;
    }, undefined),
  );
  function prepare(choices: Partial<Choices> = {}) {
    const { predictors = ['groups' as const], validation } = choices;
    const selection = { set, predictors, byYear: validation === 'by-year' };
    const { dataset, outcome, ...provenance } = runInputs(project, selection);
    const plan = makePlan({ outcome, predictors, model: 'forest', repeats: 2, ...choices });
    const evaluation = evaluate(plan, dataset, openInputs(dataset.inputs, featurisers));
    return {
      ...provenance,
      ...runFigures(evaluation, 1),
      plan,
      evaluation,
      seconds: 0,
      giveAways: [],
    };
  }
  const train = (choices?: Partial<Choices>) => editor.run(saveRun, prepare(choices));
  const result = (id: string) => runResult(project, { id })!;
  return { editor, project, set, accepted, declined, paid, records, prepare, train, result };
}

test('a run is saved without an undo step, and replaces only its own repetition', () => {
  const { editor, project, set, train } = setUp();
  const before = editor.nextUndo;
  const id = train();
  expect(editor.nextUndo).toBe(before);
  expect(train()).toBe(id);
  train({ seed: 2 });
  expect(runEntries(project, { set }).map(({ variant }) => variant)).toEqual(['seed 2', '']);
});

test('a run is out of date while its inputs differ, and follows a renaming', () => {
  const { editor, project, set, accepted, declined, paid, records, train, result } = setUp();
  const id = train();
  function state() {
    const { outOfDate, canRefit } = result(id);
    // The short cuts must say what reading every input again does.
    expect(outOfDate).toBe(isOutOfDate(project, project.runs.require(id)));
    expect(canRefit).toBe(runDataset(project, { id }) !== null);
    return [outOfDate, canRefit];
  }
  editor.run(changeClass, { id: declined, name: 'Refused', definition: '' });
  editor.run((edit) => putCase(edit, { name: 'Unlabelled', position: 99 }), undefined);
  expect(state()).toEqual([false, true]);
  expect(result(id).summary.largestClass).toBe('Refused');

  editor.run(labelCases, { cases: [records[1].id], set, class: accepted });
  expect(state()).toEqual([true, true]);
  expect(runDataset(project, { id })!.labels[1]).toBe(1);
  editor.undo();
  expect(state()).toEqual([false, true]);

  editor.run(labelCases, { cases: [records[1].id], set, class: null });
  expect(state()).toEqual([true, true]);
  editor.undo();

  editor.run(
    (edit) => putTag(edit, records[1], { start: 7, end: 11, group: paid, origin: 'typed' }),
    undefined,
  );
  expect(state()).toEqual([true, false]);
});

test('a case deleted during training stops the run being saved; one deleted later leaves its lists', () => {
  const { editor, project, records, prepare, train } = setUp();
  const [run, late] = [train(), prepare({ seed: 2 })];
  const disputed = () => pickedCases(project, { run, pick: 'disputed', start: 0, end: 9 }).rows;
  expect(disputed()).toMatchObject([{ name: 'c0', truth: 0, predicted: 1 }]);
  editor.run(deleteCases, { cases: [records[0].id] });
  expect(() => editor.run(saveRun, late)).toThrow('deleted during training');
  expect(disputed()).toEqual([]);
  expect(predictionTable(project, { id: run }).rows).toBe(60);
});

test('every cell leads to its own cases, also when the first year is not tested', () => {
  const { project, records, train, result } = setUp();
  const run = train({ validation: 'by-year' });
  const { summary, used } = result(run);
  expect([used, summary.cases]).toEqual([30, 20]);
  const pick = { truth: 0, predicted: 0 };
  const { rows, total } = pickedCases(project, { run, pick, start: 0, end: 9 });
  expect(total).toBe(summary.confusion[0][0]);
  expect(rows.map(({ name }) => name).sort()).toEqual(['c10', 'c20', 'c25', 'c5']);
  expect(pickedCase(project, { run, pick, case: records[5].id })).toMatchObject({
    row: 5,
    fold: 1,
  });
  expect(pickedCase(project, { run, pick, case: records[15].id })).toBeNull();
});

test('a rare class leads the sentence, which predicts only from earlier text', () => {
  const { editor, set, train, result } = setUp();
  const id = train();
  expect(leadSentence(result(id))).toMatch(
    /^The model recognises 5 of 6 “Accepted” cases, 83% \(95% interval .+\), with 0 false alarms; .+ 80% of cases\.$/,
  );
  editor.run(changeLabelSet, { id: set, textCameFirst: true });
  expect(leadSentence(result(id))).toMatch(/^The model predicts/);
});

test('equal texts that cross a split by unit are counted', () => {
  const [byText, byUnit] = [false, true].map((withUnits) => {
    const { train, result } = setUp({ withUnits });
    return result(train({ validation: 'leave-one-out' }));
  });
  expect([byText.equalTexts, byUnit.equalTexts]).toEqual([0, 30]);
  expect(cautions(byUnit).join()).toContain('30 tested cases have the same text');
});

test('the methods name only the predictors in use', () => {
  const { train, result } = setUp();
  const text = methodsText(result(train({ validation: 'by-year' }))).join(' ');
  expect(text).toMatch(/tagged phrases in each group.+Each year from the second on/);
  expect(text).not.toContain('TF-IDF');
});

test.each(MODELS.filter(({ name }) => name !== 'ml-random-forest'))(
  'the methods and report of $title are complete, and hold no case text',
  async ({ name }) => {
    const { project, set, train, result } = setUp();
    const run = result(
      train({ model: name, predictors: ['groups', 'words'], balance: 'smote', repeats: 1 }),
    );
    expect(methodsText(run).join(' ')).toMatch(/tagged phrases.+TF-IDF.+SMOTE.+stratified 5-fold/);
    const importance = [{ name: 'Secret', kind: 'words', importance: 1, favours: 0, cases: 1 }];
    const sections = runSections({
      result: run,
      leaderboard: runEntries(project, { set }),
      importance,
    });
    const html = await reportHtml(
      { title: '', subtitle: '', synthetic: false, sections },
      async (chart) => JSON.stringify(chart),
    );
    expect(html).not.toMatch(/Secret|NaN|undefined|\[object/);
  },
);

test('a report names words and fields’ values only when case text is asked for', async () => {
  const { editor, project, set, paid, prepare, train, result } = setUp();
  editor.run(
    (edit) => edit.add('fields', { name: 'Q1: note', type: 'text', position: 0 }),
    undefined,
  );
  const predictors = ['groups', 'words'];
  train({ predictors, without: { words: ['zebra'] } });
  const id = editor.run(saveRun, {
    ...prepare({ predictors, without: { groups: [paid], words: ['walrus'] } }),
    giveAways: [
      { kind: 'words', id: 'otter', note: '“otter” alone picks out 6.' },
      { kind: 'groups', id: 'fall', note: '“Fall” alone picks out 24.' },
    ],
  });
  const importance = [
    ['words', 'heron'],
    ['fields', 'Q1: note: badger'],
    ['fields', 'Deleted field: lynx'],
  ].map(([kind, name]) => ({ kind, name, importance: 1, favours: 0, cases: 1 }));
  const parts = { result: result(id), leaderboard: runEntries(project, { set }), importance };
  const report = (disputed?: []) =>
    reportHtml(
      { title: '', subtitle: '', synthetic: false, sections: runSections({ ...parts, disputed }) },
      async (chart) => JSON.stringify(chart),
    );
  const [plain, withText] = [await report(), await report([])];
  const secrets = ['zebra', 'walrus', 'otter', 'heron', 'badger', 'lynx'];
  expect(secrets.filter((secret) => plain.includes(secret))).toEqual([]);
  expect(secrets.filter((secret) => withText.includes(secret))).toEqual(secrets);
  expect(plain).toContain('left out: “Paid” and 1 word of the texts.');
  expect(plain).toContain('1 word of the texts alone nearly picks out a class');
  expect(plain).toContain('“Fall” alone picks out 24.');
  expect(plain).toContain(encodeURIComponent('Q1: note: value 1'));
});

test('a word’s effects are added up over its terms, and a group lies at its tags', () => {
  const reason = (kind: string, name: string, effect: number) => ({ kind, name, effect, value: 1 });
  const reasons = [
    reason('words', 'fell', 0.25),
    reason('words', 'fell down', 0.5),
    reason('groups', 'Fall', -0.375),
    reason('fields', 'Age', 0.001),
  ];
  const inputs = {
    language: 'en',
    texts: ['He fell down.'],
    tags: [[{ start: 3, end: 12, group: 0 }]],
    groups: { names: ['Fall'] },
  };
  expect(placeReasons({ label: 0, probability: 1, reasons }, inputs as never, 0)).toMatchObject([
    { name: 'fell', effect: 0.5, spans: [{ start: 3, end: 7 }] },
    { name: 'Fall', effect: -0.375, spans: [{ start: 3, end: 12 }] },
    { name: 'down', effect: 0.25, spans: [{ start: 8, end: 12 }] },
  ]);
});
