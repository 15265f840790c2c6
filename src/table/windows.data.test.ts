import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dataFile } from '../../bench/support/programs.ts';
import { DAY, timeOf } from './dates.ts';
import { timelinesOf } from './timelines.ts';
import { summariseWindows } from './windows.ts';

const NAMES = {
  min: 'minimum',
  max: 'maximum',
  unique_count: 'distinct',
  has_values: 'any',
  slope: 'change',
};
const lines = readFileSync(dataFile('event-windows/expected.jsonl'), 'utf8').trim().split('\n');
const examples = lines.map((line) => JSON.parse(line));

/** `later` moves the window's end. A look ahead is a look behind with time reversed. */
function summaryOf(example, later) {
  const { at = '2014-01-01', direction, days = [0, 730], aggregator, fallback = NaN } = example;
  const events = example.events ?? example.values.map((value) => ['2013-01-01', value]);
  const time = (text) => timeOf(text.replace(' ', 'T')) * (direction === 'ahead' ? -1 : 1);
  const end = time(at) - days[0] * DAY + later;
  const [[column]] = summariseWindows({
    people: 1,
    events: {
      people: new Int32Array(events.length),
      times: Float64Array.from(events, ([text]) => time(text)),
      values: Float64Array.from(events, ([, value]) => value ?? NaN),
    },
    at: timelinesOf({ people: Int32Array.of(0), times: Float64Array.of(end) }, 1),
    windows: [days[1] - days[0] + later / DAY],
    summaries: [NAMES[aggregator] ?? aggregator],
    fallback,
  });
  return column[0];
}

test('all reference values agree once the window takes in the prediction time', () => {
  expect(examples.map((example) => summaryOf(example, 1000))).toEqual(
    examples.map(({ expected }) => expected),
  );
});

test('without it, only the example with an event at that very time differs', () => {
  const differing = examples.filter((example) => summaryOf(example, 0) !== example.expected);
  expect(differing.map(({ at, events }) => events.some(([time]) => time === at))).toEqual([true]);
  expect(summaryOf(differing[0], 0)).toBe(2);
});
