import { expect, test } from 'vitest';
import { seededRandom } from '../../../math/random.ts';
import { fitSecondOpinion, secondOpinions } from './second-opinion.ts';

/** Right when exactly one of two predictors is high, which no weights can express. */
function examples(count) {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => {
    const row = Float64Array.of(random.float(), random.float());
    return { row, isRight: row[0] > 0.5 !== row[1] > 0.5 };
  });
}

test('it learns predictors that count only together', () => {
  const forest = fitSecondOpinion(examples(1000));
  const rows = [Float64Array.of(0.9, 0.1), Float64Array.of(0.9, 0.9)];
  const [one, both] = secondOpinions(forest, rows);
  expect(one).toBeGreaterThan(0.9);
  expect(both).toBeLessThan(0.1);
  expect(secondOpinions(forest, [])).toEqual([]);
});

test('a few examples give no forest', () => {
  expect(fitSecondOpinion(examples(50))).toBeUndefined();
});
