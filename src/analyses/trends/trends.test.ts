import { expect, test } from 'vitest';
import { putCase, putChunks } from '../../project/commands/cases.ts';
import { addLabelSet } from '../../project/commands/label-sets.ts';
import { labelCases } from '../../project/commands/labels.ts';
import { classesOf } from '../../project/order.ts';
import { demoEditor, testEditor } from '../../project/testing.ts';
import { basisText, leadText, signalText } from './presentation.ts';
import { trendChart } from './trend-chart.ts';
import { trendsOf } from './trends.ts';

const today = '2026-06-01';

/** Each case is its date, its class's position or null, and perhaps the date that it was filed. */
function register(cases) {
  const editor = testEditor();
  const set = editor.run(addLabelSet, { name: 'Injury', classes: ['Fall', 'Dose'] });
  const classes = classesOf(editor.project, set);
  const filed = editor.run((edit) => {
    const { id } = edit.add('fields', { name: 'Filed', type: 'date', position: 0 });
    const values = Float64Array.from(cases, ([, , day]) => Date.parse(day));
    const cellsOf = putChunks(edit, [{ type: 'date', name: id, values }], cases.length);
    cases.forEach(([date, label], position) => {
      const record = putCase(edit, {
        name: `${position}`,
        position,
        date,
        cells: cellsOf(position),
      });
      labelCases(edit, { cases: [record.id], set, class: classes[label]?.id ?? null });
    });
    return id;
  }, undefined);
  return {
    filed,
    trends: (choices = {}) => trendsOf(editor.project, { today, ...choices }).trends,
  };
}

/** `each` cases in every month of 2016 to 2023. */
function monthly(each, labelOf = (index, _year) => index % 2) {
  return Array.from({ length: 96 * each }, (_, index) => {
    const month = Math.floor(index / each);
    const year = 2016 + Math.floor(month / 12);
    const day = index % 2 === 0 ? '02' : '27';
    return [`${year}-${String((month % 12) + 1).padStart(2, '0')}-${day}`, labelOf(index, year)];
  });
}

const signalsOf = ({ series }) => series.flatMap(({ signals }) => signals);

test('the demo is watched by year, has no signal, and its last three years are incomplete', () => {
  const { project } = demoEditor();
  const { trends } = trendsOf(project, { today });
  expect(trends.periods.map(({ name, incomplete }) => [name, incomplete === 'recent'])).toEqual([
    ['2018', false],
    ['2019', false],
    ['2020', true],
    ['2021', true],
    ['2022', true],
  ]);
  expect(leadText(trends)).toMatch(/^No signal: none of the 6 classes/);
  expect(basisText(trends)).toMatch(/308 confirmed labels. Left out: 24 without a settled label/);
  const groups = trendsOf(project, { today, subject: 'groups' }).trends;
  expect(groups.series).toHaveLength(35);
  expect(basisText(groups)).toContain('24 not yet read');
});

test('the period follows the counts, and is no finer than the dates', () => {
  expect([1, 2, 4, 12].map((each) => register(monthly(each)).trends().period)).toEqual([
    'year',
    'half-year',
    'quarter',
    'month',
  ]);
  const bareYears = monthly(12).map(([date, label]) => [`${date.slice(0, 4)}-01-01`, label]);
  expect(register(bareYears).trends({ period: 'month' }).period).toBe('year');
});

test('undated, mistyped and future dates are counted and raise no signal', () => {
  const odd = [
    [null, 0],
    [null, 1],
    ['1900-01-01', 0],
    ['2205-03-04', 1],
  ];
  const trends = register([...monthly(4), ...odd]).trends({ measure: 'count' });
  expect(trends).toMatchObject({ undated: 2, outside: 2, cases: 384, from: 2016 });
  expect(signalsOf(trends)).toEqual([]);
});

test('a date field can be the date that counts', () => {
  const { trends, filed } = register([
    ['2020-05-05', 0, '2021-02-01'],
    ['2020-06-06', 1],
  ]);
  expect(trends({ date: filed })).toMatchObject({ undated: 1, periods: [{ name: '2021-02' }] });
  expect(leadText(trends({ date: filed }))).toMatch(/^Nothing can be judged yet/);
});

test('years that are only partly labelled, or partly recorded, show no change in counts', () => {
  const partly = monthly(20, (index, year) => (year < 2020 || index % 10 < 2 ? index % 2 : null));
  const choices = { measure: 'count', period: 'year', delay: 0 };
  expect(signalsOf(register(partly).trends(choices))).toEqual([]);
  expect(signalsOf(register(monthly(20).slice(200, -200)).trends(choices))).toEqual([]);
});

test('a rise is put in plain words and marked on the chart', () => {
  const rising = monthly(4, (index, year) => (index % (year < 2020 ? 8 : 2) === 0 ? 0 : 1));
  const trends = register(rising).trends({ period: 'year', delay: 0 });
  const [falls] = trends.series;
  expect(signalText(trends, falls, falls.signals[0])).toBe(
    '“Fall” has become more common: 96 of 192 cases (50%) in 2020 to 2023, against 24 of 192 cases (13%) in 2016 to 2019.',
  );
  const levels = trendChart(trends, falls).series.find(({ name }) =>
    name.startsWith('Signal: the level'),
  );
  expect(levels.points.map(({ y }) => y)).toEqual([0.125, 0.125, 0.125, 0.125, 0.5, 0.5, 0.5, 0.5]);
});
