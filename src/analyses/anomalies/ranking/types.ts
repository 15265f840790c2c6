import type { Interval } from '../../../math/intervals.ts';
import type { DenseMatrix } from '../../../math/matrix.ts';
import type { Estimate, Proportion } from '../../../ml/metrics/estimate.ts';

/** `auto` is the combined ranking until the reviews show that another ranks better. */
export const METHODS = {
  auto: 'Whichever ranks better',
  combined: 'Combined ranking',
  'isolation-forest': 'Isolation forest',
  'kde-ocsvm': 'KDE-OCSVM',
  supervised: 'Learned from reviews',
};
export type Method = keyof typeof METHODS;

export interface Review {
  row: number;
  isUnusual: boolean;
  /** `random` if the row was drawn without regard to its score or what it holds. */
  chosen: 'random' | 'worklist' | 'searched';
}

/** At most one review a row, and the features of those rows in the same order. */
export interface Reviewed {
  reviews: Review[];
  features: DenseMatrix;
}

export interface RankingSettings {
  method: Method;
  /** The share of rows that there is time to review. It stands for ν until that can be estimated. */
  budget: number;
}

export const DEFAULT_SETTINGS: RankingSettings = { method: 'auto', budget: 0.05 };

/** The share of all rows that are unusual. */
export interface Nu {
  value: number;
  /** The budget; from the random reviews alone; or from the worklist's too. */
  basis: 'assumed' | 'random' | 'worklist';
  /** 95%. Null when assumed. */
  interval: Interval | null;
  /** Says where the value comes from, and what is needed for a better one. */
  sentence: string;
}

/** One way to flag rows, and how it does on reviewed rows that it did not learn from. */
export interface Trial {
  name: string;
  nu: number;
  /** The share of rows flagged. */
  flagged: number;
  /** The share of those that the ranking in use flags too. Null when none is flagged. */
  shared: number | null;
  auc: Estimate;
  /** Unusual reviewed rows that are flagged. */
  found: Proportion;
  /** Normal rows drawn at random that are flagged. */
  falseAlarms: Proportion;
}
