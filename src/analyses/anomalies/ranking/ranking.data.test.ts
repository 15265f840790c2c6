import { expect, test } from 'vitest';
import {
  estimatesOfNu,
  loadKnown,
  TABLES,
  unreviewedAuc,
} from '../../../../bench/anomalies/public-tables.ts';
import { mean } from '../../../math/vectors.ts';

test('with no reviews the default reaches a mean AUC of 0.91', async () => {
  const tables = await Promise.all(TABLES.map(loadKnown));
  expect(mean(tables.map((known) => unreviewedAuc(known, 'auto')))).toBeGreaterThanOrEqual(0.91);
});

test.each(TABLES)('ν of %s is on average within a quarter or 0.015', async (name) => {
  const known = await loadKnown(name);
  const truth = mean(known.truth);
  const errors = estimatesOfNu(known, 12).map((nu) => Math.abs(nu - truth));
  expect(mean(errors)).toBeLessThan(Math.max(0.015, truth / 4));
});
