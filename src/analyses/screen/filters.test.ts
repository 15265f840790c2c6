import { describe, expect, test } from 'vitest';
import { toCategory } from '../../table/table.ts';
import { applyFilters, checkFilter, filtersFile, firings, readFilters } from './filters.ts';
import { guessMapping, templateFilters } from './trauma-template.ts';

const table = {
  rows: 5,
  columns: [
    { type: 'number', name: 'GCS', values: Float64Array.of(3, 8, 9, NaN, 7) },
    toCategory({ type: 'text', name: 'Tube', values: ['Yes', 'No', 'No', 'No', null] }),
    {
      type: 'date',
      name: 'Seen',
      values: Float64Array.of(Date.UTC(2020, 0, 1, 15), Date.UTC(2020, 0, 2), NaN, NaN, NaN),
    },
  ],
};
const filter = (...conditions) => ({
  name: 'Rule',
  conditions: conditions.map(([field, test, value]) => ({ field, test, value })),
});

describe('audit filters', () => {
  test.each([
    [['GCS', '<', 9], '11001'],
    [['GCS', '<=', '9'], '11101'],
    [['GCS', '>', ' 7,5 '], '01100'],
    [['GCS', '>=', 9], '00100'],
    [['gcs', '=', 8], '01000'],
    [['GCS', '!=', 8], '10101'],
    [['Tube', '=', 'no'], '01110'],
    [['Tube', '!=', 'Yes'], '01110'],
    [['Seen', '<=', '2020-01-01'], '10000'],
  ])('%j fires on %s, and never on a missing value', (condition, expected) => {
    expect(firings(table, filter(condition)).join('')).toBe(expected);
  });

  test('conditions must all hold, and any filter flags a case', () => {
    const filters = [filter(['GCS', '<', 9], ['Tube', '=', 'No']), filter(['GCS', '>=', 8])];
    const { flags, yields, together } = applyFilters(table, filters, Int32Array.of(1, 1, 1, 0, 0));
    expect(flags.join('')).toBe('01100');
    expect(yields).toEqual([
      { flagged: 1, found: 1, foundAlone: 0, unknown: 2 },
      { flagged: 2, found: 2, foundAlone: 1, unknown: 1 },
    ]);
    expect(together).toEqual({ flagged: 2, found: 2 });
  });

  test.each([
    [['GSC', '<', 9], /no column “GSC”/],
    [['GCS', '<', 'nine'], /Give a number/],
    [['GCS', '<', ''], /Give a number/],
    [['GCS', '<', '1,000'], /Write 1000 or 1.000/],
    [['Tube', '<', 1], /have no order/],
    [['Tube', '!=', 'Yse'], /No case has “Yse”/],
    [['Seen', '<', '2021-02-30'], /year-month-day/],
  ])('%j is refused', (condition, message) => {
    expect(() => checkFilter(table, filter(condition))).toThrow(message);
  });

  test('a file of rules reads back, and a faulty one is refused at its place', () => {
    const filters = [filter(['GCS', '<', 9])];
    expect(readFilters(filtersFile([{ id: 'x', ...filters[0] }]))).toEqual(filters);
    expect(() => readFilters('GCS < 9')).toThrow(/rules cannot be read/);
    expect(() => readFilters(JSON.stringify([...filters, filter(['GCS', '≈', 9])]))).toThrow(
      /Rule 2 has a missing or wrong “test”/,
    );
  });

  test('the template gives only the filters whose findings are all recorded', () => {
    const fields = [
      { name: 'ed_sbp_value', type: 'number', values: [] },
      { name: 'ISS', type: 'number', values: [] },
      { name: 'GCS', type: 'number', values: [] },
      { name: 'ICU', type: 'number', values: ['0', '1'] },
    ];
    expect(templateFilters(guessMapping(fields)).map(({ conditions }) => conditions)).toEqual([
      filter(['ed_sbp_value', '<', 90]).conditions,
      filter(['ISS', '>=', 15], ['ICU', '!=', '1']).conditions,
    ]);
  });
});
