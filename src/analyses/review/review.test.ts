import { describe, expect, test } from 'vitest';
import { sum } from '../../math/vectors.ts';
import { putCase } from '../../project/commands/cases.ts';
import { addClass, deleteLabelSet, removeClass } from '../../project/commands/label-sets.ts';
import { labelCases, notePredictionsSeen } from '../../project/commands/labels.ts';
import { movePhrases } from '../../project/commands/phrases.ts';
import { purgeCases } from '../../project/commands/purge.ts';
import { changeGroup, removeGroup } from '../../project/commands/reorganise.ts';
import { deleteTag, markCase, putTag } from '../../project/commands/tags.ts';
import { classesOf, orderedCases, orderedGroups, orderedLabelSets } from '../../project/order.ts';
import { allPhrases } from '../../project/phrases.ts';
import { settledClass, settledTags } from '../../project/settled.ts';
import { demoEditor } from '../../project/testing.ts';
import { cellAt, columnNamed } from '../../table/table.ts';
import { projectDataset } from '../classify/project-dataset.ts';
import { deleteRuns } from '../classify/runs/save-run.ts';
import { trendsOf } from '../trends/trends.ts';
import { blindCheck, drawBlindSample } from './blind.ts';
import { classifierOf, newCaseReasons } from './classify.ts';
import { heldOutFigures, setThreshold } from './held-out.ts';
import { keepOffer } from './keep.ts';
import { newCases, waitingCases } from './new-cases.ts';
import { reviewCase, savePredictions } from './predictions.ts';
import { lockTestSet, lookAtTestSet, testCases, testSetOf } from './test-set.ts';
import { answersFor, classify, keep, train } from './testing.ts';
import { modelOverview, worklistPage, worklistTable } from './worklist.ts';

/** The demo, with every fifth tagged case unlabelled again as a new one. */
function setUp(selection = {}) {
  const editor = demoEditor();
  const { project } = editor;
  const set = orderedLabelSets(project)[0].id;
  const ids = orderedCases(project).map(({ id }) => id);
  const fresh = ids.slice(0, 308).filter((_, index) => index % 5 === 0);
  const truth = new Map(fresh.map((id) => [id, settledClass(project, id, set)]));
  editor.run(labelCases, { cases: fresh, set, class: null });
  const retrain = () => train(editor, { set, predictors: ['groups'], ...selection }, 'lda');
  const run = retrain();
  const model = keep(editor, run);
  const list = (name) => worklistPage(project, { model, list: name, start: 0, end: 999 }).rows;
  const add = (values) =>
    editor.run(
      (edit) => putCase(edit, { name: `${project.cases.size}`, position: 999, ...values }),
      undefined,
    );
  const classes = classesOf(project, set).map(({ id }) => id);
  return { editor, project, set, classes, ids, fresh, truth, run, retrain, model, list, add };
}

describe('a kept model', () => {
  test.each([false, true])(
    'gives the same answers after the codebook changes (denials apart: %s)',
    (negatedApart) => {
      const { editor, project, model, run, ids } = setUp({ negatedApart });
      const known = project.keptModels.require(model).cases;
      const before = answersFor(editor, model, [...known, ...ids.slice(308)]);
      const [renamed, merged, target, deleted, split] = orderedGroups(project).toSorted(
        (a, b) => project.tags.count('group', b.id) - project.tags.count('group', a.id),
      );
      const phrases = allPhrases(project)
        .filter(({ group }) => group === split.id)
        .slice(0, 2);
      editor.run(changeGroup, { ...renamed, name: 'Renamed' });
      editor.run(removeGroup, { id: merged.id, into: target.id });
      editor.run(removeGroup, { id: deleted.id, into: null });
      editor.run(movePhrases, { moves: [{ phrases, to: { name: 'Split off' } }] });
      editor.run(deleteRuns, { runs: [run] });
      expect(answersFor(editor, model, [...known, ...ids.slice(308)])).toEqual(before);
    },
  );

  test('reads a new phrase in a split-off group as the group that it came from', () => {
    const { editor, project, model, add } = setUp();
    const [phrase] = allPhrases(project);
    editor.run(movePhrases, { moves: [{ phrases: [phrase], to: { name: 'Split off' } }] });
    const record = add({ content: 'Unheard-of wording' });
    const group = orderedGroups(project).at(-1).id;
    editor.run(
      (edit) => putTag(edit, record, { start: 0, end: 18, group, origin: 'typed' }),
      undefined,
    );
    const [{ tags }] = newCases(project, { model, cases: [record.id] }).cases;
    expect(project.keptModels.require(model).groups.ids[tags[0].group]).toBe(phrase.group);
  });

  test('follows merged, split and deleted classes', () => {
    const { editor, project, set, model, classes, list } = setUp();
    classify(editor, model);
    const before = heldOutFigures(project, model).all.right;
    editor.run(removeClass, { id: classes[1], into: classes[0] });
    const merged = heldOutFigures(project, model).all.right;
    expect(merged.count).toBeGreaterThanOrEqual(before.count);
    for (const { answer } of list('sure')) expect(sum(answer.shares)).toBeCloseTo(1);

    const moved = project.labels
      .by('class', classes[3])
      .slice(0, 20)
      .map((label) => label.case);
    editor.run(labelCases, {
      cases: moved,
      set,
      class: editor.run(addClass, { set, name: 'New' }),
    });
    expect(modelOverview(project, { model }).unlearned).toEqual(['New']);
    expect(heldOutFigures(project, model).all.right.count).toBeLessThan(merged.count - 10);

    editor.run(removeClass, { id: classes[0], into: null });
    expect(list('person').some(({ remark }) => remark === 'deletedClass')).toBe(true);
    expect(list('sure').filter(({ answer }) => answer.name.includes('deleted'))).toEqual([]);
    editor.run(deleteLabelSet, { id: set });
    expect(modelOverview(project, { model })).toMatchObject({ hasSet: false, waiting: 0 });
  });

  test('learns from the run’s own cases, and is refused once they have changed', () => {
    const { editor, project, set, classes, ids, retrain } = setUp({ phraseFilter: true });
    editor.run(labelCases, { cases: [ids[0]], set, class: classes[0] });
    const run = retrain();
    const { cases, right } = project.runs.require(run);
    editor.run(labelCases, { cases: [ids[5]], set, class: classes[0] });
    expect(keepOffer(project, { run })).toMatchObject({ outOfDate: true, canRefit: true });
    const model = keep(editor, run);
    expect(project.keptModels.require(model).cases).toEqual(cases);
    expect(heldOutFigures(project, model).all.right).toEqual(right);
    editor.run(deleteTag, settledTags(project, project.cases.require(cases[1]))[0]);
    expect(() => keep(editor, run)).toThrow(/Train again/);
  });

  test('goes with its predictions when a case that it learned from is purged', () => {
    const { editor, project, model, ids } = setUp();
    classify(editor, model);
    editor.run(purgeCases, { cases: [ids[1]] });
    expect(
      [project.keptModels, project.predictions, project.blindCases].map(({ size }) => size),
    ).toEqual([0, 0, 0]);
  });
});

describe('the worklist', () => {
  test('predictions are no labels until a person confirms them', () => {
    const { editor, project, set, model, classes, list } = setUp();
    const trained = () => projectDataset(project, { set, predictors: ['groups'] }).cases.length;
    const before = trained();
    const results = classify(editor, model);
    expect([trained(), results.length, waitingCases(project, { model }).length]).toEqual([
      before,
      86,
      0,
    ]);

    const [first, second] = list('sure');
    const other = classes.find((id) => id !== second.answer.id);
    editor.run(notePredictionsSeen, { cases: [first.id, second.id], set });
    editor.run(reviewCase, { model, case: first.id, class: first.answer.id });
    editor.run(reviewCase, { model, case: second.id, class: other });
    editor.run(savePredictions, { model, results, total: results.length });
    const labelOf = ({ id }) => project.labels.by('case', id).find((label) => label.set === set);
    expect(labelOf(first)).toMatchObject({ origin: 'accepted', sawPrediction: true });
    expect(labelOf(second)).toMatchObject({ origin: 'typed', sawPrediction: true, class: other });
    expect(trained()).toBe(before + 2);
  });

  test('an unread case is never scored as having no phrases', () => {
    const { editor, project, model, ids, add, list } = setUp();
    const [unread, empty, ungrouped] = ['Zzz', 'Yyy', 'Xxx'].map((content) => add({ content }));
    editor.run(markCase, { case: empty.id, status: 'done' });
    editor.run(
      (edit) => putTag(edit, ungrouped, { start: 0, end: 3, group: null, origin: 'typed' }),
      undefined,
    );
    const answers = answersFor(editor, model, [unread.id, ungrouped.id, empty.id, ids[310]]);
    expect(answers.map(({ predicted, remark }) => [predicted !== null, remark])).toEqual([
      [false, 'untagged'],
      [false, 'ungrouped'],
      [true, null],
      [true, 'foundPhrases'],
    ]);
    classify(editor, model);
    expect(list('sure').filter(({ id }) => ids.indexOf(id) >= 308)).toEqual([]);
    expect(list('lacking')).toHaveLength(2);
    editor.run(markCase, { case: unread.id, status: 'done' });
    expect(waitingCases(project, { model })).toEqual([unread.id]);
  });

  test('the threshold divides new and held-out cases alike, and reasons point into the text', () => {
    const { editor, project, model, list } = setUp();
    classify(editor, model);
    const before = heldOutFigures(project, model).sure.right.total;
    editor.run(setThreshold, { model, probability: 0.99 });
    expect(heldOutFigures(project, model).sure.right.total).toBeLessThan(before);
    expect(
      Math.min(...list('sure').map(({ answer }) => answer.probability)),
    ).toBeGreaterThanOrEqual(0.99);
    const given = newCases(project, { model, cases: [list('person')[0].id] });
    expect(newCaseReasons(classifierOf(project, { model }), given)[0].spans.length).toBeGreaterThan(
      0,
    );
  });

  test('trends keep its predictions apart, and correct only those of the tested kind', () => {
    const { editor, project, model } = setUp();
    classify(editor, model);
    const totals = (choices) => {
      const { periods } = trendsOf(project, { today: '2026-01-01', ...choices }).trends;
      return ['labelled', 'unconfirmed', 'corrected'].map((part) =>
        sum(periods.map((one) => one[part])),
      );
    };
    expect(totals({})).toEqual([246, 86, 62]);
    expect(totals({ confirmedOnly: true })).toEqual([246, 86, 0]);
  });
});

describe('the blind check', () => {
  test('hides its cases in every list and export, also from another model', () => {
    const { editor, project, set, model, list } = setUp();
    classify(editor, model);
    const blind = list('blind');
    expect([17, 18]).toContain(blind.length);
    expect(list('person').filter(({ isBlind }) => isBlind)).toEqual(blind);
    expect(blind.filter(({ answer }) => answer)).toEqual([]);
    const other = keep(editor, train(editor, { set, predictors: ['fields'] }, 'bayes'));
    classify(editor, other);
    const table = worklistTable(project, { model: other });
    for (const { name } of blind) {
      const row = columnNamed(table, 'Case').values.indexOf(name);
      expect(
        table.columns.filter(
          (column) => column.name.startsWith('Pr') && cellAt(column, row) !== null,
        ),
      ).toEqual([]);
    }
  });

  test('scores first blind answers against stored predictions, and nothing labelled after a look', () => {
    const { editor, project, set, model, classes, truth, list } = setUp();
    const stored = new Map(
      classify(editor, model).map((one) => [one.case, classes[one.predicted]]),
    );
    const [peeked, wrong, ...rest] = list('blind').map(({ id }) => id);
    const answerOf = (id) => truth.get(id) ?? classes[0];
    editor.run(notePredictionsSeen, { cases: [peeked], set });
    for (const id of [peeked, ...rest])
      editor.run(reviewCase, { model, case: id, class: answerOf(id) });
    editor.run(reviewCase, {
      model,
      case: wrong,
      class: classes.find((id) => id !== stored.get(wrong)),
    });
    editor.run(notePredictionsSeen, { cases: [wrong], set });
    editor.run(reviewCase, { model, case: wrong, class: stored.get(wrong) });
    const count = rest.filter((id) => answerOf(id) === stored.get(id)).length;
    expect(blindCheck(project, { model })).toMatchObject([
      { among: 'new', open: 0, leftOut: 1, scores: { right: { count, total: rest.length + 1 } } },
    ]);
  });

  test('draws no case that was seen or learned from', () => {
    const { editor, project, set, model, ids, fresh } = setUp();
    editor.run(labelCases, { cases: [ids[1]], set, class: null });
    editor.run(notePredictionsSeen, { cases: [...fresh, ...ids.slice(308)], set });
    classify(editor, model);
    expect(project.blindCases.size).toBe(0);
    expect(() => editor.run(drawBlindSample, { model, size: 5 })).toThrow(/nobody has seen/);
  });
});

test('a locked test set is stratified whole units, refuses a model that learned from it, and counts looks', () => {
  const { editor, project, set, classes, ids, model: early, retrain } = setUp();
  editor.run(
    (edit) => ids.forEach((id, at) => edit.update('cases', id, { unit: `P${at >> 1}` })),
    undefined,
  );
  editor.run(lockTestSet, { set, oneIn: 5 });
  const locked = project.lockedCases.by('set', set).map((one) => one.case);
  for (const id of classes) {
    const count = locked.filter((one) => settledClass(project, one, set) === id).length;
    expect(Math.abs(count - project.labels.count('class', id) / 5)).toBeLessThan(2.5);
  }
  const look = (model) =>
    editor.run(lookAtTestSet, { model, results: answersFor(editor, model, locked) });
  expect(() => look(early)).toThrow(/learned from \d+ cases of the test set/);

  const model = keep(editor, retrain());
  expect(testCases(project, { model })).toHaveLength(locked.length);
  const { unit } = project.cases.require(project.keptModels.require(model).cases[0]);
  look(model);
  editor.run((edit) => edit.update('cases', locked[0], { unit }), undefined);
  look(model);
  editor.undo();
  expect(
    testSetOf(project, { set }).looks.map(({ leftOut, scores }) => [leftOut, scores.right.total]),
  ).toEqual([
    [1, locked.length - 1],
    [0, locked.length],
  ]);
});
