import { describe, expect, test } from 'vitest';
import { textFile } from '../testing.ts';
import { readDictionary } from './read-dictionary.ts';

const read = (text, name = 'terms.csv', options = {}) =>
  readDictionary(textFile(text, name), options);
const entriesOf = ({ dictionary: { codes, terms } }) =>
  codes.map((code, at) => `${code} ${terms[at]}`);
const TWO = ['F32.1 Moderate depression', 'I10 Hypertension'];

describe('a table', () => {
  test.each([
    ['code,term\nF32.1,Moderate depression\nI10,Hypertension'],
    ['f321†;Moderate depression\ni10*;Hypertension'],
    ['Edition of 2024\n\nTerm\tICD10\nModerate depression\tF32.1\nHypertension\tI10'],
    [
      'nr,parent,koodi,nimi,chapter\n1,F32,F32.1,Moderate depression,Mental\n2,I10-I15,I10,Hypertension,Heart',
    ],
    [
      'code,title,excludes\nF32.1,Moderate depression,Grief reaction\nI10,Hypertension,In pregnancy',
    ],
    ['F321    Moderate depression\nI10     Hypertension'],
    ['[{"code":"F32.1","term":"Moderate depression"},{"code":"I10","term":"Hypertension"}]'],
  ])('is read from %j', async (text) => expect(entriesOf(await read(text))).toEqual(TWO));

  test('may give a code several terms, in rows or in a column of synonyms', async () => {
    const file = await read(
      'code,title,synonyms\nI10,Hypertension,High pressure; HT\nI10,Raised pressure,',
    );
    expect(file.dictionary.terms).toEqual([
      'Hypertension',
      'High pressure',
      'HT',
      'Raised pressure',
    ]);
    expect(file.codeCount).toBe(1);
  });

  test('takes the columns that are named', async () => {
    const text = 'code,english,latin\nI10,Hypertension,Hypertonia';
    expect(entriesOf(await read(text, 'a.csv', { termColumns: ['Latin'] }))).toEqual([
      'I10 Hypertonia',
    ]);
    await expect(read(text, 'a.csv', { codeColumn: 'icd' })).rejects.toThrow('has no column “icd”');
  });

  test('gives an account of repeated and malformed codes', async () => {
    const rows = [
      'code,term',
      'I10,Hypertension',
      'i10,hypertension',
      '401.9,Old code',
      'I10-I15,Block',
      'I11,',
      ',Stray',
    ];
    const file = await read(rows.join('\n'));
    expect(entriesOf(file)).toEqual(['I10 Hypertension']);
    expect(file.notes).toEqual([
      'Left out 1 entry that only repeats an earlier code and term: “i10” in row 3.',
      'Left out 1 entry whose code is not an ICD-10 code: “401.9” in row 4.',
      'Left out 1 entry for a range of codes: “I10-I15” in row 5.',
      'Left out 1 entry with no term: “I11” in row 6.',
      'Left out 1 entry with no code: “Stray” in row 7.',
    ]);
  });

  test.each([
    ['code,term\n401.9,Hypertension', 'no column of ICD-10 codes'],
    ['code,count\nI10,4', 'no column of terms'],
    ['', 'is empty'],
  ])('%j is refused', (text, message) => expect(read(text)).rejects.toThrow(message));
});

test('the order file gives its full titles', async () => {
  const line = (number, code, short, full) =>
    `0000${number} ${code.padEnd(7)} 1 ${short.padEnd(60)} ${full}`;
  const text = [
    line(1, 'F321', 'Mod depr', 'Moderate depression'),
    line(2, 'I10', 'HT', 'Hypertension'),
    'cut sho',
  ];
  const file = await read(text.join('\r\n'), 'order.txt');
  expect([file.format, entriesOf(file)]).toEqual(['order-file', TWO]);
  expect(file.notes[0]).toContain('“cut sho” on line 3');
});

describe('ClaML', () => {
  const rubric = (kind, label) =>
    `<Rubric kind="${kind}"><Label xml:lang="en">${label}</Label></Rubric>`;
  const ending = (modifier, code, title) =>
    `<ModifierClass modifier="${modifier}" code="${code}"><SuperClass code="${modifier}"/>${rubric('preferred', title)}</ModifierClass>`;
  const category = (code, title, inside = '') =>
    `<Class code="${code}" kind="category">${inside}${rubric('preferred', title)}</Class>`;
  const claml = (...parts) =>
    `<?xml version="1.0"?>\n<!DOCTYPE ClaML SYSTEM "ClaML.dtd">\n<ClaML version="2.0.0">${parts.join('\n')}</ClaML>`;

  test('gives preferred and inclusion terms, and never exclusions', async () => {
    const xml = claml(
      `<Class code="F30-F39" kind="block">${rubric('preferred', 'Mood')}</Class>`,
      category(
        'F32',
        'Low mood &amp; gloom <Reference class="in brackets">G01</Reference>',
        rubric('exclusion', 'Grief') +
          rubric('note', 'Use with care') +
          rubric(
            'inclusion',
            '<Fragment type="list">Episode of:</Fragment><Fragment type="list">sadness</Fragment>',
          ) +
          rubric(
            'inclusion',
            'Depression:<List><ListItem>reactive</ListItem><ListItem>mild</ListItem></List>',
          ),
      ),
    );
    const file = await read(xml, 'icd.xml');
    expect(file.dictionary.terms).toEqual([
      'Low mood & gloom',
      'Episode of sadness',
      'Depression reactive',
      'Depression mild',
    ]);
    expect(file.notes).toEqual([]);
  });

  test('applies modifiers: inherited, restricted, excluded and in turn', async () => {
    const under = '<SuperClass code="E10-E14"/>';
    const xml = claml(
      ending('four', '.0', 'with coma'),
      ending('four', '.9', 'plain'),
      ending('five', '1', 'unstable'),
      '<Class code="E10-E14" kind="block"><ModifiedBy code="four"/></Class>',
      category('E10', 'Type 1', under),
      category(
        'E11',
        'Type 2',
        `${under}<ModifiedBy code="four" all="false"><ValidModifierClass code=".0"/></ModifiedBy><ModifiedBy code="five"/>`,
      ),
      category('E12', 'Other', `${under}<ExcludeModifier code="four"/>`),
    );
    expect(entriesOf(await read(xml, 'icd.txt'))).toEqual([
      'E10 Type 1',
      'E10.0 Type 1, with coma',
      'E10.9 Type 1, plain',
      'E11 Type 2',
      'E11.0 Type 2, with coma',
      'E11.01 Type 2, with coma, unstable',
      'E12 Other',
    ]);
  });

  test.each([
    [claml(category('I10', 'Hypertension')).slice(0, -8), 'may be cut short'],
    ['<?xml version="1.0"?><tabular/>', 'not ClaML'],
    [claml(), 'no usable code'],
  ])('%j is refused', (xml, message) => expect(read(xml, 'icd.xml')).rejects.toThrow(message));
});
