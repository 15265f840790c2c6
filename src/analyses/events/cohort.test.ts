import { describe, expect, test } from 'vitest';
import { range } from '../../math/vectors.ts';
import { cellAt, columnNamed } from '../../table/table.ts';
import { dayTable } from './day-table.ts';
import { labelsOf } from './study.ts';
import { demoSources, source, studyOf } from './testing.ts';
import { instantText } from './times.ts';

const ward = (stays, outcomes = [], ...others) => [
  source('Admissions', ['Patient', 'Admitted', 'Discharged'], stays),
  source('Restraints', ['Patient', 'Time'], outcomes),
  ...others,
];
const LATE = { end: '2030-01-01' };
const daysOf = (study) =>
  Array.from(
    labelsOf(study),
    (label, row) =>
      `${instantText(study.days.times[row]).slice(5, 10)} day ${study.days.dayOfStay[row]}: ${label}`,
  );
const removedBy = (study, rule) =>
  study.account.flow.find((step) => step.rule.includes(rule)).removed;
const findingsOf = (study, table) =>
  Object.fromEntries(
    study.account.tables
      .find((one) => one.table === table)
      .findings.map(({ what, rows }) => [what, rows]),
  );
const column = (study, name) => {
  const found = columnNamed(dayTable(study, range(study.labelled)), name);
  return Array.from(range(study.labelled), (row) => cellAt(found, row));
};
const STAY = ['A', '2021-01-01T05:00', '2021-01-05T16:00'];

describe('days and labels', () => {
  test('the paper’s admission gives four days, the last two before the outcome', () => {
    const study = studyOf(ward([STAY], [['A', '2021-01-04T16:33']]), LATE);
    expect(daysOf(study)).toEqual([
      '01-01 day 1: 0',
      '01-02 day 2: 0',
      '01-03 day 3: 1',
      '01-04 day 4: 1',
    ]);
    expect(removedBy(study, 'first outcome')).toBe(1);
  });

  test('the look-ahead is open at the prediction time and closed at its end', () => {
    const sources = ward([STAY], [['A', '2021-01-03T06:00']]);
    expect([...labelsOf(studyOf(sources, { ...LATE, firstOutcomeOnly: false }))]).toEqual([
      1, 1, 0, 0, 0,
    ]);
    expect([...labelsOf(studyOf(sources, LATE))]).toEqual([1, 1]);
  });

  test('an outcome with no time of day drops the days that it leaves in doubt', () => {
    const study = studyOf(ward([STAY], [['A', '2021-01-04']]), LATE);
    expect(daysOf(study)).toEqual(['01-01 day 1: 0', '01-03 day 3: 1']);
    expect(removedBy(study, 'no time of day')).toBe(1);
  });

  test('a stay with no times of day has no prediction on its first or last day', () => {
    const study = studyOf(
      ward([
        ['A', '2021-01-01', '2021-01-04'],
        ['B', '2021-01-01T14:00', '2021-01-01'],
      ]),
      LATE,
    );
    expect(daysOf(study)).toEqual(['01-02 day 1: 0', '01-03 day 2: 0']);
    expect(removedBy(study, 'Never in')).toBe(1);
  });

  test('a day whose look-ahead passes the end is dropped, even if its outcome was seen', () => {
    const stays = [STAY, ['B', '2021-01-01T05:00', null]];
    const study = studyOf(ward(stays, [['A', '2021-01-04T16:33']]), { end: '2021-01-04' });
    expect([...labelsOf(study)]).toEqual([0, 0, 0, 0]);
    expect([...study.days.patients.subarray(4)]).toEqual([1]);
    expect(instantText(study.days.times[4])).toBe('2021-01-04 06:00');
  });

  test('a discharge in 9999 is an open stay, and does not move the end of the data', () => {
    const study = studyOf(ward([STAY, ['B', '2021-01-03T05:00', '9999-12-31']]));
    expect(instantText(study.account.end)).toBe('2021-01-05 16:00');
    expect(findingsOf(study, 'Admissions')).toEqual({ 'Still open at the end of the data': 1 });
  });
});

test('each rule removes its own stays', () => {
  const stay = (id, day = '2021-06-01') => [id, `${day}T12:00`, `${day.slice(0, 8)}09T12:00`];
  const born = {
    early: '1980-01-01',
    late: '1980-01-01',
    young: '2003-06-02',
    adult: '2003-06-01',
    unknown: null,
    recent: '1980-01-01',
    past: '1980-01-01',
  };
  const patients = source('Patients', ['Patient', 'Born'], Object.entries(born));
  const stays = [
    stay('early', '2020-12-01'),
    stay('late', '2021-07-01'),
    ...Object.keys(born)
      .slice(2)
      .map((id) => stay(id)),
  ];
  const outcomes = [
    ['recent', '2020-06-01T12:00'],
    ['past', '2020-06-01T11:59'],
  ];
  const study = studyOf(ward(stays, outcomes, patients), {
    ...LATE,
    from: '2021-01-01',
    to: '2021-06-01',
    mostDays: 5,
  });
  expect(
    [
      'Admitted before',
      'Admitted after',
      'Age not known',
      'Under 18',
      '365 days',
      'Past day 5',
    ].map((rule) => removedBy(study, rule)),
  ).toEqual([1, 1, 1, 1, 1, 6]);
  expect(new Set(column(study, 'Patient'))).toEqual(new Set(['adult', 'past']));
});

test('faulty admissions are each accounted for', () => {
  const study = studyOf(
    ward(
      [
        ['A', '2021-01-03T12:00', '2021-01-06T12:00'],
        ['A', '2021-01-01T12:00', '2021-01-04T12:00'],
        ['B', '2021-01-05T12:00', '2021-01-01T12:00'],
        ['C', '2020-01-01T12:00', null],
        ['C', '2021-01-01T12:00', '2021-01-02T12:00'],
        ['D', null, '2021-01-02T12:00'],
        [null, '2021-01-01T12:00', '2021-01-02T12:00'],
      ],
      [['Z', '2021-01-01T12:00']],
    ),
    LATE,
  );
  expect(column(study, 'Day of stay')).toEqual([1, 2, 3, 4, 5, 1]);
  expect(findingsOf(study, 'Admissions')).toEqual({
    'Discharge before admission': 1,
    'No date': 1,
    'No discharge, though the patient was admitted again': 1,
    'No patient id': 1,
    'Out of order; sorted by time': 1,
    'Overlaps or continues an earlier stay; joined to it': 1,
  });
  expect(findingsOf(study, 'Restraints')).toEqual({ 'The patient id has no stay': 1 });
});

test('an event counts from when it is known, and one with no value is still counted', () => {
  const scores = source(
    'Scores',
    ['Patient', 'Time', 'Score'],
    [
      ['A', '2021-01-02', 5],
      ['A', '2021-01-01T06:00', 1],
      ['A', '2021-01-03T12:00', null],
    ],
  );
  const study = studyOf(ward([STAY], [], scores), LATE);
  expect(column(study, 'Scores · Score: count, 1 day')).toEqual([0, 1, 1, 1, 0]);
  expect(column(study, 'Scores · Score: mean, 1 day')).toEqual([null, 1, 5, null, null]);
  expect(column(study, 'Scores · Score: mean, 7 days')).toEqual([null, 1, 3, 3, 3]);
});

test('no row and no day vanishes uncounted', () => {
  const { account, stays, series, notes, outcomes, labelled } = studyOf(demoSources(150));
  const used = Object.fromEntries(account.tables.map((one) => [one.table, one.used]));
  expect(used.Admissions).toBe(stays.length);
  expect(used.Restraints).toBe(outcomes.flat().length);
  expect(used.Scores + used.Medication).toBe(series.flatMap(({ rows }) => [...rows]).length);
  expect(used.Notes).toBe(notes[0].texts.length);
  expect(
    account.flow.filter(
      ({ removed, left }, at) => removed !== null && left !== account.flow[at - 1].left - removed,
    ),
  ).toEqual([]);
  expect(account.flow.at(-1).left).toBe(labelled);
});
