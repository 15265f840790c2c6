import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnOfCells } from './from-records.ts';
import {
  groupRows,
  groupSizes,
  groupTotals,
  groupVarieties,
  matchByYear,
  stackColumns,
} from './join.ts';
import { cellAt } from './table.ts';

test('summaries agree with filtering each group', () => {
  const row = fc.tuple(fc.integer({ min: -1, max: 3 }), fc.option(fc.integer({ min: -3, max: 3 })));
  const property = fc.property(fc.array(row), (rows) => {
    const grouping = { count: 4, groupOf: Int32Array.from(rows, ([group]) => group) };
    const column = columnOfCells(
      'x',
      rows.map(([, value]) => value),
    );
    const grouped = groupRows(grouping);
    const { sums, means } = groupTotals(grouping, column);
    for (let group = 0; group < 4; group++) {
      const own = rows.filter(([other]) => other === group).map(([, value]) => value);
      const known = own.filter((value) => value !== null);
      const total = known.reduce((sum, value) => sum + value, 0);
      expect(groupSizes(grouped)[group]).toBe(own.length);
      expect([sums[group], means[group]]).toEqual([total, total / known.length]);
      expect(groupVarieties(grouped, column)[group]).toBe(new Set(known).size);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a row is matched to the nearest year, and the last of a repeated year', () => {
  const grouped = groupRows({ count: 2, groupOf: Int32Array.of(0, 0, 0) });
  const given = Float64Array.of(2010, 2008, 2008);
  const wanted = Float64Array.of(2008, 2009, 2015, NaN, 2008, 2008);
  expect(matchByYear(Int32Array.of(0, 0, 0, 0, 1, -1), grouped, { given, wanted })).toEqual({
    rowOf: Int32Array.of(2, 2, 0, 0, -1, -1),
    repeats: 1,
    otherYear: 2,
  });
});

test('stacked columns are missing where a table lacks them, and text where types differ', () => {
  const part = (cells) => ({ rows: cells.length, column: columnOfCells('x', cells) });
  const cellsOf = (parts) => [0, 1, 2].map((row) => cellAt(stackColumns('x', parts), row));
  expect(cellsOf([part([1, 2]), { rows: 1 }])).toEqual([1, 2, null]);
  expect(cellsOf([part([71]), { rows: 1 }, part(['A'])])).toEqual(['71', null, 'A']);
});
