import { expect, test } from 'vitest';
import { NearSpellings } from './near-spellings.ts';

const known = ['pneumonia', 'febrile', 'dysphagia', 'dysphasia'];
const spellings = new NearSpellings(known.map((form, id) => ({ id, form })));

test.each(['pnemonia', 'peumonia', 'pneumonnia', 'pnuemonia', 'pneumonai', 'pneumonie'])(
  '%s is pneumonia',
  (slip) => expect(spellings.meant(slip)).toBe(0),
);

test.each(['afebrile', 'dysphaia', 'pnemonie'])('%s is left alone', (word) =>
  expect(spellings.meant(word)).toBeUndefined(),
);
