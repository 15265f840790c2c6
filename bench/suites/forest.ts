/** The forest beside scikit-learn, ranger and ml-random-forest: 100 trees, equal threads. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { claimsTable } from '../forest/claims-table.ts';
import { bundle } from '../support/bundle.ts';
import { CLI, dataFile, peer, runJson } from '../support/programs.ts';
import { median, printTable } from '../support/report.ts';

const TREES = 100;
const THREADS = [1, 2];

interface Table {
  name: string;
  path: string;
  repeats: number;
  /** Fewer than `TREES` where ranger would take minutes. */
  rangerTrees: number;
}

/** One evaluation in a new process: its own `seconds`, and the peak memory of the whole command. */
function evaluateCold(reportPeak: string, { path }: Table, threads: number, validation: string) {
  const flags = `--label class --fields all --model forest --validation ${validation} --threads ${threads}`;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', reportPeak, CLI, 'evaluate', path, ...flags.split(' ')],
    { encoding: 'utf8' },
  );
  if (!stdout) throw new Error(stderr);
  const { seconds } = JSON.parse(stdout) as { seconds: number };
  return { seconds, megabytes: Number(stderr.trim().split('\n').at(-1)) };
}

function peerSeconds(
  script: string,
  { path, repeats }: Table,
  threads: number,
  task: string,
  trees = TREES,
): number {
  const args = [path, threads, task, trees, repeats].map(String);
  return (median(peer<number[]>(script, args, threads)) * TREES) / trees;
}

function beside(ours: number, table: Table, threads: number, task: string) {
  const python = peerSeconds('forest.py', table, threads, task);
  const ranger = peerSeconds('forest.R', table, threads, task, table.rangerTrees);
  return {
    Table: table.name,
    Threads: threads,
    Claimbench: 1000 * ours,
    'scikit-learn': 1000 * python,
    ranger: 1000 * ranger,
    'Fastest peer ÷ ours': Math.min(python, ranger) / ours,
  };
}

function compareEvaluations(tables: Table[], reportPeak: string): void {
  const rows = tables.flatMap((table) =>
    THREADS.map((threads) => {
      const runs = Array.from({ length: table.repeats }, () =>
        evaluateCold(reportPeak, table, threads, '5-fold'),
      );
      return {
        ...beside(median(runs.map(({ seconds }) => seconds)), table, threads, '5-fold'),
        'Our peak MB': Math.max(...runs.map(({ megabytes }) => megabytes)),
      };
    }),
  );
  printTable('5-fold evaluation, median ms. Ours starts cold each time; the peers are warm.', rows);
}

function compareLeaveOneOut(table: Table, reportPeak: string): void {
  const rows = THREADS.map((threads) => {
    const ours = evaluateCold(reportPeak, table, threads, 'leave-one-out').seconds;
    const python = peerSeconds('forest.py', { ...table, repeats: 1 }, threads, 'leave-one-out');
    return { Threads: threads, Claimbench: ours, 'scikit-learn': python, Ratio: python / ours };
  });
  printTable(`Leave-one-out on ${table.name}, seconds.`, rows);
}

async function compareFits(tables: Table[], folder: string): Promise<void> {
  const program = await bundle('bench/forest/fit.ts', folder);
  const fitSeconds = ({ path }: Table, learner: string, trees: number, repeats: number) => {
    const args = [program, path, learner, trees, repeats].map(String);
    return (median(runJson<number[]>(process.execPath, args)) * TREES) / trees;
  };
  const rows = tables.map((table, index) => ({
    ...beside(fitSeconds(table, 'forest', TREES, 2 * table.repeats + 1), table, 1, 'fit'),
    'ml-random-forest':
      index === 0 ? 1000 * fitSeconds(table, 'ml-random-forest', 10, 1) : 'not run',
  }));
  printTable('One warm fit, median ms. ml-random-forest is scaled up from 10 trees.', rows);
}

export default async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'claimbench-'));
  const large = join(folder, 'claims.csv');
  writeFileSync(large, claimsTable(100_000));
  const timing = (name: string, repeats: number) => ({
    name,
    path: dataFile(`timing/${name}.csv`),
    repeats,
    rangerTrees: TREES,
  });
  const tables = [
    timing('claims-308', 7),
    timing('claims-522-balanced', 7),
    timing('registry-8220', 1),
    {
      name: '100,000 claims (ranger scaled up from 5 trees)',
      path: large,
      repeats: 1,
      rangerTrees: 5,
    },
  ];
  try {
    const reportPeak = await bundle('bench/forest/report-peak.ts', join(folder, 'peak'));
    compareEvaluations(tables, reportPeak);
    compareLeaveOneOut(tables[0], reportPeak);
    await compareFits(tables, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
