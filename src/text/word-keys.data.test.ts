import { expect, test } from 'vitest';
import { scoreFinnishPairs } from '../../bench/suggest/finnish-pairs.ts';
import { wordKeysFor } from './word-keys.ts';

test('Finnish forms of one lemma find each other', () => {
  const { precision, recall } = scoreFinnishPairs(wordKeysFor('fi'));
  expect(recall).toBeGreaterThanOrEqual(0.85);
  expect(precision).toBeGreaterThanOrEqual(0.95);
});
