import { expect, test } from 'vitest';
import { openSuggestedGroups } from './suggested-groups.ts';

const texts = [
  'He slipped today.',
  'An overdose today.',
  'She slipped and took two overdoses; insomnia.',
];
const groups = { ids: ['f', 'd'], names: ['Fall', 'Drug'] };
const trainingTags = [[{ start: 3, end: 10, group: 0 }], [{ start: 3, end: 11, group: 1 }]];
const TRAINING = Int32Array.of(0, 1);

const open = (heldOutTags, without = []) =>
  openSuggestedGroups(
    { language: 'en', texts, groups, tags: [...trainingTags, heldOutTags] },
    { kind: 'suggested-groups', without },
  );

test('held-out tags reach neither the fitted value nor the counts', () => {
  const featuriser = open([{ start: 36, end: 44, group: 1 }]);
  const fitted = featuriser.fit(TRAINING);
  const blind = open([]).fit(TRAINING).tagger;
  expect(fitted.tagger.wordings).toEqual(blind.wordings);
  expect(fitted.tagger.groups).toEqual(blind.groups);
  expect(
    fitted.tagger.sequence.weights.every((weight, slot) => weight === blind.sequence.weights[slot]),
  ).toBe(true);
  expect([...featuriser.transform(fitted, Int32Array.of(2)).values]).toEqual([1, 1]);
  expect(featuriser.fit(Int32Array.of(0, 1, 2)).tagger.wordings).toHaveLength(3);
});

test('a kept model counts groups in cases that have only text', () => {
  const fitted = structuredClone(open([], ['f']).fit(TRAINING));
  const later = openSuggestedGroups(
    { language: 'en', texts: ['Overdose, slipped, overdose.'] },
    { kind: 'suggested-groups' },
  );
  expect(later.names(fitted)).toEqual(['Drug (suggested)']);
  expect([...later.transform(fitted, Int32Array.of(0)).values]).toEqual([2]);
});

test('cases with no text or no grouped tags are refused', () => {
  expect(() => openSuggestedGroups({ language: 'en' }, { kind: 'suggested-groups' })).toThrow(
    /no text/,
  );
  expect(() => open([]).fit(Int32Array.of(2))).toThrow(/grouped phrases/);
});
