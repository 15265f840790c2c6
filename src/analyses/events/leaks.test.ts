import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toDense } from '../../math/matrix.ts';
import { gather, range } from '../../math/vectors.ts';
import { split } from '../../ml/evaluate.ts';
import { trainingRows } from '../../ml/splitters/fold.ts';
import { DAY } from '../../table/dates.ts';
import { cellAt } from '../../table/table.ts';
import { SUMMARIES } from '../../table/windows.ts';
import { guessDefinition } from './guess.ts';
import { openNoteWords } from './note-words.ts';
import { outcomesOf, plansOf } from './plans.ts';
import { predictorColumns } from './predictors.ts';
import { buildStudy } from './study.ts';
import { demoSources, source, studyOf } from './testing.ts';
import { timelineOf } from './timeline.ts';
import { HOUR } from './times.ts';
import { foldTrainer, trainingSteps } from './training.ts';

const START = Date.UTC(2021, 0, 1);
const NOW = START + 10 * DAY + 6 * HOUR;
const WORDS = ['calm', 'pacing', 'shouting', 'asleep'];

/** On a six-hour grid, so that many events lie on a boundary or at midnight, which has no time of day. */
const step = (from, least, most) =>
  fc.integer({ min: least, max: most }).map((n) => from + n * 6 * HOUR);
const eventAt = (time) =>
  fc.record({
    time,
    kind: fc.constantFrom('a', 'b'),
    value: fc.option(fc.integer({ min: 0, max: 5 })),
    word: fc.constantFrom(...WORDS),
  });
/** The midnight before the prediction time stands for that whole day, so it is not yet known. */
const past = fc.array(eventAt(step(NOW, -40, -2)), { maxLength: 15 });
const future = fc.record({
  events: fc.array(eventAt(step(NOW, -1, 12)), { maxLength: 8 }),
  discharged: fc.option(step(NOW, 1, 30)),
  outcomes: fc.array(step(NOW, 1, 2), { maxLength: 2 }),
  transfer: step(NOW, 0, 40),
});

function wardOf(admitted, before, { events, discharged, outcomes, transfer }) {
  const all = [...events, ...before];
  const others = ['B', 'C', 'D'];
  return [
    source(
      'Patients',
      ['Patient', 'Born', 'Sex'],
      ['A', ...others].map((id) => [id, '1980-01-12', 'F']),
    ),
    source(
      'Admissions',
      ['Patient', 'Admitted', 'Discharged', 'Ward'],
      [
        ...(discharged ? [['A', transfer + HOUR, transfer + 3 * DAY, 'Closed']] : []),
        ['A', admitted, discharged, 'Open'],
        ...others.map((id) => [id, START + HOUR, START + 3 * DAY, 'Open']),
      ],
    ),
    source(
      'Restraints',
      ['Patient', 'Time'],
      outcomes.map((time) => ['A', time]),
    ),
    source(
      'Scores',
      ['Patient', 'Time', 'Scale', 'Score'],
      [['B', START, 'a', 1], ...all.map(({ time, kind, value }) => ['A', time, kind, value])],
    ),
    source(
      'Notes',
      ['Patient', 'Time', 'Note'],
      [
        ...all.map(({ time, word }) => ['A', time, `was ${word}`]),
        ...others.map((id) => [id, START + HOUR, WORDS.join(' ')]),
      ],
    ),
  ];
}

function openWard(sources) {
  const guess = guessDefinition(sources);
  const definition = {
    ...guess,
    stays: { ...guess.stays, fields: ['Ward'] },
    events: [{ ...guess.events[0], kinds: ['a', 'b'], summaries: [...SUMMARIES] }],
    windows: [1, 3, 30],
    words: { ...guess.words, weighting: 'both' },
    cohort: { ...guess.cohort, end: '2022-01-01' },
  };
  const study = buildStudy(sources, definition, 'en');
  return { study, row: study.days.times.indexOf(NOW) };
}

/** Everything that a model trained on the other patients would read of the day. */
function predictorsNow(sources) {
  const { study, row } = openWard(sources);
  const rows = range(study.labelled);
  const words = openNoteWords(study, rows);
  const vocabulary = words.fit(rows.filter((other) => study.days.patients[other] > 0));
  expect(vocabulary.forms).toHaveLength(WORDS.length);
  expect(row).toBeGreaterThanOrEqual(0);
  return {
    fields: predictorColumns(study, rows).map((column) => [column.name, cellAt(column, row)]),
    words: toDense(words.transform(vocabulary, Int32Array.of(row))).values,
  };
}

test('changing anything at or after a prediction time changes none of its predictors', () => {
  fc.assert(
    fc.property(step(NOW, -30, -2), past, future, future, (admitted, before, one, other) => {
      expect(predictorsNow(wardOf(admitted, before, one))).toEqual(
        predictorsNow(wardOf(admitted, before, other)),
      );
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('the timeline marks exactly the events that the predictors count', () => {
  fc.assert(
    fc.property(past, future, (before, after) => {
      const sources = wardOf(START + HOUR, before, after);
      const { study, row } = openWard(sources);
      const { events, lanes, predictors } = timelineOf(sources, study, row);
      const known = (time) => (time % DAY === 0 ? time + DAY - 1 : time);
      const within = (days) => before.filter(({ time }) => known(time) >= NOW - days * DAY);
      const marked = (lane, days) =>
        events.filter(
          (one) => lanes[one.lane] === lane && one.window !== null && one.window <= days,
        );
      for (const days of [1, 3, 30]) {
        const expected = within(days).filter(({ kind }) => kind === 'a').length;
        expect(marked('Scores · a', days)).toHaveLength(expected);
        expect(
          predictors.find(({ name }) => name.startsWith(`Scores · a: count, ${days} day`)).value,
        ).toBe(expected);
      }
      expect(marked('Notes', 730)).toHaveLength(within(3).length);
      const { words } = predictorsNow(sources);
      expect([...words.subarray(0, 4)]).toEqual(
        WORDS.toSorted().map((wanted) => within(3).filter(({ word }) => word === wanted).length),
      );
    }),
    { seed: 2, numRuns: 50 },
  );
});

test('no patient is on both sides of a split', () => {
  fc.assert(
    fc.property(fc.nat(1000), fc.constantFrom('5-fold', 'hold-out'), (seed, validation) => {
      const study = studyOf(demoSources(80, seed));
      const { definition, days, labelled } = study;
      const [plan] = plansOf({ ...definition, model: { ...definition.model, validation, seed } });
      const folds = split(plan, outcomesOf(study));
      expect(folds).toHaveLength(validation === '5-fold' ? 5 : 1);
      for (const fold of folds) {
        const training = new Set(gather(days.patients, trainingRows(fold, labelled)));
        expect(fold.test.length).toBeGreaterThan(0);
        expect(fold.test.filter((row) => training.has(days.patients[row]))).toHaveLength(0);
      }
    }),
    { seed: 3, numRuns: 12 },
  );
});

test('the labels of held-out days change nothing in a fold’s model', () => {
  const study = studyOf(demoSources(120, 3));
  const { plans, folds } = trainingSteps(study);
  const outcomes = study.days.outcomes.slice();
  for (const row of folds[0].test) outcomes[row] = study.days.times[row] + HOUR;
  const relabelled = { ...study, days: { ...study.days, outcomes } };
  const [first, second] = [study, relabelled].map((one) => foldTrainer(one)(plans[0], folds[0]));
  expect(second.pipeline).toEqual(first.pipeline);
});

test('words are weighed as TF-IDF on the training days, and a held-out word is never learned', () => {
  const texts = {
    A: 'calm pacing',
    B: 'calm pacing',
    C: 'calm pacing pacing',
    D: 'calm, in the end',
    E: 'kicked',
    F: 'kicked',
    G: 'kicked',
  };
  const study = studyOf(
    [
      source(
        'Admissions',
        ['Patient', 'Admitted', 'Discharged'],
        Object.keys(texts).map((id) => [id, START + HOUR, START + 9 * HOUR]),
      ),
      source('Restraints', ['Patient', 'Time'], []),
      source(
        'Notes',
        ['Patient', 'Time', 'Note'],
        Object.entries(texts).map(([id, text]) => [id, START + 2 * HOUR, text]),
      ),
    ],
    { end: '2022-01-01' },
  );
  const words = openNoteWords(study, range(7));
  const vocabulary = words.fit(range(4));
  expect(vocabulary.forms).toEqual(['calm', 'pacing']);
  const pacing = (1 + Math.log(2)) * (1 + Math.log(5 / 4));
  const [calm, paced, ...heldOut] = toDense(
    words.transform(vocabulary, Int32Array.of(2, 4)),
  ).values;
  expect(calm).toBeCloseTo(1 / Math.hypot(1, pacing), 12);
  expect(paced).toBeCloseTo(pacing / Math.hypot(1, pacing), 12);
  expect(heldOut).toEqual([0, 0]);
});
