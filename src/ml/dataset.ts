import type { Matrix } from '../math/matrix.ts';
import { tally } from '../math/vectors.ts';
import { Refusal } from '../refusal.ts';
import { quoted } from '../wording.ts';
import type { Predictor } from './plan.ts';

/** What is known of labelled cases apart from their predictors. It is all that a splitter sees. */
export interface Outcomes {
  classes: string[];
  /** Positions in `classes`. */
  labels: Int32Array;
  /** Cases with one number, from 0 up, are never on both sides of a split. */
  units: Int32Array;
  /** Each case's year, where a split by year is possible. */
  years: Int32Array | null;
}

/** The class with the fewest cases, which is taken as the event unless one is named. The last wins a tie. */
export function rarestClass({ classes, labels }: Outcomes): string {
  const counts = tally(labels, classes.length);
  return classes[counts.lastIndexOf(Math.min(...counts))];
}

/** Labelled raw cases, as plain data. Each analysis defines its own `Inputs`. */
export interface Dataset<Inputs> extends Outcomes {
  inputs: Inputs;
}

/** Turns one set of raw cases into numbers. All it learns, it learns in `fit`, from `rows` alone. */
export interface Featuriser<Fitted = unknown> {
  /** Its columns share one scale already, so steps pass them by. */
  isScaled?: boolean;
  /** Returns plain data that also works with a featuriser opened on other cases. */
  fit(rows: Int32Array): Fitted;
  transform(fitted: Fitted, rows: Int32Array): Matrix;
  /** What each column means, in the user's words. */
  names(fitted: Fitted): string[];
  /** The field that each column comes from, where one field may give several. */
  fields?(fitted: Fitted): string[];
  /** The columns whose missing values were filled in. The next column is 1 where they were. */
  filled?(fitted: Fitted): number[];
  /** What the reader of a result should know about this fit. */
  notes?(fitted: Fitted): string[];
  /** For each of `rows` and each field, the field's name if the value is a category that `fit` never saw. */
  unseen?(fitted: Fitted, rows: Int32Array): string[];
}

/**
 * An analysis's featurisers by kind. Opening one does the case-by-case work that learns nothing, such
 * as tokenising, once for all folds.
 */
export type Featurisers<Inputs> = Record<
  string,
  (inputs: Inputs, predictor: Predictor) => Featuriser
>;

/** Raw cases, ready to be turned into numbers. */
export type FeatureSource = (predictor: Predictor) => Featuriser;

export function openInputs<Inputs>(
  inputs: Inputs,
  featurisers: Featurisers<Inputs>,
): FeatureSource {
  const opened = new Map<string, Featuriser>();
  return (predictor) => {
    if (!Object.hasOwn(featurisers, predictor.kind)) {
      throw new Refusal(
        `The plan names an unknown predictor, ${quoted(predictor.kind)}. Export it again.`,
      );
    }
    const key = JSON.stringify(predictor);
    if (!opened.has(key)) opened.set(key, featurisers[predictor.kind](inputs, predictor));
    return opened.get(key)!;
  };
}
