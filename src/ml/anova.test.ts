import { expect, test } from 'vitest';
import { fromRows } from '../math/matrix.ts';
import { correlationRatios, fitAnovaSelection } from './anova.ts';
import reference from './screening.reference.json';

const { table, labels, anova } = reference;
const training = {
  features: fromRows(table),
  labels: Int32Array.from(labels),
  classes: ['no', 'yes'],
};

test('F values and the kept columns are scikit-learn’s', () => {
  const values = [...correlationRatios(training)].map(
    (ratio) => (ratio / (1 - ratio)) * (labels.length - 2),
  );
  expect(values).toEqual(anova.f.map((value) => expect.closeTo(value, 5)));
  expect([...fitAnovaSelection(training, 40)]).toEqual(anova.kept);
});

test('one column is kept however small the percentage', () => {
  expect(fitAnovaSelection(training, 1).filter(Boolean)).toHaveLength(1);
});
