import { expect, test } from 'vitest';
import { ourScreening } from '../../../bench/support/stroke-trial.ts';
import { ABSTRACTS, ourResult, SENTENCES, withSample } from '../../../bench/support/text-tasks.ts';

test.each([
  { task: SENTENCES, least: 0.83 },
  { task: ABSTRACTS, least: 0.63 },
])('the default model reaches macro-F1 $least on $task.name', ({ task, least }) => {
  expect(ourResult(task, {}).macroF1).toBeGreaterThanOrEqual(least);
});

test('on 300 abstracts the default is no worse than a class-weighted linear model', () => {
  withSample(ABSTRACTS, 300, 1, (sample) => {
    const weighted = ourResult(sample, { model: 'logistic', balance: 'weights' });
    expect(ourResult(sample, {}).macroF1).toBeGreaterThanOrEqual(weighted.macroF1);
  });
});

test('by year on the stroke trial, the default reaches AUC 0.80 and a calibration index of 0.02', () => {
  const { auc, calibrationIndex, folds } = ourScreening([]);
  expect(folds.map(({ name }) => name)).toEqual(['1993', '1994', '1995', '1996']);
  expect(auc).toBeGreaterThanOrEqual(0.8);
  expect(calibrationIndex).toBeLessThanOrEqual(0.02);
});
