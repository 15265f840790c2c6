/** Would more labelling help? The same cases are tested on models of more and more training cases. */
import { deriveSeed, seededRandom, shuffle } from '../math/random.ts';
import { mean } from '../math/vectors.ts';
import { percent } from '../wording.ts';
import type { Outcomes } from './dataset.ts';
import { split, type Evaluation } from './evaluate.ts';
import { foldedPlan } from './folded-plan.ts';
import { pairedDifference } from './metrics/difference.ts';
import type { Estimate } from './metrics/estimate.ts';
import type { Measure } from './metrics/reweigh.ts';
import { overallFigures, type Overall } from './metrics/summary.ts';
import type { Plan } from './plan.ts';
import { trainingRows, type Fold } from './splitters/fold.ts';

/** The shares of each fold's training units. */
const SHARES = [0.125, 0.25, 0.5, 0.75, 1];
/** A smaller gain in macro-F1 from doubling the cases is not worth the labelling. */
const WORTHWHILE_GAIN = 0.02;

export interface LearningCurve {
  /** `cases` is the mean number trained on. */
  points: ({ cases: number } & Record<Measure, Overall>)[];
  /** Macro-F1 with all training cases less that with half of them. */
  gain: Estimate;
  verdict: 'helps' | 'levelled' | 'unclear';
  note: string;
}

/** Nested subsets of whole units, each with its share of every class and at least one unit of it. */
function subsets(rows: Int32Array, { labels, units, classes }: Outcomes, seed: number) {
  const classOfUnit = new Map(Array.from(rows, (row) => [units[row], labels[row]]));
  const byClass = classes.map((): number[] => []);
  for (const [unit, label] of classOfUnit) byClass[label].push(unit);
  const random = seededRandom(seed);
  const placeOf = new Map(
    byClass.flatMap((members) =>
      shuffle(members, random).map((unit, rank) => [unit, rank / members.length] as const),
    ),
  );
  return SHARES.map((share) => rows.filter((row) => placeOf.get(units[row])! < share));
}

/**
 * The plan and folds to run and combine, with a pass for each size of each repeat. Leave-one-out gives
 * way to 5 folds, and at most 3 repeats are made.
 */
export function learningFolds(given: Plan, outcomes: Outcomes): { plan: Plan; folds: Fold[] } {
  const plan = foldedPlan(given, 3);
  const folds = split(plan, outcomes).flatMap((fold) => {
    const rows = trainingRows(fold, outcomes.labels.length);
    return subsets(rows, outcomes, deriveSeed(plan.seed, 'subsets', fold.name)).map(
      (train, size) => ({ ...fold, repeat: fold.repeat * SHARES.length + size, train }),
    );
  });
  return { plan, folds };
}

function judge(gain: Estimate): Pick<LearningCurve, 'verdict' | 'note'> {
  if (gain.value === null || !gain.interval) {
    return { verdict: 'unclear', note: 'There are too few cases to tell.' };
  }
  const points = (share: number) => percent(share, 1).replace('%', '').replace('-', '−');
  const { low, high } = gain.interval;
  const evidence =
    `Going from half of the training cases to all changed macro-F1 by ${points(gain.value)} points ` +
    `(95% interval ${points(low)} to ${points(high)}).`;
  if (high < WORTHWHILE_GAIN) {
    return {
      verdict: 'levelled',
      note: `More labelling alone is unlikely to help much. ${evidence}`,
    };
  }
  return low > 0
    ? { verdict: 'helps', note: `More labelling would probably help. ${evidence}` }
    : {
        verdict: 'unclear',
        note: `It is not clear whether more labelling would help. ${evidence}`,
      };
}

/** `evaluation` combines the results of the `folds` of `learningFolds`. */
export function learningCurve(evaluation: Evaluation, folds: Fold[], seed: number): LearningCurve {
  const bySize = SHARES.map((_, size) => ({
    ...evaluation,
    passes: evaluation.passes.filter((_pass, repeat) => repeat % SHARES.length === size),
  }));
  const points = bySize.map((ofSize, size) => {
    const trained = folds.filter(({ repeat }) => repeat % SHARES.length === size);
    return {
      cases: Math.round(mean(trained.map(({ train }) => train!.length))),
      ...overallFigures(ofSize, seed),
    };
  });
  const gain = pairedDifference(bySize.at(-1)!, bySize[SHARES.indexOf(0.5)], seed).macroF1;
  return { points, gain, ...judge(gain) };
}
