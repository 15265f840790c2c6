import { expect, test } from 'vitest';
import { seededRandom } from '../../math/random.ts';
import { candidatesIn, emptyWeights } from './crf.ts';

test('the probabilities of phrases equal those summed over all labellings', () => {
  const random = seededRandom(1);
  const weights = emptyWeights().fill(0);
  for (let index = 0; index < 20; index++) weights[index] = 2 * random.float() - 1;
  const features = { starts: Int32Array.of(0, 1, 2, 3, 4), slots: Int32Array.of(0, 1, 2, 3) };
  // Digits are labels: outside, first, inside, last, only.
  const paths = Array.from({ length: 5 ** 4 }, (_, path) =>
    path.toString(5).padStart(4, '0'),
  ).filter((path) => /^(?:0|4|12*3)+$/.test(path));
  const mass = (chosen) =>
    chosen.reduce(
      (total, path) =>
        total +
        Math.exp(
          path
            .split('')
            .reduce((score, label, token) => score + weights[token * 5 + Number(label)], 0),
        ),
      0,
    );
  const candidates = candidatesIn(weights, features, { from: 0, to: 4 }, 0);
  expect(candidates).toHaveLength(10);
  for (const { from, to, probability } of candidates) {
    const holding = paths.filter((path) => /^(?:4|12*3)$/.test(path.slice(from, to)));
    expect(probability).toBeCloseTo(mass(holding) / mass(paths), 10);
  }
});
