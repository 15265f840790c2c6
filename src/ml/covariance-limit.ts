import type { Matrix } from '../math/matrix.ts';
import { Refusal } from '../refusal.ts';
import { counted } from '../wording.ts';

const MOST_COLUMNS = 1000;
const MOST_CELLS = 20_000_000;
const MOST_PRODUCTS = 2e10;

/** Refuses a table whose `count` covariance matrices would take too much time or memory. */
export function checkCovarianceSize(title: string, { rows, columns }: Matrix, count: number): void {
  const cells = count * columns ** 2;
  if (columns <= MOST_COLUMNS && cells <= MOST_CELLS && rows * cells <= MOST_PRODUCTS) return;
  throw new Refusal(
    `${title} relates every pair of predictors, and ${counted(columns, 'predictor')} ` +
      'are too many for these cases. Use fewer predictors, or logistic regression.',
  );
}
