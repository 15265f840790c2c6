import { expect, test } from 'vitest';
import { countActions, KEYS, replay } from '../../../bench/suggest/replay.ts';
import { scoreSpans, taggedDocuments } from '../../../bench/suggest/span-scores.ts';
import { trainTagger } from './tagger.ts';

const train = taggedDocuments('disease-phrases/train.jsonl');
const dev = taggedDocuments('disease-phrases/dev.jsonl');

test.each([
  [50, 0.68],
  [train.length, 0.81],
])('after %i documents exact-span F1 reaches %f', (documents, target) => {
  const tagger = trainTagger('en', train.slice(0, documents));
  expect(scoreSpans(dev, (text) => tagger.suggest({ text })).spans).toBeGreaterThanOrEqual(target);
});

test('suggestions halve the keys and clicks of tagging 200 documents', () => {
  const { aided, unaided } = countActions(replay(train.slice(0, 200), 'en'), KEYS);
  expect(aided).toBeLessThanOrEqual(unaided / 2);
});
