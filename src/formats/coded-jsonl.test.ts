import { expect, test } from 'vitest';
import { readCodedJsonl, readTextsToCode } from './coded-jsonl.ts';
import { textFile } from './testing.ts';

const fileOf = (...records) =>
  textFile(records.map((record) => JSON.stringify(record)).join('\n'), 'coded.jsonl');

test('codes take one form, and spans turn from code points into units', () => {
  const file = fileOf(
    { id: 'a', text: '😀 fever', codes: ['r509', 'R50.9'], label: [[2, 7, 'r50.9']] },
    { text: 'gout', label: [[0, 4, 'M10']] },
    { ID: 7, Text: 'both', Codes: 'I10; E11' },
    { text: 'well', codes: [] },
  );
  expect(readCodedJsonl(file)).toEqual({
    cases: [
      { id: 'a', text: '😀 fever', codes: ['R50.9'], spans: [{ start: 3, end: 8, code: 'R50.9' }] },
      { id: 2, text: 'gout', codes: ['M10'], spans: [{ start: 0, end: 4, code: 'M10' }] },
      { id: 7, text: 'both', codes: ['I10', 'E11'], spans: [] },
      { id: 4, text: 'well', codes: [], spans: [] },
    ],
    notes: [],
  });
});

test('a faulty span, code or case costs only itself, and is accounted for', () => {
  const file = fileOf(
    {
      text: 'gout',
      codes: ['M10', '274.9'],
      label: [
        [4, 0, 'M10'],
        [0, 4, 'I10'],
      ],
    },
    { text: 'unread' },
  );
  const { cases, notes } = readCodedJsonl(file);
  expect(cases).toEqual([{ id: 1, text: 'gout', codes: ['M10'], spans: [] }]);
  expect(notes).toEqual([
    'Left out 1 code not in the form of ICD-10: “274.9” at line 1.',
    'Kept the code but not the words of 1 span that cannot be placed in the text: “[4,0,"M10"]” at line 1.',
    'Left out 1 span whose code is not in the case’s "codes": “[0,4,"I10"]” at line 1.',
    'Left out 1 case with no "codes", as not yet coded: line 2.',
  ]);
});

test('a text to code may be empty, but not absent', () => {
  const empty = { id: 1, text: null, label: [[9, 0, 'x']] };
  expect(readTextsToCode(fileOf(empty))).toEqual([{ id: 1, text: '' }]);
  expect(() => readTextsToCode(fileOf(empty, { id: 2 }))).toThrow(
    'Line 2 of coded.jsonl has no "text"',
  );
});
