/** What a screening run stores. */
import type { HeldBack } from '../../ml/calibration.ts';
import type { Estimate, Proportion } from '../../ml/metrics/estimate.ts';
import type { Chosen, FittedPipeline } from '../../ml/pipeline.ts';
import type { Plan } from '../../ml/plan.ts';
import type { Column } from '../../table/table.ts';
import type { CaseFlow } from './runs.ts';

/** Of the events, and of the other cases, those that were flagged. */
export interface Flagging {
  sensitivity: Proportion;
  falsePositiveRate: Proportion;
}

export interface Figures extends Flagging {
  auc: Estimate;
  calibrationIndex: Estimate;
}

/** The cases of the tested years. */
export interface Tested {
  years: number[];
  /** Positions among the run's cases, and of each case's year in `years`. */
  rows: Int32Array;
  yearOf: Int32Array;
  truth: Int32Array;
  units: Int32Array;
}

/** The audit filters or one model, on the tested cases. */
export interface Method {
  name: 'filters' | 'logistic' | 'boosting' | 'blend';
  /** The filters give 0 or 1. */
  risks: Float64Array;
  /** The overall AUC is the mean of the years'; the other figures pool them. */
  overall: Figures;
  years: Figures[];
  /** Its overall AUC less that of the leading model; null for that model. */
  aucGap: Estimate | null;
  model?: {
    plan: Plan;
    folds: { chosen: Chosen; heldBack: HeldBack }[];
    /** At the ROC point nearest the top left. */
    balanced: { overall: Flagging; years: Flagging[] };
    calibration: { predicted: number; observed: number }[];
    /** The fall in AUC when a field is shuffled, averaged over the years. */
    importance: { name: string; value: number }[];
  };
}

/** The leading model, learned from every year, to score new cases. */
export interface Scorer {
  pipeline: FittedPipeline;
  /** A few of its cases, to stand in for a value that is taken out. Their levels are all that it saw. */
  typical: Column[];
}

export interface Screening {
  outcome: string;
  event: string;
  preset: 'default' | 'paper';
  seed: number;
  flow: CaseFlow;
  /** Every year with cases in use, tested or not. */
  years: { year: number; cases: number; events: number }[];
  tested: Tested;
  /** The filters, if there are any, then the models. The last is the leading one. */
  methods: Method[];
  filters: {
    name: string;
    rule: string;
    flagged: number;
    found: number;
    foundAlone: number;
    unknown: number;
  }[];
  giveAways: { name: string; note: string }[];
  notes: string[];
  scorer: Scorer;
}
