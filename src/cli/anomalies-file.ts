import { withCodesAsLevels } from '../analyses/anomalies/ranking/field-readings.ts';
import { rankTable } from '../analyses/anomalies/ranking/rank-table.ts';
import type { Method, Review } from '../analyses/anomalies/ranking/types.ts';
import type { ReadOptions } from '../formats/read-table.ts';
import { Refusal } from '../refusal.ts';
import { cellAt, columnNamed, type Column } from '../table/table.ts';
import { quoted, wholeNumber } from '../wording.ts';
import { loadTable } from './load-table.ts';

export type Budget = { rows: number } | { share: number };

export interface AnomaliesOptions extends ReadOptions {
  fields: string;
  reviewed?: string;
  random?: string;
  method: Method;
  budget: Budget;
  seed: number;
}

/** Null for an empty cell. */
function answerAt(column: Column, row: number, meanings: string): boolean | null {
  const cell = String(cellAt(column, row) ?? '').trim();
  if (cell === '') return null;
  if (/^(1([.,]0+)?|true|yes|unusual)$/i.test(cell)) return true;
  if (/^(0([.,]0+)?|false|no|normal)$/i.test(cell)) return false;
  throw new Refusal(
    `Case ${wholeNumber(row + 1)} has ${quoted(cell)} in ${quoted(column.name)}. Write ${meanings}.`,
  );
}

function reviewsOf(rows: number, reviewed: Column, random?: Column): Review[] {
  const reviews: Review[] = [];
  for (let row = 0; row < rows; row++) {
    const isUnusual = answerAt(reviewed, row, '1 for unusual, 0 for normal, or nothing for unread');
    if (isUnusual === null) continue;
    const isRandom = !random || answerAt(random, row, '1 for drawn at random, or else 0');
    reviews.push({ row, isUnusual, chosen: isRandom ? 'random' : 'worklist' });
  }
  return reviews;
}

export async function anomaliesFile(path: string, options: AnomaliesOptions): Promise<void> {
  const { fields, method, budget, seed } = options;
  if (options.random !== undefined && options.reviewed === undefined)
    throw new Refusal('--random says how reviews were chosen. Add --reviewed COLUMN.');
  const table = await loadTable([path], options);
  const { rows } = table;
  const [reviewed, random] = [options.reviewed, options.random].map((name) =>
    name === undefined ? undefined : columnNamed(table, name),
  );
  const isAnswer = (column: Column) => column === reviewed || column === random;
  const names = fields.split(',').filter((name) => name.trim() !== '');
  const columns =
    fields === 'all'
      ? table.columns.filter((column) => !isAnswer(column))
      : [...new Set(names.map((name) => columnNamed(table, name)))];
  const answer = columns.find(isAnswer);
  if (answer)
    throw new Refusal(`${quoted(answer.name)} describes the reviews. Leave it out of --fields.`);
  if (columns.length === 0)
    throw new Refusal('There are no fields to compare. Name some columns with --fields.');

  const share = 'share' in budget ? budget.share : Math.min(1, budget.rows / rows);
  const reviews = reviewed ? reviewsOf(rows, reviewed, random) : [];
  const { nu, scorer, sentence, features, dropped, scores, threshold } = rankTable(
    { rows, columns: columns.map(withCodesAsLevels) },
    reviews,
    { method, budget: share },
    seed,
  );
  const alike = 'No field tells the rows apart, so none is flagged.';
  const result = {
    nu: nu.value,
    nuBasis: nu.basis,
    nuInterval: nu.interval,
    method: scorer.method,
    notes: [features.length > 0 ? sentence : alike, nu.sentence],
    features: features.map(({ name }) => name),
    dropped: dropped.map(({ name, reason }) => ({ name, reason })),
    scores: Array.from(scores),
    flagged: Array.from(scores, (score) => score > threshold),
  };
  process.stdout.write(`${JSON.stringify(result)}\n`);
}
