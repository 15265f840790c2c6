import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTaggedJsonl, writeTaggedJsonl } from './tagged-jsonl.ts';

const read = (text) => readTaggedJsonl({ name: 'a.jsonl', bytes: new TextEncoder().encode(text) });

test('counts code points in the file and UTF-16 units inside', () => {
  const line = '{"id":1,"text":"😟 felt unsafe on the ward","label":[[7,13,"Fear"]]}\n';
  const texts = read(line);
  expect(texts[0].tags).toEqual([{ start: 8, end: 14, group: 'Fear' }]);
  expect(writeTaggedJsonl(texts)).toBe(line);
});

test('reads the entities of a project with relations', () => {
  const [{ tags }] = read(
    '{"text":"Admitted.\\r\\nFell","entities":[{"start_offset":11,"end_offset":15,"label":"Fall"}]}',
  );
  expect(tags).toEqual([{ start: 11, end: 15, group: 'Fall' }]);
});

test.each([
  ['{"text":"a"}\n{"text":"😟","label":[[0,2,"A"]]}', /Line 2 of a.jsonl.*1 character/],
  ['{"text":"abc","label":[["0",2,"A"]]}', /Write it as/],
  ['{"id":1}', /no "text"/],
  ['{"text":"a"}\n\n{"text":', /Line 3 of a.jsonl is not valid JSON/],
])('refuses %s', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('any tagged texts survive writing and reading', () => {
  const piece = fc.string({ unit: 'binary', minLength: 1 });
  const tagged = fc.tuple(fc.string(), piece, piece, piece).map(([id, before, phrase, after]) => ({
    id,
    text: before + phrase + after,
    tags: [{ start: before.length, end: before.length + phrase.length, group: 'Ä' }],
    fields: {},
  }));
  fc.assert(
    fc.property(fc.array(tagged, { minLength: 1 }), (texts) => {
      expect(read(writeTaggedJsonl(texts))).toEqual(texts);
    }),
    { seed: 1 },
  );
});
