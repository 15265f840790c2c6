/** The study's comparison of methods, and leave-one-out with SMOTE, beside scikit-learn on one thread. */
import { sum } from '../../src/math/vectors.ts';
import { claimbench, dataFile, peer } from '../support/programs.ts';
import { median, printTable } from '../support/report.ts';

interface Timed {
  seconds: number;
}

interface Comparison extends Timed {
  runs: { title: string; validation: string; accuracy: { value: number } }[];
}

const FILE = dataFile('timing/claims-308.csv');
const CASES = [FILE, '--label', 'class', '--fields', 'all', '--threads', '1'];
const SMOTE = ['--model', 'forest', '--validation', 'leave-one-out', '--balance', 'smote'];

function thrice<Result>(...args: string[]): Result[] {
  return [1, 2, 3].map(() => claimbench<Result>(...args));
}

function scikitLearn(task: string) {
  return peer<(Timed & { accuracy: number })[]>('study.py', [FILE, 'class', task]);
}

function timing(work: string, ours: Timed[], theirs: Timed[], target: number) {
  const own = median(ours.map(({ seconds }) => seconds));
  const other = sum(theirs.map(({ seconds }) => seconds));
  return { work, Claimbench: own, 'scikit-learn': other, 'times faster': other / own, target };
}

export default function study(): void {
  const ours = thrice<Comparison>('compare', ...CASES);
  const theirs = scikitLearn('table');
  const balanced = thrice<Timed>('evaluate', ...CASES, ...SMOTE);
  printTable('Seconds on 308 cases, one thread', [
    timing(`All ${theirs.length} runs of the study`, ours, theirs, 10),
    timing('Forest, leave-one-out with SMOTE', balanced, scikitLearn('smote'), 8),
  ]);
  printTable(
    'Accuracy under leave-one-out',
    ours[0].runs.flatMap(({ title, validation, accuracy }, index) =>
      validation === 'leave-one-out'
        ? { method: title, Claimbench: accuracy.value, 'scikit-learn': theirs[index].accuracy }
        : [],
    ),
  );
}
