import { expect, test } from 'vitest';
import { workbookFile } from '../../formats/testing.ts';
import { offerDictionary } from './dictionary-sheets.ts';

test('a workbook offers its sheet with the most codes, and any other on request', async () => {
  const sheets = {
    Notes: [
      ['Edition', 'Year'],
      ['National', 'Latest'],
    ],
    Retired: [
      ['code', 'term'],
      ['F34.0', 'Mood swings'],
    ],
    Codes: [
      ['code', 'term'],
      ['F32.1', 'Moderate depression'],
      ['I10', 'Hypertension'],
    ],
  };
  const file = workbookFile(sheets);
  expect(await offerDictionary(file, {})).toMatchObject({
    codeCount: 2,
    sheets: { all: ['Notes', 'Retired', 'Codes'], chosen: 'Codes' },
  });
  expect((await offerDictionary(file, { sheet: 'Retired' })).dictionary.codes).toEqual(['F34.0']);
  await expect(offerDictionary(file, { sheet: 'Notes' })).rejects.toThrow('Notes');
});

test('ClaML is offered too, though no other import takes XML', async () => {
  const xml = `<?xml version="1.0"?><ClaML><Class code="I10" kind="category">
    <Rubric kind="preferred"><Label>Hypertension</Label></Rubric></Class></ClaML>`;
  const offered = await offerDictionary({ name: 'a.xml', bytes: Buffer.from(xml) }, {});
  expect(offered).toMatchObject({ format: 'claml', dictionary: { codes: ['I10'] } });
});
