/** The default model's macro-F1 on texts, beside scikit-learn's linear pipelines. */
import { mean } from '../../src/math/vectors.ts';
import { printTable } from '../support/report.ts';
import {
  ABSTRACTS,
  FINNISH,
  ourResult,
  peerResults,
  SENTENCES,
  withSample,
  type TextTask,
} from '../support/text-tasks.ts';

const SEEDS = 5;
/** A small sample's figure varies by several hundredths, so it takes more of them to tell two programs apart. */
const SAMPLES = 25;

function figuresOf(task: TextTask, seed: number): Record<string, number> {
  const results = {
    Claimbench: ourResult(task, { seed }),
    ...peerResults(task, 'quality', { seed, threads: 2 }),
  };
  return Object.fromEntries(Object.entries(results).map(([name, { macroF1 }]) => [name, macroF1]));
}

function meansOf(
  table: string,
  seeds: number,
  figuresFor: (seed: number) => Record<string, number>,
) {
  const runs = Array.from({ length: seeds }, (_, at) => figuresFor(at + 1));
  const means = Object.keys(runs[0]).map(
    (name) => [name, mean(runs.map((run) => run[name]))] as const,
  );
  return { table, ...Object.fromEntries(means) };
}

export default function textQuality(): void {
  printTable('Macro-F1 over five folds, the mean of 5 seeds, or of 25 samples of 300', [
    ...[SENTENCES, ABSTRACTS].map((task) =>
      meansOf(task.name, SEEDS, (seed) => figuresOf(task, seed)),
    ),
    ...[SENTENCES, ABSTRACTS, FINNISH].map((task) =>
      meansOf(`300 of ${task.name}`, SAMPLES, (seed) =>
        withSample(task, 300, seed, (sample) => figuresOf(sample, seed)),
      ),
    ),
  ]);
}
