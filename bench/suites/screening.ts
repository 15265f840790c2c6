/** Validation by year on the stroke trial, beside the same pipelines in scikit-learn and XGBoost, on one thread. */
import { peer } from '../support/programs.ts';
import { printTable } from '../support/report.ts';
import { ourScreening, STROKE_TRIAL, type YearlyResult } from '../support/stroke-trial.ts';

const LOGISTIC = ['--model', 'logistic', '--power-transform', '--sensitivity', '95'];

/** Our flags for each pipeline of `screening.py`. */
const PIPELINES = {
  logistic: LOGISTIC,
  'logistic with ADASYN': [...LOGISTIC, '--drop-near-constant', '--balance', 'adasyn'],
  boosting: ['--model', 'boosting', '--sensitivity', '95'],
};

function row(method: string, { auc, folds, calibrationIndex, seconds }: YearlyResult) {
  const years = Object.fromEntries(folds.map((fold) => [`AUC ${fold.name}`, fold.auc]));
  return { method, 'mean AUC': auc, ...years, 'calibration index': calibrationIndex, seconds };
}

export default function screening(): void {
  const compared = Object.entries(PIPELINES).flatMap(([name, flags]) => {
    const ours = ourScreening(flags);
    const theirs = peer<YearlyResult>('screening.py', [STROKE_TRIAL, name]);
    return [
      { ...row(`Claimbench ${name}`, ours), 'times faster': theirs.seconds / ours.seconds },
      row(name === 'boosting' ? 'XGBoost' : `scikit-learn ${name}`, theirs),
    ];
  });
  printTable(
    'Stroke trial, test years 1993 to 1996. All but the default hold back 20% to calibrate',
    [row('Claimbench default (targets: AUC 0.80, index 0.02)', ourScreening([])), ...compared],
  );
}
