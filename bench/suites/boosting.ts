/** Boosted trees beside LightGBM and XGBoost, with the same objective, settings and threads. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import boosting from '../../src/ml/learners/boosting.ts';
import { resolveSettings, type Settings } from '../../src/ml/settings.ts';
import { wardTable } from '../boosting/ward-table.ts';
import { claimsTable } from '../forest/claims-table.ts';
import { bundle } from '../support/bundle.ts';
import { claimbench, dataFile, peer, runJson } from '../support/programs.ts';
import { median, printTable } from '../support/report.ts';

const DEFAULTS = resolveSettings(boosting.settings);
const DEEP = {
  ...DEFAULTS,
  trees: 100,
  depth: 6,
  rate: 0.1,
  leastWeight: 1,
  penalty: 1,
  columnShare: 1,
};

interface Table {
  name: string;
  path: string;
  repeats: number;
  /** Fewer for 5-fold validation where the peers would take a minute. */
  foldTrees?: number;
}

interface Run {
  seconds: number;
  auc: number;
  logLoss?: number;
}

function beside(ours: Run, table: Table, threads: number, task: string, settings: Settings) {
  const args = [table.path, threads, task, JSON.stringify(settings), table.repeats].map(String);
  const { LightGBM, XGBoost } = peer<Record<string, Run>>('boosting.py', args, threads);
  const all = (figure: 'auc' | 'logLoss') =>
    [ours, LightGBM, XGBoost].map((run) => run[figure]?.toFixed(3)).join(' / ');
  return {
    Table: table.name,
    Threads: threads,
    Trees: Number(settings.trees),
    Claimbench: 1000 * ours.seconds,
    LightGBM: 1000 * LightGBM.seconds,
    XGBoost: 1000 * XGBoost.seconds,
    'Faster peer ÷ ours': Math.min(LightGBM.seconds, XGBoost.seconds) / ours.seconds,
    AUC: all('auc'),
    ...(ours.logLoss && { 'Log loss': all('logLoss') }),
  };
}

function compareFits(tables: Table[], program: string, title: string, settings: Settings): void {
  const rows = tables.map((table) => {
    const args = [program, table.path, JSON.stringify(settings), String(2 * table.repeats + 1)];
    return beside(runJson(process.execPath, args), table, 1, 'fit', settings);
  });
  printTable(
    `One warm fit on four rows in five, ${title}, median ms. Scores are on the fifth.`,
    rows,
  );
}

function compareEvaluation(table: Table, threads: number) {
  const settings = { ...DEEP, trees: table.foldTrees ?? DEEP.trees };
  const flags = [
    ...`--label class --fields all --model boosting --threads ${threads}`.split(' '),
    ...Object.entries(settings).flatMap(([name, value]) => ['--set', `${name}=${value}`]),
  ];
  const runs = Array.from({ length: table.repeats }, () =>
    claimbench<Run>('evaluate', table.path, ...flags),
  );
  const ours = { seconds: median(runs.map(({ seconds }) => seconds)), auc: runs[0].auc };
  return beside(ours, table, threads, '5-fold', settings);
}

export default async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'claimbench-'));
  const written = (name: string, text: string) => {
    const path = join(folder, `${name}.csv`);
    writeFileSync(path, text);
    return { name, path, repeats: 1 };
  };
  const timing = (name: string, repeats: number) => ({
    name,
    path: dataFile(`timing/${name}.csv`),
    repeats,
  });
  const stroke = readFileSync(dataFile('stroke-trial/patients.csv'), 'utf8');
  const tables = [
    timing('claims-308', 3),
    timing('registry-8220', 1),
    written('stroke-trial', stroke.replace('ID14', 'class')),
    written('10,000 admissions', wardTable(10_000)),
    { ...written('100,000 claims', claimsTable(100_000)), foldTrees: 20 },
  ];
  try {
    const program = await bundle('bench/boosting/fit.ts', folder);
    compareFits(tables, program, 'depth 6', DEEP);
    compareFits(tables.slice(0, -1), program, 'our defaults', DEFAULTS);
    printTable(
      '5-fold evaluation, depth 6, median ms. Ours starts cold and prepares the columns; the peers do neither.',
      tables.flatMap((table) => [1, 2].map((threads) => compareEvaluation(table, threads))),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
