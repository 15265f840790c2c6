import type { Measure } from '../../../ml/metrics/reweigh.ts';
import type { ResultColumn } from '../../report/result-table.ts';

/** What the main figures are called, and what each means. */
export const MEASURE_COLUMNS: Record<Measure, Required<ResultColumn>> = {
  accuracy: { header: 'Accuracy', scale: 'share', means: 'The share of all cases it gets right.' },
  balancedAccuracy: {
    header: 'Balanced accuracy',
    scale: 'share',
    means: 'The share it gets right when every class counts equally, however rare.',
  },
  macroF1: {
    header: 'Macro-F1',
    scale: 'score',
    means: 'From 0 to 1: high only if it finds each class and seldom names one wrongly.',
  },
  auc: {
    header: 'AUC',
    scale: 'score',
    means: 'How well it ranks a class’s cases above the rest: 0.5 is chance and 1 is perfect.',
  },
};
