import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mean, sum } from '../math/vectors.ts';
import { DAY } from './dates.ts';
import { rowsBetween, timelinesOf } from './timelines.ts';
import { SUMMARIES, summariseWindows } from './windows.ts';

const PEOPLE = 3;
const timed = (rows) => ({
  people: Int32Array.from(rows, ({ person }) => person),
  times: Float64Array.from(rows, ({ time }) => time),
});

function summarise(events, times, windows, fallback = NaN) {
  return summariseWindows({
    people: PEOPLE,
    events: { ...timed(events), values: Float64Array.from(events, ({ value }) => value) },
    at: timelinesOf(timed(times), PEOPLE),
    windows,
    summaries: SUMMARIES,
    fallback,
  });
}

function bruteForce(events, { person, time }, days, fallback) {
  const inside = events
    .filter((event) => event.person === person && !Number.isNaN(event.value))
    .filter((event) => event.time >= time - days * DAY && event.time < time)
    .sort((a, b) => a.time - b.time);
  const values = inside.map(({ value }) => value);
  const centred = (list) => list.map((value) => value - mean(list));
  const [gaps, lags] = [centred(values), centred(inside.map((event) => event.time / DAY))];
  const dot = (a, b) => sum(a.map((value, at) => value * b[at]));
  const given = (least, value) => (values.length >= least ? value : fallback);
  return {
    count: values.length,
    distinct: new Set(values).size,
    any: Number(values.length > 0),
    sum: given(1, sum(values)),
    mean: given(1, mean(values)),
    minimum: given(1, Math.min(...values)),
    maximum: given(1, Math.max(...values)),
    variance: given(2, dot(gaps, gaps) / (values.length - 1)),
    earliest: given(1, values[0]),
    latest: given(1, values.at(-1)),
    change: inside[0]?.time === inside.at(-1)?.time ? fallback : dot(gaps, lags) / dot(lags, lags),
  };
}

const time = fc.integer({ min: -20, max: 40 }).map((step) => (step * DAY) / 4);
const orRarely = (usual, rare) =>
  fc.oneof({ weight: 9, arbitrary: usual }, fc.constantFrom(...rare));
const person = fc.nat(PEOPLE - 1);
const eventList = fc.array(
  fc.record({
    person: orRarely(person, [-1]),
    time: orRarely(time, [NaN, 3e6 * DAY]),
    value: orRarely(
      fc.integer({ min: -9, max: 9 }).map((value) => value / 10),
      [NaN],
    ),
  }),
  { maxLength: 80, size: 'max' },
);
const timeList = fc.array(fc.record({ person, time }), { maxLength: 25, size: 'max' });

test('every summary equals a brute-force one', () => {
  const windows = [1, 3, 730];
  const property = fc.property(
    eventList,
    timeList,
    fc.constantFrom(0, NaN),
    (events, times, fallback) => {
      summarise(events, times, windows, fallback).forEach((columns, window) =>
        times.forEach((at, row) => {
          const expected = bruteForce(events, at, windows[window], fallback);
          const wrong = SUMMARIES.filter((summary, column) => {
            const [ours, right] = [columns[column][row], expected[summary]];
            return !Object.is(ours, right) && !(Math.abs(ours - right) < 1e-9);
          });
          expect(wrong).toEqual([]);
        }),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('events at or after a prediction time change none of its summaries', () => {
  const property = fc.property(
    eventList,
    eventList,
    timeList,
    time,
    (events, others, times, now) => {
      const changed = [
        ...events.filter((event) => event.time < now),
        ...others.filter((event) => event.time >= now),
      ];
      const known = (list) =>
        summarise(list, times, [2, 30])
          .flat()
          .map((column) => column.filter((_, row) => times[row].time <= now));
      expect(known(changed)).toEqual(known(events));
    },
  );
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test('a huge value that has left the window costs no precision', () => {
  const events = [1e18, 1e9 + 1, 1e9 + 2, 1e9 + 3].map((value, day) => ({
    person: 0,
    time: day * DAY,
    value,
  }));
  const times = [2, 3, 4].map((day) => ({ person: 0, time: day * DAY }));
  const [columns] = summarise(events, times, [3]);
  const last = Object.fromEntries(SUMMARIES.map((summary, at) => [summary, columns[at][2]]));
  expect(last).toMatchObject({ sum: 3e9 + 6, variance: 1, change: 1 });
});

test('the rows between two times include the first time and not the last', () => {
  const events = [3, 1, 2, 1].map((day) => ({ person: 1, time: day }));
  expect([...rowsBetween(timelinesOf(timed(events), PEOPLE), 1, 1, 3)]).toEqual([1, 3, 2]);
});
