/** Tables and reviews for tests and benchmarks. */
import { columnOf, type DenseMatrix } from '../../../math/matrix.ts';
import { seededRandom, shuffle } from '../../../math/random.ts';
import { range } from '../../../math/vectors.ts';
import type { Table } from '../../../table/table.ts';
import { drawOrder, fillQueue, isRandomPlace, orderByScore, randomSample } from '../queue.ts';
import { fitBaseline } from './baseline.ts';
import { encodeRows } from './features.ts';
import { learn } from './learn.ts';
import { prepare } from './prepare.ts';
import { encodeReviews } from './rank-table.ts';
import { scoreRows } from './scorer.ts';
import { DEFAULT_SETTINGS, type Review } from './types.ts';

export interface KnownTable {
  table: Table;
  /** 1 for each unusual row. */
  truth: Int32Array;
}

export function tableOf(matrix: DenseMatrix): Table {
  const columns = Array.from(range(matrix.columns), (column) => ({
    type: 'number' as const,
    name: `x${column}`,
    values: columnOf(matrix, column),
  }));
  return { rows: matrix.rows, columns };
}

/** So many of each class, drawn at random within it. */
export function randomReviews(
  truth: Int32Array,
  normal: number,
  unusual: number,
  seed: number,
): Review[] {
  const rows = shuffle([...truth.keys()], seededRandom(seed));
  return [normal, unusual].flatMap((count, label) =>
    rows
      .filter((row) => truth[row] === label)
      .slice(0, count)
      .map((row) => ({ row, isUnusual: label === 1, chosen: 'random' as const })),
  );
}

/** A reader who follows the page's worklist, which is ranked again after every 25 marks. */
export function* followWorklist({ table, truth }: KnownTable, seed: number) {
  const prepared = prepare(table, seed);
  const baseline = fitBaseline(prepared);
  const features = encodeRows(prepared.features, table, range(table.rows));
  const combined = scoreRows(baseline.scorer, features);
  const draws = drawOrder(table.rows, seed);
  const marks = new Map<number, { chosen: string }>();
  for (let scores = combined; marks.size < table.rows;) {
    fillQueue(new Int32Array(), marks.keys(), orderByScore(scores), draws)
      .subarray(0, 25)
      .forEach((row, place) =>
        marks.set(row, { chosen: isRandomPlace(place) ? 'random' : 'ranked' }),
      );
    const sample = randomSample(draws, marks);
    const reviews = [...marks.keys()].map((row): Review => {
      return { row, isUnusual: truth[row] === 1, chosen: sample.has(row) ? 'random' : 'worklist' };
    });
    const reviewed = encodeReviews(prepared.features, table, reviews);
    const { nu, scorer } = learn(baseline, reviewed, DEFAULT_SETTINGS);
    scores = scoreRows(scorer, features, combined);
    yield { read: marks.size, nu, scores, combined };
  }
}
