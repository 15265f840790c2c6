import { describe, expect, it } from 'vitest';
import { fromRows, toSparse } from './matrix.ts';
import { seededRandom } from './random.ts';
import { rowSearch } from './row-search.ts';
import { signedColumns } from './signature-search.ts';

const random = seededRandom(5);
const indicator = (column: number) =>
  random.float() < 0.5 / (1 + column / 8) ? (column % 3 ? 2 : -3) : 0;

const KINDS = {
  'few categories': { columns: 7, isSigned: true, cell: indicator },
  'more categories than bits, and a measurement': {
    columns: 75,
    isSigned: true,
    cell: (column: number) => (column === 3 ? random.float() * 4 : indicator(column)),
  },
  measurements: { columns: 6, isSigned: false, cell: () => random.float() - 0.5 },
};

describe.each(Object.entries(KINDS))('among rows of %s', (_, { columns, isSigned, cell }) => {
  const draw = (length: number) =>
    Array.from({ length }, () => Array.from({ length: columns }, (__, column) => cell(column)));
  // The last query's values are smaller than any row's, so its bounds must be too.
  const queries = [...draw(20), draw(1)[0].map((value) => value * 0.9)];
  const rows = draw(500);
  const [asked, searched] = [queries, rows].map((table) => toSparse(fromRows(table)));
  const distancesOf = (query: number[]) =>
    rows.map((row) => row.reduce((total, value, at) => total + (value - query[at]) ** 2, 0));

  it('visits just the rows within a limit, with their distances', () => {
    expect(signedColumns(asked, searched) !== null).toBe(isSigned);
    const search = rowSearch(asked, searched);
    queries.forEach((query, index) => {
      const distances = distancesOf(query);
      const limit = distances.toSorted((a, b) => a - b)[25] + 1e-7;
      const visited: number[] = [];
      search(index, limit, (row, distance) => {
        expect(distance).toBeCloseTo(distances[row], 9);
        visited.push(row);
        return limit;
      });
      expect(visited.sort((a, b) => a - b)).toEqual(
        [...rows.keys()].filter((row) => distances[row] < limit),
      );
    });
  });

  it('ends at the nearest row when each visit lowers the limit', () => {
    const search = rowSearch(asked, searched);
    queries.forEach((query, index) => {
      let least = Infinity;
      search(index, least, (__, distance) => (least = distance));
      expect(least).toBeCloseTo(Math.min(...distancesOf(query)), 9);
    });
  });
});
