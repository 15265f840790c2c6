/** From raw cases to class probabilities: featurisers, tuning, and then each recipe in turn. */
import {
  allocateSparse,
  joinColumns,
  toSparse,
  type DenseMatrix,
  type Matrix,
} from '../math/matrix.ts';
import { deriveSeed } from '../math/random.ts';
import { gather, sum } from '../math/vectors.ts';
import { applyBlend, type Blend } from './blend.ts';
import {
  applyHeldBack,
  calibratesOnInnerFolds,
  eventClass,
  fitHeldBack,
  holdBack,
  shortage,
  type HeldBack,
} from './calibration.ts';
import { decide } from './cut-off.ts';
import type { FeatureSource, Outcomes } from './dataset.ts';
import {
  fitMember,
  predictMember,
  preparedFeatures,
  type BlockTraining,
  type Member,
} from './member.ts';
import type { Plan, Predictor } from './plan.ts';
import type { Settings } from './settings.ts';
import { affordableCases, casesOutsideLot } from './tuning-cases.ts';
import { recipesOf, tune, type Tuned } from './tuning.ts';

/** What inner folds chose. It is empty for a plan that leaves them nothing to choose. */
export interface Chosen {
  /** The learners in use, each with the kinds of predictor it reads and its tuned settings. */
  members: { learner: string; predictors: string[]; settings: Settings; share: number }[];
  /** With two classes, the probability of the second above which it is decided. */
  cutOff?: number;
}

/** All that was learned from the training cases, as plain data. */
export interface FittedPipeline {
  predictors: { predictor: Predictor; fitted: unknown; columns: number }[];
  /** One learner, or those of a blend. */
  members: Member[];
  blend: Blend | null;
  leanings: number[] | null;
  /** Under a plan with `calibration`, what the held-back cases gave. */
  heldBack?: HeldBack;
  chosen: Chosen;
  notes: string[];
}

export interface Prediction {
  probabilities: DenseMatrix;
  /** The class decided for each row. Under a tuned cut-off it need not be the likeliest. */
  predicted: Int32Array;
}

function featurise(plan: Plan, outcomes: Outcomes, source: FeatureSource, rows: Int32Array) {
  const featurisers = plan.predictors.map((predictor) => source(predictor));
  const fits = featurisers.map((featuriser) => featuriser.fit(rows));
  const training: BlockTraining = {
    blocks: featurisers.map((featuriser, index) => featuriser.transform(fits[index], rows)),
    isScaled: featurisers.map(({ isScaled = false }) => isScaled),
    filled: featurisers.map((featuriser, index) => featuriser.filled?.(fits[index]) ?? []),
    labels: gather(outcomes.labels, rows),
    classes: outcomes.classes,
    sampler: plan.sampler,
  };
  const notes = featurisers.flatMap((featuriser, index) => featuriser.notes?.(fits[index]) ?? []);
  return { fits, training, notes };
}

/** Leave-one-out's tunings by plan and lot, for the cases and labels last seen with a source. */
const tunedLots = new WeakMap<FeatureSource, { outcomes: Outcomes; lots: Map<string, Tuned> }>();

function tuneFold(
  plan: Plan,
  outcomes: Outcomes,
  source: FeatureSource,
  { rows, training }: { rows: Int32Array; training: BlockTraining },
  seed: number,
): Tuned {
  const tuneOn = (cases: Int32Array, tuningSeed: number) => {
    const drawn = affordableCases(outcomes, cases, deriveSeed(tuningSeed, 'cases'));
    const isUsable = drawn !== rows && drawn.length > 0;
    const inner = isUsable ? featurise(plan, outcomes, source, drawn).training : training;
    return tune(plan, inner, gather(outcomes.units, isUsable ? drawn : rows), tuningSeed);
  };
  const outside = casesOutsideLot(plan, outcomes, rows);
  if (!outside) return tuneOn(rows, deriveSeed(seed, 'tuning'));

  if (tunedLots.get(source)?.outcomes !== outcomes)
    tunedLots.set(source, { outcomes, lots: new Map() });
  const { lots } = tunedLots.get(source)!;
  const key = JSON.stringify([plan, outside.lot]);
  if (!lots.has(key))
    lots.set(key, tuneOn(outside.cases(), deriveSeed(plan.seed, 'lot', outside.lot)));
  return lots.get(key)!;
}

function chosenOf(plan: Plan, { settings, blend, leanings }: Tuned): Chosen {
  const members = recipesOf(plan).map((recipe, index) => ({
    learner: recipe.learner.name,
    predictors: [...new Set(recipe.predictors.map((block) => plan.predictors[block].kind))],
    settings: { ...recipe.learner.settings, ...settings[index] },
    share: blend ? blend.powers[index] / sum(blend.powers) : Number(plan.tuning.length > 0),
  }));
  const cutOff = leanings?.length === 2 ? { cutOff: leanings[0] / sum(leanings) } : {};
  return { members: members.filter(({ share }) => share > 0), ...cutOff };
}

function fitUncalibrated(
  plan: Plan,
  outcomes: Outcomes,
  source: FeatureSource,
  rows: Int32Array,
  seed: number,
): { pipeline: FittedPipeline; inner: Tuned['inner'] } {
  const { fits, training, notes } = featurise(plan, outcomes, source, rows);
  const tuned: Tuned =
    plan.blend || plan.cutOff || plan.tuning.length > 0 || calibratesOnInnerFolds(plan)
      ? tuneFold(plan, outcomes, source, { rows, training }, seed)
      : { settings: [{}], blend: null, leanings: null };
  const { blend, leanings } = tuned;
  const fitted = recipesOf(plan).flatMap((recipe, index) =>
    blend?.powers[index] === 0 ? [] : [fitMember(recipe, tuned.settings[index], training, seed)],
  );
  const pipeline = {
    predictors: plan.predictors.map((predictor, index) => ({
      predictor,
      fitted: fits[index],
      columns: training.blocks[index].columns,
    })),
    members: fitted.map(({ member }) => member),
    blend: blend && { ...blend, powers: blend.powers.filter(Boolean) },
    leanings,
    chosen: chosenOf(plan, tuned),
    notes: [...new Set([...notes, ...fitted.flatMap((one) => one.notes)])],
  };
  return { pipeline, inner: tuned.inner };
}

/** Learns from `rows` and reads no other case. */
export function fitPipeline(
  plan: Plan,
  outcomes: Outcomes,
  source: FeatureSource,
  rows: Int32Array,
  seed: number,
): FittedPipeline {
  const { calibration } = plan;
  const fit = (cases: Int32Array) => fitUncalibrated(plan, outcomes, source, cases, seed);
  if (!calibration) return fit(rows).pipeline;
  const event = eventClass(outcomes, calibration);
  const calibrated = (pipeline: FittedPipeline, probabilities: DenseMatrix, truth: Int32Array) => {
    const heldBack = fitHeldBack(probabilities, truth, calibration.sensitivity, event);
    const cutOff = event === 1 ? heldBack.cutOff : 1 - heldBack.cutOff;
    return { ...pipeline, heldBack, chosen: { ...pipeline.chosen, cutOff } };
  };
  if (calibration.share === undefined) {
    const { pipeline, inner } = fit(rows);
    const { probabilities, truth } = inner!;
    const heldBack = shortage(outcomes.classes, gather(outcomes.labels, rows), [truth]);
    return heldBack ? { ...pipeline, heldBack } : calibrated(pipeline, probabilities, truth);
  }
  const parts = holdBack(outcomes, rows, calibration.share, deriveSeed(seed, 'calibration'));
  if ('reason' in parts) return { ...fit(rows).pipeline, heldBack: parts };
  const { pipeline } = fit(parts.train);
  const { probabilities } = predictPipeline(pipeline, source, parts.held);
  return calibrated(pipeline, probabilities, gather(outcomes.labels, parts.held));
}

function blocksOf({ predictors }: FittedPipeline, source: FeatureSource, rows: Int32Array) {
  return predictors.map(({ predictor, fitted }) => source(predictor).transform(fitted, rows));
}

function predictBlocks(pipeline: FittedPipeline, blocks: Matrix[]): Prediction {
  const { members, blend, leanings, heldBack } = pipeline;
  const answers = members.map((member) => predictMember(member, blocks));
  const probabilities = blend ? applyBlend(blend, answers) : answers[0];
  if (heldBack && 'platt' in heldBack) return applyHeldBack(heldBack, probabilities);
  return { probabilities, predicted: decide(probabilities, leanings) };
}

export function predictPipeline(
  pipeline: FittedPipeline,
  source: FeatureSource,
  rows: Int32Array,
): Prediction {
  return predictBlocks(pipeline, blocksOf(pipeline, source, rows));
}

/** The given cases as numbers, before any scaling: 0 means that a word or group is absent. */
export function pipelineFeatures(
  pipeline: FittedPipeline,
  source: FeatureSource,
  rows: Int32Array,
): Matrix {
  return joinColumns(blocksOf(pipeline, source, rows));
}

/** The given cases exactly as one member's model sees them. */
export function memberFeatures(
  pipeline: FittedPipeline,
  source: FeatureSource,
  rows: Int32Array,
  member = pipeline.members[0],
): Matrix {
  return preparedFeatures(member, blocksOf(pipeline, source, rows));
}

/** What each column of `pipelineFeatures` means, and the kind of predictor and the field it comes from. */
export function featureNames(
  { predictors }: FittedPipeline,
  source: FeatureSource,
): { name: string; kind: string; field: string }[] {
  return predictors.flatMap(({ predictor, fitted }) => {
    const featuriser = source(predictor);
    const fields = featuriser.fields?.(fitted);
    return featuriser
      .names(fitted)
      .map((name, column) => ({ name, kind: predictor.kind, field: fields?.[column] ?? name }));
  });
}

function takeColumns(matrix: Matrix, first: number, columns: number): Matrix {
  if (columns === matrix.columns) return matrix;
  const { rows, starts, indices, values } = toSparse(matrix);
  const isTaken = (column: number) => column >= first && column < first + columns;
  const taken = allocateSparse(
    rows,
    columns,
    indices.subarray(0, starts[rows]).filter(isTaken).length,
  );
  for (let row = 0, end = 0; row < rows; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      if (!isTaken(indices[entry])) continue;
      taken.indices[end] = indices[entry] - first;
      taken.values[end++] = values[entry];
    }
    taken.starts[row + 1] = end;
  }
  return taken;
}

/** Predicts from `pipelineFeatures`, or from an altered copy of them. */
export function predictFeatures(pipeline: FittedPipeline, features: Matrix): Prediction {
  let end = 0;
  const blocks = pipeline.predictors.map(({ columns }) =>
    takeColumns(features, (end += columns) - columns, columns),
  );
  return predictBlocks(pipeline, blocks);
}
