/** Unusual claims: speed beside scikit-learn in processor time on one thread, growth with rows, and quality. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { aucOf } from '../../src/analyses/anomalies/ranking/nu.ts';
import { rankTable } from '../../src/analyses/anomalies/ranking/rank-table.ts';
import { followWorklist, tableOf } from '../../src/analyses/anomalies/ranking/testing.ts';
import { DEFAULT_SETTINGS } from '../../src/analyses/anomalies/ranking/types.ts';
import { takeRows } from '../../src/math/matrix.ts';
import { mean, range } from '../../src/math/vectors.ts';
import { fitIsolationForest, isolationScores } from '../../src/ml/outliers/isolation-forest.ts';
import { fitOneClassSvm, svmScores } from '../../src/ml/outliers/one-class-svm.ts';
import { generatedRows } from '../../src/ml/outliers/testing.ts';
import {
  estimatesOfNu,
  loadKnown,
  pathOf,
  TABLES,
  unreviewedAuc,
} from '../anomalies/public-tables.ts';
import { peer } from '../support/programs.ts';
import { printTable } from '../support/report.ts';

const ROWS = 20_000;
const SHAPES = [
  ['normal', 6],
  ['clusters', 30],
  ['clusters', 100],
] as const;

/** The least processor time of some repeats, and what the work gave. */
function timed<Result>(repeats: number, work: () => Result): { seconds: number; result: Result } {
  return Array.from({ length: repeats }, () => {
    const start = process.cpuUsage();
    const result = work();
    const { user, system } = process.cpuUsage(start);
    return { seconds: (user + system) / 1e6, result };
  }).reduce((best, run) => (run.seconds < best.seconds ? run : best));
}

const beside = (ours: number, theirs: number) => ({
  'Claimbench (s)': ours,
  'scikit-learn (s)': theirs,
  'times as fast': theirs / ours,
});

function speed(path: string): void {
  const [svms, forests] = [[], []] as Record<string, string | number>[][];
  for (const [shape, columns] of SHAPES) {
    const data = generatedRows(shape, ROWS, columns);
    writeFileSync(path, data.values);
    const theirs = (task: string, ...settings: number[]) =>
      peer<{ seconds: number; scores: number[] }>('anomalies.py', [
        task,
        path,
        ...[columns, ...settings].map(String),
      ]);
    for (const nu of [0.01, 0.1, 0.5]) {
      const repeats = nu < 0.1 ? 4 : 1;
      const { seconds, result } = timed(repeats, () => fitOneClassSvm(data, nu));
      const sklearn = theirs('svm', repeats, nu);
      const scores = svmScores(result, takeRows(data, range(sklearn.scores.length)));
      const gap = Math.max(...scores.map((score, row) => Math.abs(score - sklearn.scores[row])));
      svms.push({
        shape,
        columns,
        ν: nu,
        ...beside(seconds, sklearn.seconds),
        'largest difference': gap,
      });
    }
    const { seconds } = timed(4, () => isolationScores(fitIsolationForest(data, 100, 1), data));
    forests.push({ shape, columns, ...beside(seconds, theirs('forest', 4).seconds) });
  }
  printTable('Fitting a one-class SVM to 20,000 rows', svms);
  printTable('Fitting an isolation forest and scoring 20,000 rows', forests);
}

function growth(): void {
  const results = [100_000, 1_000_000].map((rows) => {
    const table = tableOf(generatedRows('clusters', rows, 20));
    const { seconds } = timed(1, () => rankTable(table, [], DEFAULT_SETTINGS, 1));
    return { rows, seconds, 'µs a row': (1e6 * seconds) / rows };
  });
  printTable('The default ranking of 20 columns, from table to flags', results);
}

async function quality(): Promise<void> {
  const [aucs, shares] = [[], []] as Record<string, string | number>[][];
  for (const table of TABLES) {
    const known = await loadKnown(table);
    const sklearn = peer<{ forest: number; svm: number }>('anomalies.py', [
      'quality',
      pathOf(table),
    ]);
    aucs.push({
      table,
      default: unreviewedAuc(known, 'auto'),
      'isolation forest': unreviewedAuc(known, 'isolation-forest'),
      'scikit-learn’s forest': sklearn.forest,
      'one-class SVM': unreviewedAuc(known, 'kde-ocsvm'),
      'scikit-learn’s SVM': sklearn.svm,
    });
    const [truth, estimates] = [mean(known.truth), estimatesOfNu(known, 20)];
    shares.push({
      table,
      'true ν': truth,
      'mean estimate': mean(estimates),
      'mean absolute error': mean(estimates.map((nu) => Math.abs(nu - truth))),
      allowed: Math.max(0.015, truth / 4),
    });
  }
  const means = Object.keys(aucs[0])
    .slice(1)
    .map((name) => [name, mean(aucs.map((row) => Number(row[name])))] as const);
  printTable('AUC with no reviews', [...aucs, { table: 'mean', ...Object.fromEntries(means) }]);
  printTable('ν from 120 normal and 40 unusual reviews, 20 draws', shares);
}

/** Four of five reviews come from the top of the ranking, as on the page. */
async function worklist(): Promise<void> {
  const results = [];
  for (const table of TABLES) {
    const known = await loadKnown(table);
    const truth = mean(known.truth);
    const steps = [1, 2, 3, 4, 5].flatMap((seed) => {
      const reader = followWorklist(known, seed);
      return Array.from({ length: 8 }, () => reader.next().value!);
    });
    for (const marks of [50, 100, 200]) {
      const some = steps.filter(({ read }) => read === marks);
      const holding = some.filter(
        ({ nu: { interval } }) => interval && interval.low <= truth && truth <= interval.high,
      );
      results.push({
        table,
        marks,
        'AUC before': mean(some.map(({ combined }) => aucOf(known.truth, combined))),
        'AUC after, marks included': mean(some.map(({ scores }) => aucOf(known.truth, scores))),
        'true ν': truth,
        'mean estimate': mean(some.map(({ nu }) => nu.value)),
        'intervals that hold it': `${holding.length} of ${some.length}`,
      });
    }
  }
  printTable('Following the worklist, five readers', results);
}

export default async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'claimbench-'));
  speed(join(folder, 'rows.f64'));
  rmSync(folder, { recursive: true });
  growth();
  await quality();
  await worklist();
}
