import { range } from '../../../math/vectors.ts';
import { fitBaseline } from './baseline.ts';
import { encodeRows, type Feature, type Fields } from './features.ts';
import { thresholdOf } from './flags.ts';
import { learn } from './learn.ts';
import { prepare } from './prepare.ts';
import { scoreRows } from './scorer.ts';
import type { RankingSettings, Review, Reviewed } from './types.ts';

const BLOCK_CELLS = 500_000;

/** The rows of a table, in blocks whose features take about 4 MB. */
export function blocksOf(rows: number, features: readonly Feature[]): Int32Array[] {
  const size = Math.ceil(BLOCK_CELLS / Math.max(20, features.length));
  const all = range(rows);
  return Array.from({ length: Math.ceil(rows / size) }, (_, block) =>
    all.slice(block * size, (block + 1) * size),
  );
}

export function encodeReviews(features: Feature[], table: Fields, reviews: Review[]): Reviewed {
  const rows = Int32Array.from(reviews, ({ row }) => row);
  return { reviews, features: encodeRows(features, table, rows) };
}

/** Every step on one thread. */
export function rankTable(
  table: Fields,
  reviews: Review[],
  settings: RankingSettings,
  seed: number,
  prepared = prepare(table, seed),
) {
  const { features, dropped } = prepared;
  const ranking = learn(fitBaseline(prepared), encodeReviews(features, table, reviews), settings);
  const scores = new Float64Array(table.rows);
  for (const rows of blocksOf(table.rows, features))
    scores.set(scoreRows(ranking.scorer, encodeRows(features, table, rows)), rows[0]);
  const threshold = thresholdOf(scores, ranking.nu.value);
  return { ...ranking, features, dropped, scores, threshold };
}
