import { expect, test } from 'vitest';
import { intervalText } from './result-table.ts';

test('an interval of no width is not shown as certainty', () => {
  expect(intervalText({ value: 1, interval: { low: 1, high: 1 } }, 'share')).toBe('');
  expect(intervalText({ value: 1, interval: { low: 0.89, high: 1 } }, 'share')).toBe('89–100%');
});
