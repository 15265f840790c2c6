/** Five folds of TF-IDF on words and pairs with logistic regression, beside scikit-learn's fastest solver. */
import { median, printTable } from '../support/report.ts';
import {
  ABSTRACTS,
  ourResult,
  peerResults,
  SENTENCES,
  withSample,
  type TextResult,
  type TextTask,
} from '../support/text-tasks.ts';

const ROUNDS = 2;

function compare(task: TextTask, threads: number) {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: ourResult(task, { model: 'logistic', threads }),
    peers: peerResults(task, 'speed', { threads }),
  }));
  const secondsOf = (results: TextResult[]) => median(results.map(({ seconds }) => seconds));
  const ours = secondsOf(rounds.map((round) => round.ours));
  const [fastest] = Object.keys(rounds[0].peers)
    .map((solver) => ({ solver, seconds: secondsOf(rounds.map(({ peers }) => peers[solver])) }))
    .sort((a, b) => a.seconds - b.seconds);
  return {
    table: task.name,
    threads,
    'Claimbench, s': ours,
    'scikit-learn, s': fastest.seconds,
    solver: fastest.solver,
    'times faster': fastest.seconds / ours,
    'Claimbench macro-F1': rounds[0].ours.macroF1,
    'scikit-learn macro-F1': rounds[0].peers[fastest.solver].macroF1,
  };
}

export default function textSpeed(): void {
  printTable('TF-IDF with logistic regression, five folds', [
    withSample(ABSTRACTS, 308, 1, (sample) => compare(sample, 1)),
    ...[SENTENCES, ABSTRACTS].flatMap((task) => [1, 2].map((threads) => compare(task, threads))),
  ]);
}
