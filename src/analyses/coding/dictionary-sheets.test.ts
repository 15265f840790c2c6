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
