/** The figures of the filters and of a model on the tested years. */
import { bootstrap } from '../../math/bootstrap.ts';
import { columnOf } from '../../math/matrix.ts';
import { gather, range } from '../../math/vectors.ts';
import { cutOffFor, type HeldBack } from '../../ml/calibration.ts';
import type { Pass } from '../../ml/evaluate.ts';
import { calibrationOf, calibrationWeigher } from '../../ml/metrics/calibration.ts';
import { estimate, proportion, type Estimate } from '../../ml/metrics/estimate.ts';
import { meanOfDefined, type Figure } from '../../ml/metrics/figure.ts';
import { rankCases, weightedAuc } from '../../ml/metrics/ranking.ts';
import type { RiskCases } from '../../ml/metrics/risk.ts';
import type { Plan } from '../../ml/plan.ts';
import type { Figures, Flagging, Method, Tested } from '../../project/records/screening-result.ts';
import { TARGET } from './plans.ts';

type Model = NonNullable<Method['model']>;

/** A method before it is compared, with its overall AUC in each bootstrap draw. */
type Measured = Omit<Method, 'aucGap'> & { aucDraws: Figure[] };

const NO_EVENTS = 'There were no events.';
const ALL_EVENTS = 'All were events.';
const NO_RISK: Estimate = { value: null, reason: 'Filters give no risk.' };

/** A sensitivity to aim at, or the ROC point nearest the top left. */
export type Aim = number | 'balanced';

/** A model that had too few events to set a cut-off passes no case by. */
export function cutOffOf(heldBack: HeldBack, aim: Aim): number {
  if ('reason' in heldBack) return 0;
  return aim === 'balanced' ? heldBack.nearestCorner : cutOffFor(heldBack, aim);
}

/** A 1 for each tested case that is flagged, by cut-offs that were set before its year. */
export function flagsOf(
  { yearOf }: Tested,
  risks: Float64Array,
  folds: Model['folds'] | undefined,
  aim: Aim,
): Float64Array {
  if (!folds) return risks;
  const cutOffs = folds.map(({ heldBack }) => cutOffOf(heldBack, aim));
  return risks.map((risk, at) => Number(risk >= cutOffs[yearOf[at]]));
}

/** `year` is a position in `tested.years`; without it, all are pooled. */
export function flaggingOf(
  { truth, units, yearOf }: Tested,
  flags: Float64Array,
  seed: number,
  year?: number,
): Flagging {
  const among = (label: number, reason: string) =>
    proportion(
      { units, seed },
      (at) => truth[at] === label && yearOf[at] === (year ?? yearOf[at]),
      (at) => flags[at] === 1,
      reason,
    );
  return { sensitivity: among(1, NO_EVENTS), falsePositiveRate: among(0, ALL_EVENTS) };
}

const positionsOf = ({ yearOf }: Tested, year: number) =>
  range(yearOf.length).filter((at) => yearOf[at] === year);

/** Each year's AUC and their mean, from one bootstrap over units. */
function aucsOf(tested: Tested, risks: Float64Array, seed: number) {
  const { truth, years, units } = tested;
  // As a single column, the risks are ranked for class 0, so events are given that number.
  const scores = { layout: 'dense', rows: risks.length, columns: 1, values: risks } as const;
  const flipped = truth.map((label) => 1 - label);
  const rankings = years.map((_, year) => rankCases(flipped, scores, 0, positionsOf(tested, year)));
  const figuresAt = (weights: Int32Array) => {
    const each = rankings.map((ranking) => weightedAuc(ranking, weights));
    return [meanOfDefined(each, 'No tested year has both events and other cases.'), ...each];
  };
  const draws = bootstrap(units, seed, figuresAt);
  const [overall, ...each] = figuresAt(truth.map(() => 1)).map((figure, at) =>
    estimate(
      figure,
      draws.map((draw) => draw[at]),
    ),
  );
  const explained = each.map((auc, year): Estimate =>
    auc.value === null
      ? { value: null, reason: rankings[year].members.length > 0 ? ALL_EVENTS : NO_EVENTS }
      : auc,
  );
  return { overall, years: explained, draws: draws.map(([draw]) => draw) };
}

function calibrationIndexOf(cases: RiskCases, seed: number): Estimate {
  const calibrate = calibrationWeigher(cases);
  const indexAt = (weights: Int32Array) => calibrate(weights).index;
  return estimate(indexAt(cases.truth.map(() => 1)), bootstrap(cases.units, seed, indexAt));
}

function figuresOf(
  tested: Tested,
  risks: Float64Array,
  folds: Model['folds'] | undefined,
  seed: number,
) {
  const aucs = aucsOf(tested, risks, seed);
  const flags = flagsOf(tested, risks, folds, TARGET);
  function within(year?: number): Figures {
    const positions = year === undefined ? range(risks.length) : positionsOf(tested, year);
    const cases = {
      truth: gather(tested.truth, positions),
      units: gather(tested.units, positions),
      risks: Float64Array.from(positions, (at) => risks[at]),
    };
    return {
      ...flaggingOf(tested, flags, seed, year),
      auc: year === undefined ? aucs.overall : aucs.years[year],
      calibrationIndex: folds ? calibrationIndexOf(cases, seed) : NO_RISK,
    };
  }
  return {
    risks,
    aucDraws: aucs.draws,
    overall: within(),
    years: tested.years.map((_, year) => within(year)),
  };
}

/** `flags` are those of all the registry's cases. */
export function filterMethod(tested: Tested, flags: Uint8Array, seed: number): Measured {
  const risks = Float64Array.from(tested.rows, (row) => flags[row]);
  return { name: 'filters', ...figuresOf(tested, risks, undefined, seed) };
}

export function modelMethod(
  name: Method['name'],
  plan: Plan,
  tested: Tested,
  pass: Pass,
  importance: Model['importance'],
): Measured {
  const risks = columnOf(pass.probabilities, 1);
  const folds = pass.folds.map(({ chosen, heldBack }) => ({ chosen, heldBack: heldBack! }));
  const flags = flagsOf(tested, risks, folds, 'balanced');
  const balanced = {
    overall: flaggingOf(tested, flags, plan.seed),
    years: tested.years.map((_, year) => flaggingOf(tested, flags, plan.seed, year)),
  };
  const { curve } = calibrationOf({ truth: tested.truth, risks });
  return {
    name,
    ...figuresOf(tested, risks, folds, plan.seed),
    model: { plan, folds, balanced, calibration: curve, importance },
  };
}

/** Every method was measured on the same draws, so the gaps to the last one are paired. */
export function compared(methods: Measured[]): Method[] {
  const leading = methods.at(-1)!;
  const gap = (own: Figure, other: Figure): Figure =>
    own.value === null ? own : other.value === null ? other : { value: own.value - other.value };
  return methods.map(({ aucDraws, ...method }) => {
    const draws = aucDraws.map((draw, at) => gap(draw, leading.aucDraws[at]));
    const aucGap = estimate(gap(method.overall.auc, leading.overall.auc), draws);
    return { ...method, aucGap: method.name === leading.name ? null : aucGap };
  });
}
