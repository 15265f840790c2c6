/** Death within 14 days in the International Stroke Trial, each year from 1993 tested on those before. */
import { readFileSync } from 'node:fs';
import { claimbench, dataFile } from './programs.ts';

export const STROKE_TRIAL = dataFile('stroke-trial/patients.csv');

export interface YearlyResult {
  auc: number;
  calibrationIndex: number;
  folds: { name: string; auc: number }[];
  seconds: number;
}

export function ourScreening(flags: string[]): YearlyResult {
  const [header] = readFileSync(STROKE_TRIAL, 'utf8').split(/\r?\n/, 1);
  const fields = header.split(',').filter((name) => !['YEAR', 'HOSPNUM', 'ID14'].includes(name));
  const task = ['--label', 'ID14', '--time', 'YEAR', '--from', '1993', '--fields', fields.join()];
  return claimbench('evaluate', STROKE_TRIAL, ...task, '--threads', '1', ...flags);
}
