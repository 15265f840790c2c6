/** One recipe at work: its steps, the sampler and its learner, on blocks of columns. */
import { joinColumns, rowOf, type DenseMatrix, type Matrix } from '../math/matrix.ts';
import { keepColumns } from '../math/columns.ts';
import { deriveSeed } from '../math/random.ts';
import { sum, tally } from '../math/vectors.ts';
import { fitAnovaSelection } from './anova.ts';
import { findGaps, reopenGaps, type Gap } from './gaps.ts';
import type { Training } from './learner.ts';
import { learners, partNamed, samplers, steps } from './parts.ts';
import type { Recipe } from './plan.ts';
import { resolveSettings, type Settings } from './settings.ts';

/** Labelled rows, with a block of columns for each of a plan's predictors. */
export interface BlockTraining extends Pick<Training, 'labels' | 'classes'> {
  blocks: Matrix[];
  isScaled: boolean[];
  /** For each block, the columns whose missing values were filled in. */
  filled?: number[][];
  sampler: string | null;
}

interface Preparation {
  inputs: { block: number; steps: { name: string; fitted: unknown }[] }[];
  /** The columns that selection kept. */
  kept?: Uint8Array;
  gaps?: Gap[];
  /** Multiplies the probabilities of a learner that takes no weights, to the same end. */
  classWeights: Float64Array | null;
}

export interface Member extends Preparation {
  learner: string;
  model: unknown;
}

/** Weights under which the classes that have rows count equally, and the mean row counts 1. */
function balancingWeights({ labels, classes }: Training): Float64Array {
  const counts = tally(labels, classes.length);
  const present = counts.filter(Boolean).length;
  return Float64Array.from(counts, (count) => count && labels.length / (present * count));
}

/** The filled columns among a recipe's joined blocks. */
function filledOf({ predictors }: Recipe, { blocks, filled }: BlockTraining): number[] {
  let end = 0;
  return predictors.flatMap((block) => {
    const first = (end += blocks[block].columns) - blocks[block].columns;
    return filled?.[block].map((column) => first + column) ?? [];
  });
}

function prepare(recipe: Recipe, given: BlockTraining, seed: number) {
  const { labels, classes, sampler } = given;
  const blocks = [...given.blocks];
  const inputs = recipe.predictors.map((block) => ({
    block,
    steps: (given.isScaled[block] ? [] : recipe.steps).map((name) => {
      const step = partNamed(steps, name);
      const fitted = step.fit({ features: blocks[block], labels, classes });
      blocks[block] = step.apply(fitted, blocks[block]);
      return { name, fitted };
    }),
  }));
  const learner = partNamed(learners, recipe.learner.name);
  const joined = joinColumns(recipe.predictors.map((block) => blocks[block]));
  const kept = recipe.keepPercent
    ? fitAnovaSelection({ features: joined, labels, classes }, recipe.keepPercent)
    : undefined;
  const real: Training = { features: kept ? keepColumns(kept, joined) : joined, labels, classes };
  const gaps = learner.takesMissing ? findGaps(real.features, filledOf(recipe, given)) : [];
  const { training: sampled, notes } = sampler
    ? partNamed(samplers, sampler).sample(real, deriveSeed(seed, 'sampler'))
    : { training: real, notes: [] };
  const training = { ...sampled, features: reopenGaps(gaps, sampled.features) };

  const classWeights = recipe.weighted ? balancingWeights(training) : null;
  const preparation = {
    inputs,
    classWeights,
    ...(kept && { kept }),
    ...(gaps.length > 0 && { gaps }),
  };
  if (!classWeights || !learner.takesWeights) return { learner, training, notes, preparation };
  const weights = Float64Array.from(training.labels, (label) => classWeights[label]);
  return {
    learner,
    training: { ...training, weights },
    notes,
    preparation: { ...preparation, classWeights: null },
  };
}

/** The columns exactly as a member's learner sees them. */
export function preparedFeatures(
  { inputs, kept, gaps = [] }: Preparation,
  blocks: Matrix[],
): Matrix {
  const joined = joinColumns(
    inputs.map((input) =>
      input.steps.reduce(
        (features, { name, fitted }) => partNamed(steps, name).apply(fitted, features),
        blocks[input.block],
      ),
    ),
  );
  return reopenGaps(gaps, kept ? keepColumns(kept, joined) : joined);
}

function reweighted({ classWeights }: Preparation, probabilities: DenseMatrix): DenseMatrix {
  if (!classWeights) return probabilities;
  for (let row = 0; row < probabilities.rows; row++) {
    const shares = rowOf(probabilities, row);
    classWeights.forEach((weight, label) => (shares[label] *= weight));
    const total = sum(shares);
    shares.forEach((share, label) => (shares[label] = share / total));
  }
  return probabilities;
}

/** `tuned` overrides the recipe's own settings. */
export function fitMember(
  recipe: Recipe,
  tuned: Settings,
  given: BlockTraining,
  seed: number,
): { member: Member; notes: string[] } {
  const { learner, training, notes, preparation } = prepare(recipe, given, seed);
  const settings = resolveSettings(learner.settings, { ...recipe.learner.settings, ...tuned });
  const model = learner.fit(training, settings, deriveSeed(seed, 'learner'));
  return {
    member: { ...preparation, learner: learner.name, model },
    notes: [...notes, ...(learner.notes?.(model) ?? [])],
  };
}

export function predictMember(member: Member, blocks: Matrix[]): DenseMatrix {
  const features = preparedFeatures(member, blocks);
  return reweighted(member, partNamed(learners, member.learner).predict(member.model, features));
}

/**
 * Returns a function that gives the probabilities of the `tested` blocks' rows under each candidate's
 * settings. The steps and the sampler run once, however often it is called.
 */
export function recipeSweeper(
  recipe: Recipe,
  given: BlockTraining,
  tested: Matrix[],
  seed: number,
): (candidates: Settings[]) => DenseMatrix[] {
  const { learner, training, preparation } = prepare(recipe, given, seed);
  const features = preparedFeatures(preparation, tested);
  const learnerSeed = deriveSeed(seed, 'learner');
  return (candidates) => {
    const settings = candidates.map((tuned) =>
      resolveSettings(learner.settings, { ...recipe.learner.settings, ...tuned }),
    );
    const results =
      learner.sweep?.(training, settings, features, learnerSeed) ??
      settings.map((values) =>
        learner.predict(learner.fit(training, values, learnerSeed), features),
      );
    return results.map((probabilities) => reweighted(preparation, probabilities));
  };
}
