import { expect, test } from 'vitest';
import { claimbench, dataFile } from '../../../bench/support/programs.ts';
import { mean } from '../../math/vectors.ts';
import reference from './forest.reference.json';

const evaluate = (file, label, flags) =>
  claimbench(
    'evaluate',
    dataFile(file),
    '--label',
    label,
    '--fields',
    'all',
    '--model',
    'forest',
    ...flags.split(' '),
  );

test.each(reference.tables)('agrees with scikit-learn on $file', ({ file, label, ...expected }) => {
  const runs = [1, 2, 3].map((seed) => evaluate(file, label, `--seed ${seed}`));
  for (const name of ['accuracy', 'auc']) {
    const { mean: theirs, deviation } = expected[name];
    const noise = deviation * Math.sqrt(1 / runs.length + 1 / reference.seeds);
    // The deviation itself rests on few seeds, hence four standard errors.
    expect(Math.abs(mean(runs.map((run) => run[name])) - theirs)).toBeLessThan(4 * noise);
  }
});

test.each([
  ['anomalies/cardio.csv', 'anomaly', '--repeats 4 --balance smote'],
  ['timing/claims-308.csv', 'class', '--validation leave-one-out'],
])('gives the same figures on %s with 1, 2 and 3 threads', (file, label, flags) => {
  const [one, ...more] = [1, 2, 3].map((threads) => ({
    ...evaluate(file, label, `${flags} --seed 9 --threads ${threads}`),
    seconds: 0,
  }));
  expect(one.auc).toBeGreaterThan(0.8);
  expect(more).toEqual([one, one]);
});
