/** Four public tables in which the unusual rows are known. */
import { readFileSync } from 'node:fs';
import { fitBaseline } from '../../src/analyses/anomalies/ranking/baseline.ts';
import { learn } from '../../src/analyses/anomalies/ranking/learn.ts';
import { aucOf } from '../../src/analyses/anomalies/ranking/nu.ts';
import { prepare } from '../../src/analyses/anomalies/ranking/prepare.ts';
import { encodeReviews, rankTable } from '../../src/analyses/anomalies/ranking/rank-table.ts';
import { randomReviews, type KnownTable } from '../../src/analyses/anomalies/ranking/testing.ts';
import { DEFAULT_SETTINGS, type Method } from '../../src/analyses/anomalies/ranking/types.ts';
import { readTable } from '../../src/formats/read-table.ts';
import { mean, range } from '../../src/math/vectors.ts';
import { cellAt, columnNamed } from '../../src/table/table.ts';
import { dataFile } from '../support/programs.ts';

export const TABLES = ['mammography', 'annthyroid', 'cardio', 'breastw'];

export const pathOf = (name: string) => dataFile(`anomalies/${name}.csv`);

export async function loadKnown(name: string): Promise<KnownTable> {
  const whole = await readTable({ name: pathOf(name), bytes: readFileSync(pathOf(name)) });
  const answers = columnNamed(whole, 'anomaly');
  return {
    table: { ...whole, columns: whole.columns.filter((column) => column !== answers) },
    truth: range(whole.rows).map((row) => Number(cellAt(answers, row))),
  };
}

/** With no reviews, and the true share as the budget. The mean of three seeds. */
export function unreviewedAuc({ table, truth }: KnownTable, method: Method): number {
  const settings = { method, budget: mean(truth) };
  return mean([1, 2, 3].map((seed) => aucOf(truth, rankTable(table, [], settings, seed).scores)));
}

/** ν from each of several draws of 120 normal and 40 unusual rows. */
export function estimatesOfNu({ table, truth }: KnownTable, draws: number): number[] {
  const prepared = prepare(table, 1);
  const baseline = fitBaseline(prepared);
  return Array.from({ length: draws }, (_, seed) => {
    const reviewed = encodeReviews(prepared.features, table, randomReviews(truth, 120, 40, seed));
    return learn(baseline, reviewed, { ...DEFAULT_SETTINGS, method: 'combined' }).nu.value;
  });
}
