import { zipSync } from 'fflate';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { cellAt } from '../table/table.ts';
import { LIMITS } from './limits.ts';
import { readTable } from './read-table.ts';
import { docxFile, pdfFile, textFile, workbookFile } from './testing.ts';

async function read(file, options = {}) {
  const notes = [];
  const { rows, columns } = await readTable(typeof file === 'string' ? textFile(file) : file, {
    ...options,
    onNote: (note) => notes.push(note),
  });
  return {
    names: columns.map(({ name }) => name),
    types: columns.map(({ type }) => type),
    rows: Array.from({ length: rows }, (_, row) => columns.map((column) => cellAt(column, row))),
    notes,
  };
}

const rowsOf = async (file, options) => (await read(file, options)).rows;
const columnFile = (cells, name = 'x') =>
  `key\t${name}\n${cells.map((cell, at) => `k${at}\t${cell}\n`).join('')}`;
const valuesOf = async (cells, options, name) =>
  (await rowsOf(columnFile(cells, name), options)).map((row) => row[1]);

describe('delimited text', () => {
  const clean = 'id,text,cost\n1,Lääkitys 5 €,2.5\n2,Fell,3\n3,Calm,4\n';
  const body = clean.slice(clean.indexOf('\n') + 1);
  const latin = Uint8Array.from(clean, (letter) => (letter === '€' ? 0x80 : letter.charCodeAt(0)));

  test.each([
    ['a byte-order mark', `\ufeff${clean}`],
    ['Windows-1252', { name: 'a.csv', bytes: latin }],
    [
      'UTF-16 with tabs',
      { name: 'a.txt', bytes: Buffer.from(`\ufeff${clean.replaceAll(',', '\t')}`, 'utf16le') },
    ],
    ['semicolons and decimal commas', clean.replaceAll(',', ';').replace('.', ',')],
    ['a separator line', `sep=|\r\n${clean.replaceAll(',', '|')}`],
    ['spaces after separators', clean.replaceAll(',', ', ')],
    ['mixed line ends', clean.replace('\n', '\r\n').replace('5\n', '5\r')],
    ['a title', `Claims, spring\n\n${clean}`],
    ['a padded title', `Claims,,\n,,\n${clean}`],
    ['export details', `Exported:,2020-01-01\nBy:,Registry\n\n${clean}`],
    ['names of column groups', `Case,,Sum\n${clean}`],
    ['a full row of group names', `Case,Words,Sum\n${clean}`],
    ['ids written as decimals', clean.replaceAll(/^\d/gm, '$&.0')],
    ['units', `id,text,cost\n,,(eur)\n${body}`],
    ['empty rows and columns', `${clean.replaceAll('\n', ',\n\n')},,,\n`],
    ['totals and a footnote', `${clean}Total,,9.5\n\nPrinted from the register\n`],
  ])('with %s reads as the clean file', async (_, file) => {
    expect(await read(file)).toMatchObject({
      names: ['id', 'text', 'cost'],
      rows: [
        [1, 'Lääkitys 5 €', 2.5],
        [2, 'Fell', 3],
        [3, 'Calm', 4],
      ],
    });
  });

  test('says which rows it left out', async () => {
    const { notes } = await read(`Claims\n\n${clean}Total,,9.5\n`);
    expect(notes).toEqual([
      expect.stringMatching(/row 1: “Claims”/),
      expect.stringMatching(/totals at row 7/),
    ]);
  });

  test('a cell that begins with a quotation merges no rows', async () => {
    expect(await rowsOf('id;text\n1;dose 2,5 mg\n2;"Calm" on arrival\n3;Fell')).toEqual([
      [1, 'dose 2,5 mg'],
      [2, '"Calm" on arrival'],
      [3, 'Fell'],
    ]);
  });

  test.each([
    ['one column of prose', 'text\nFell, and was hurt\nCalm, then not\nSlept', 3],
    ['one column of phrases with commas', 'phrase\nfell, hurt\ncalm, slept', 2],
    ['a first case that has only a word', 'age,w,h\nunknown,,\n4,5,6\n5,6,7', 3],
    ['labels given to few cases', 'id,text,label\n1,Fell\n2,Calm\n3,Low,A', 3],
    ['one column of decimal commas', 'cost\n1,5\n2,5\n', 2],
    ['an unnamed first column', ',text\na,Fell\nb,Calm\n', 2],
    ['years as names', 'ward,2015,2016\nA,3,4\nB,5,9\n', 2],
    ['no names', '1\tFell\n2\tCalm\n3\tSlept', 3],
    ['rows that leave out their last cells', 'a,b,c,d\n1,2\n3,4\n5,6,7,8', 3],
    ['a case that is called Total', 'id,text\na,Fell\nb,Calm\nTotal,Slept', 3],
  ])('loses no case of %s', async (_, text, count) => {
    expect(await rowsOf(text)).toHaveLength(count);
  });

  test.each([
    ['', /cases.csv is empty/],
    [' \n\n', /cases.csv is empty/],
    ['id,text\n1,Calm\n2,Fell, and was hurt\n3,Slept', /Row 3 .* 3 cells.*separator/],
    ['id,text,label\n1,Fell\non the ward,A\n2,Calm,B\n3,Slept,B', /Row 2 .*line break/],
    ['id,text\n1,Fell\n2,"Cut sh', /Row 3 .*never closes/],
    ['<html><table></table></html>', /HTML or XML/],
    ['\0\u0001'.repeat(40), /cannot be read as text/],
  ])('refuses %j', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test('any quoted texts come back exactly', async () => {
    const pieces = [
      '"',
      ',',
      ';',
      '\t',
      '\r\n',
      '\n',
      ' ',
      'a\u0308',
      '😟',
      '=1+1',
      '- fell',
      '<b>',
      'NA',
      '7',
    ];
    const text = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));
    const texts = fc.array(
      text.filter((value) => value.trim() !== ''),
      { minLength: 1 },
    );
    const property = fc.asyncProperty(
      texts,
      fc.constantFrom(',', ';', '\t'),
      async (values, mark) => {
        const lines = values.map((value, at) => `${at}${mark}"${value.replaceAll('"', '""')}"`);
        expect(await rowsOf([`id${mark}text`, ...lines].join('\r\n'))).toEqual([
          ...values.entries(),
        ]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('values', () => {
  test.each([
    [
      ['0071', '71'],
      ['0071', '71'],
    ],
    [
      ['12345678901234567890', '1'],
      ['12345678901234567890', '1'],
    ],
    [
      ['1 234,5', '−2', '(3)', '4-'],
      [1234.5, -2, -3, -4],
    ],
    [
      ['1,234.5', '1,234', '1e3'],
      [1234.5, 1234, 1000],
    ],
    [
      ['1.234,5', '1.234'],
      [1234.5, 1234],
    ],
    [
      ['5 mg', '2,5 mg', 'n/a', '#DIV/0!'],
      [5, 2.5, null, null],
    ],
    [
      ['5 mg', '2 g'],
      ['5 mg', '2 g'],
    ],
    [
      ['NA', 'FI', 'FI'],
      ['NA', 'FI', 'FI'],
    ],
    [
      ['3.2.21', '4.2.2021'],
      ['2021-02-03', '2021-02-04'],
    ],
    [
      ['03/04/2015', '13/04/2015'],
      ['2015-04-03', '2015-04-13'],
    ],
    [
      ['3/4/2015 2:30 PM', '4/13/2015'],
      ['2015-03-04T14:30:00', '2015-04-13'],
    ],
    [
      ['3. helmikuuta 2021', 'Feb 4th, 2021', '05-FEB-21'],
      ['2021-02-03', '2021-02-04', '2021-02-05'],
    ],
    [['2015-01-23T23:30:00-08:00'], ['2015-01-23T23:30:00']],
    [['2015-02-30'], ['2015-02-30']],
  ])('%j are %j', async (cells, expected) => {
    expect(await valuesOf(cells)).toEqual(expected);
  });

  test('numbers are dates only under the name of a date', async () => {
    expect(await valuesOf([42370, 20160102], {}, 'Claim date')).toEqual([
      '2016-01-01',
      '2016-01-02',
    ]);
    expect(await valuesOf([42370, 20160102], {}, 'cost')).toEqual([42370, 20160102]);
  });

  test('a count of days that need not be a spreadsheet’s stays a number', async () => {
    expect(await valuesOf([20089, 16436], {}, 'Claim date')).toEqual([20089, 16436]);
  });

  test('ids that are equal as numbers stay apart', async () => {
    expect(await valuesOf(['1.1', '1.10', '1E5'], {}, 'case_id')).toEqual(['1.1', '1.10', '1E5']);
  });

  test('so do codes', async () => {
    expect(await valuesOf(['250.00', '250.0'], {}, 'ICD9 code')).toEqual(['250.00', '250.0']);
  });

  test('spellings of one label are folded, with a note', async () => {
    const { rows, notes } = await read(columnFile(['Accepted', 'accepted ', 'ACCEPTED.']));
    expect(rows.map((row) => row[1])).toEqual(['Accepted', 'Accepted', 'Accepted']);
    expect(notes).toEqual([expect.stringMatching(/“accepted ”.* as “Accepted”/)]);
  });

  test('an ambiguous date is refused until the order is given', async () => {
    const cells = ['03/04/2015', '05/06/2015'];
    await expect(valuesOf(cells)).rejects.toThrow(/Column “x”.*row 2.*--date-order/);
    expect(await valuesOf(cells, { dateOrder: 'month-first' })).toEqual([
      '2015-03-04',
      '2015-05-06',
    ]);
  });

  test('an ambiguous number is settled by the user, the format or another column', async () => {
    await expect(valuesOf(['1,234'])).rejects.toThrow(/1234 or 1.234.*--decimal/);
    expect(await valuesOf(['1,234'], { decimal: 'comma' })).toEqual([1.234]);
    expect(await rowsOf('a,b\nx,1.234')).toEqual([['x', 1.234]]);
    expect(await rowsOf('a;b\n2,5;1.234')).toEqual([[2.5, 1234]]);
  });

  test('a word among numbers is kept and named, until it counts as missing', async () => {
    const cells = [1, 2, 'unknown', '999.0'];
    expect((await read(columnFile(cells))).notes[0]).toMatch(/“unknown” \(row 4\)/);
    const missing = [{ column: 'X', code: 'Unknown' }, { code: '999' }];
    expect(await valuesOf(cells, { missing })).toEqual([1, 2, null, null]);
  });

  test('a code for missing leaves ids alone', async () => {
    expect(await rowsOf('id,age\n999,999\n1,5', { missing: [{ code: '999' }] })).toEqual([
      [999, null],
      [1, 5],
    ]);
  });
});

describe('workbooks', () => {
  test.each([
    [42370, false, 'Europe/Helsinki'],
    [40908, true, 'Europe/Helsinki'],
    [42370, false, 'America/Los_Angeles'],
    [40908, true, 'America/Los_Angeles'],
  ])('serial %i (1904: %s) is 2016-01-01 in %s', async (serial, is1904, zone) => {
    vi.stubEnv('TZ', zone);
    const file = workbookFile({ A: [['when'], [`<c s="1"><v>${serial}</v></c>`]] }, { is1904 });
    expect(await rowsOf(file)).toEqual([['2016-01-01']]);
    vi.unstubAllEnvs();
  });

  test('keeps padded ids, merged cells and every character of a text', async () => {
    const rows = [
      ['id', 'text'],
      ['<c s="2"><v>71</v></c>', ' &#128543;_x000D_\r\n&amp;lt; '],
      [null, 'b'],
    ];
    expect(await rowsOf(workbookFile({ A: rows }, { merged: 'A2:A3' }))).toEqual([
      ['0071', ' 😟\r\n&lt; '],
      ['0071', 'b'],
    ]);
  });

  test('passes over a sheet of notes, and takes a choice', async () => {
    const file = workbookFile({
      About: [['Read this']],
      Old: [
        ['a', 'b'],
        [1, 2],
      ],
      New: [
        ['a', 'b'],
        [3, 4],
      ],
    });
    expect(await read(file)).toMatchObject({
      rows: [[1, 2]],
      notes: [expect.stringMatching(/“New”/)],
    });
    expect(await rowsOf(file, { sheet: 'new' })).toEqual([[3, 4]]);
    await expect(read(file, { sheet: 'None' })).rejects.toThrow(/“About”, “Old” and “New”/);
  });

  test('refuses one that is cut short', async () => {
    const { name, bytes } = workbookFile({ A: [['a']] });
    await expect(read({ name, bytes: bytes.slice(0, 300) })).rejects.toThrow(/damaged/);
  });
});

describe('JSON', () => {
  test.each([
    '{"id":"a","n":1}\n\n{"n":2,"id":"b"}\n',
    '[{"id":"a","n":1},\n{"id":"b","n":"2"}]',
    '{"count":2,"cases":[{"id":"a","n":1},{"id":"b","n":2}]}',
    '{"columns":["id","n"],"data":[["a",1],["b",2]]}',
    '{"id":{"0":"a","1":"b"},"n":{"0":1,"1":2}}',
    '{"a":{"n":1},"b":{"n":2}}',
  ])('reads %j', async (text) => {
    expect(await read(textFile(text, 'a.json'))).toMatchObject({
      names: ['id', 'n'],
      rows: [
        ['a', 1],
        ['b', 2],
      ],
    });
  });

  test('keeps long ids whole, and spreads nested keys', async () => {
    const text =
      '{"id":12345678901234567891,"text":"a: NaN,","meta":{"age":NaN}}\n{"meta":{"age":3}}';
    expect(await read(textFile(text, 'a.jsonl'))).toMatchObject({
      names: ['id', 'text', 'meta.age'],
      rows: [
        ['12345678901234567891', 'a: NaN,', null],
        [null, null, 3],
      ],
    });
  });
});

describe('documents', () => {
  test('each is a case, named by its file', async () => {
    const { rows, notes } = await read([
      textFile('Admitted.\r\nFell, twice.', '0071.txt'),
      docxFile('71.docx', ['Päätös\nviivästyi', 'Calm']),
      pdfFile('72.pdf', ['Wrong dose', '']),
    ]);
    expect(rows).toEqual([
      ['0071', 'Admitted.\r\nFell, twice.'],
      ['71', 'Päätös\nviivästyi\nCalm'],
      ['72', 'Wrong dose'],
    ]);
    expect(notes).toEqual(['72.pdf has 1 page with no text layer: 2.']);
  });

  test('a lone statement with commas is no table', async () => {
    const text = 'On admission, calm.\nLater, she fell.';
    expect(await rowsOf(textFile(text, 'a.txt'))).toEqual([['a', text]]);
  });

  test('a scan says that it has no text layer', async () => {
    await expect(read(pdfFile('scan.pdf', ['']))).rejects.toThrow(/scan.pdf has no text layer/);
  });
});

describe('limits', () => {
  test('a text of a million characters is whole, and one past the limit is refused', async () => {
    const file = (length) => `id,text\n1,"${'a,'.repeat(length / 2)}"\n`;
    expect((await rowsOf(file(1e6)))[0][1]).toHaveLength(1e6);
    await expect(read(file(LIMITS.textLength + 2))).rejects.toThrow(/Row 2 .*5,000,000 characters/);
  });

  test('too many bytes, rows or columns are refused', async () => {
    await expect(read({ name: 'a.csv', bytes: new Uint8Array(LIMITS.bytes + 1) })).rejects.toThrow(
      /limit is 500 MB/,
    );
    await expect(read(`a\n${'1\n'.repeat(LIMITS.rows + 1)}`)).rejects.toThrow(/2,000,000 rows/);
    await expect(read('a,'.repeat(LIMITS.columns + 1))).rejects.toThrow(/16,384 columns/);
  });

  test('an archive that would expand too far is refused unexpanded', async () => {
    const bytes = Buffer.from(zipSync({ 'a.xml': new Uint8Array(2 ** 20) }, { level: 0 }));
    bytes.writeUInt32LE(2 ** 30, bytes.lastIndexOf('PK\u0001\u0002') + 24);
    await expect(read({ name: 'a.xlsx', bytes })).rejects.toThrow(
      /Unpacked, a.xlsx comes to 1,024 MB/,
    );
  });
});
