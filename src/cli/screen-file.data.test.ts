import { expect, test } from 'vitest';
import { dataFile } from '../../bench/support/programs.ts';
import { screenFile } from './screen-file.ts';

test('the default ranks and calibrates deaths in the stroke trial', async () => {
  const options = { label: 'ID14', time: 'YEAR', fields: 'all', without: 'HOSPNUM', from: 1993 };
  const printed = await screenFile(dataFile('stroke-trial/patients.csv'), {
    ...options,
    preset: 'default',
    find: 95,
    seed: 1,
    threads: 1,
  });
  expect(printed.cases).toBe(19_435);
  expect(printed.auc).toBeGreaterThanOrEqual(0.8);
  expect(printed.calibrationIndex).toBeLessThanOrEqual(0.02);
}, 180_000);
