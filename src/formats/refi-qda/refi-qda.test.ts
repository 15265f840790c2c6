import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readRefiQda } from './read.ts';
import { writeRefiQda } from './write.ts';

const groups = [
  { name: 'Care & <safety>', definition: 'Two\r\nlines, "quoted" 😟', parent: '', phrases: [] },
  { name: 'Hoito', definition: '', parent: 'Care & <safety>', phrases: [] },
];

const piece = fc.constantFrom(
  'Fell',
  'päätös',
  'a\u0308',
  '😟',
  ' ',
  '  ',
  '\r\n',
  '\n',
  '\f',
  '<&">',
  '\ufeff',
);
const tagged = fc.array(piece, { minLength: 1, maxLength: 12 }).chain((pieces) => {
  const edge = fc.nat(pieces.length).map((count) => pieces.slice(0, count).join('').length);
  const tag = fc
    .record({
      start: edge,
      end: edge,
      group: fc.constantFrom('', 'Hoito', groups[0].name),
      rater: fc.constantFrom('A', 'Ö'),
    })
    .filter(({ start, end }) => start < end);
  const fields = fc.record(
    { Age: fc.integer().map((tenths) => tenths / 10), Decision: fc.constantFrom('=1+1', '0071') },
    { requiredKeys: [] },
  );
  return fc.record({
    text: fc.constant(pieces.join('')),
    tags: fc.array(tag, { maxLength: 4 }),
    fields,
  });
});

test('any project reads back as it was written', () => {
  fc.assert(
    fc.property(fc.array(tagged, { minLength: 1, maxLength: 3 }), (cases) => {
      const texts = cases.map((one, index) => ({ ...one, id: `00${index}` }));
      const bytes = writeRefiQda({ groups, texts }, 'Test', 1);
      expect(readRefiQda({ name: 'a.qdpx', bytes })).toEqual({ groups, texts, notes: [] });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('offsets are written in code points', () => {
  const texts = [
    { id: 1, text: '😟 felt unsafe on the ward', tags: [{ start: 8, end: 14, group: 'Hoito' }] },
  ];
  const xml = strFromU8(unzipSync(writeRefiQda({ groups, texts }, 'Test', 1))['project.qde']);
  expect(xml).toContain('name="unsafe" startPosition="7" endPosition="13"');
});

function foreign(origin, selection, more = '') {
  const xml = `<Project origin="${origin}"><CodeBook><Codes><Code guid="{AB}" name="Falls"/></Codes></CodeBook>
    <Variables><Variable guid="v" name="Age"/></Variables>
    <Cases><Case><VariableValue><VariableRef targetGUID="v"/><IntegerValue>71</IntegerValue></VariableValue><SourceRef targetGUID="S"/></Case></Cases>
    <Sources><TextSource guid="s" name="Claim 1" plainTextPath="internal://s.txt">
    <PlainTextSelection ${selection}><Coding><CodeRef targetGUID="ab"/></Coding></PlainTextSelection></TextSource>${more}</Sources></Project>`;
  const bytes = zipSync({
    'Study.qde': strToU8(xml),
    'Sources/s.txt': strToU8('\ufeff😟 Admitted.\r\nFell on ward.'),
  });
  return readRefiQda({ name: 'study.qdpx', bytes });
}

test.each([
  ['NVivo 12', 'name="" startPosition="14" endPosition="18"'],
  ['Another tool', 'startPosition="13" endPosition="17"'],
  ['A tool that counts CRLF once', 'name="Fell" startPosition="12" endPosition="16"'],
  ['A tool with titles', 'name="Quotation 7" startPosition="13" endPosition="17"'],
])('a selection from %s lands on its word', (origin, selection) => {
  const [{ text, tags, fields }] = foreign(origin, selection).texts;
  expect(tags.map(({ start, end, group }) => [text.slice(start, end), group])).toEqual([
    ['Fell', 'Falls'],
  ]);
  expect(fields).toEqual({ Age: 71 });
});

test('a selection that misses its quote, or the text, is refused by name', () => {
  expect(() => foreign('X', 'name="Fell" startPosition="2" endPosition="6"')).toThrow(
    /“Claim 1” in study.qdpx.*not on its words, “Fell”/,
  );
  expect(() => foreign('X', 'startPosition="20" endPosition="90"')).toThrow(/no part of its text/);
});

test('what has no place in a project is counted', () => {
  const { notes } = foreign('X', 'startPosition="13" endPosition="17"', '<AudioSource/>');
  expect(notes).toEqual(['Left out 1 source with no text, such as a picture or recording.']);
});

test('an archive with no project is refused', () => {
  expect(() => readRefiQda({ name: 'a.qdpx', bytes: zipSync({}) })).toThrow(
    /holds no REFI-QDA project/,
  );
});
