import { expect, test } from 'vitest';
import { ROW_HEIGHT, rowsInView, spaceAround } from './row-window.ts';

const height = 600;

test('a short table is drawn where it lies', () => {
  const viewport = { scrollTop: 100 * ROW_HEIGHT, height };
  const rows = rowsInView(1000, viewport);
  expect(rows.start).toBeLessThan(100);
  expect(rows.end).toBeGreaterThan(115);
  expect(spaceAround(1000, viewport, rows).before).toBe(rows.start * ROW_HEIGHT);
});

test('the last of a million rows is reached within the height that a browser allows', () => {
  const total = 1_000_000;
  const tall = spaceAround(total, { scrollTop: 0, height }, { start: 0, end: 0 }).after;
  expect(tall).toBeLessThan(17_000_000);
  const viewport = { scrollTop: tall - height, height };
  const { start, end } = rowsInView(total, viewport);
  expect(end).toBeGreaterThanOrEqual(total);
  expect(spaceAround(total, viewport, { start, end: total }).after).toBeCloseTo(0);
});
