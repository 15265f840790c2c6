/** Which predictors matter overall, measured on cases that the model never saw. */
import { rowOf, toSparse, type SparseMatrix } from '../../math/matrix.ts';
import { deriveSeed, seededRandom, shuffle } from '../../math/random.ts';
import { argmax, gather, range } from '../../math/vectors.ts';
import { strongestColumns } from '../anova.ts';
import type { FeatureSource, Outcomes } from '../dataset.ts';
import { fitFold, split } from '../evaluate.ts';
import { foldedPlan } from '../folded-plan.ts';
import type { Training } from '../learner.ts';
import { featureNames, pipelineFeatures, predictFeatures } from '../pipeline.ts';
import type { Plan } from '../plan.ts';
import { trainingRows, type Fold } from '../splitters/fold.ts';
import { MOST_VALUES, neutralValues, predictWithout, type Removal } from './removal.ts';

const MOST_COLUMNS = 300;
const MOST_REMOVALS = 40_000;
/** No further fold is fitted once this many cases have been tested. */
const ENOUGH_TESTED = 2000;

export interface Importance {
  name: string;
  kind: string;
  /** The rise in the Brier score (0 to 2), over all tested cases, when it is taken out. */
  importance: number;
  /** The class whose probability it raises most; null for a number such as an age, which cuts both ways. */
  favours: number | null;
  /** How many tested cases have it. */
  cases: number;
}

/** The columns whose class means differ most on the training cases. */
function candidateColumns(training: Training): Set<number> {
  const { columns } = training.features;
  return new Set(
    columns <= MOST_COLUMNS ? range(columns) : strongestColumns(training, MOST_COLUMNS),
  );
}

/** The removals of as many of the first rows as the limits allow, and how many rows that is. */
function affordableRemovals(
  { rows, starts, indices, values }: SparseMatrix,
  candidates: Set<number>,
) {
  const removals: Removal[] = [];
  let row = 0;
  for (
    let copied = 0;
    row < rows && copied < MOST_VALUES && removals.length < MOST_REMOVALS;
    row++
  ) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      if (values[entry] === 0 || !candidates.has(indices[entry])) continue;
      removals.push({ row, entry });
      copied += starts[row + 1] - starts[row];
    }
  }
  return { removals, tested: row };
}

function brier(probabilities: Float64Array, label: number): number {
  return probabilities.reduce((total, share, at) => total + (share - Number(at === label)) ** 2, 0);
}

interface Tally extends Omit<Importance, 'favours'> {
  raised: Float64Array | null;
}

/** Adds one fold's losses to `tallies`, and returns how many cases it tested. */
function tallyFold(
  plan: Plan,
  outcomes: Outcomes,
  source: FeatureSource,
  fold: Fold,
  tallies: Map<string, Tally>,
): number {
  const { labels, classes } = outcomes;
  const pipeline = fitFold(plan, outcomes, source, fold);
  const trained = trainingRows(fold, labels.length);
  const training = pipelineFeatures(pipeline, source, trained);
  const neutral = neutralValues(training);
  const random = seededRandom(deriveSeed(plan.seed, 'importance', fold.name));
  const rows = shuffle(fold.test.slice(), random).subarray(0, ENOUGH_TESTED);
  const features = toSparse(pipelineFeatures(pipeline, source, rows));
  const candidates = candidateColumns({
    features: training,
    labels: gather(labels, trained),
    classes,
  });
  const { removals, tested } = affordableRemovals(features, candidates);

  const whole = predictFeatures(pipeline, features).probabilities;
  const without = predictWithout(pipeline, features, removals, neutral);
  const names = featureNames(pipeline, source);
  removals.forEach(({ row, entry }, index) => {
    const column = features.indices[entry];
    const { name, kind } = names[column];
    const key = `${kind} ${name}`;
    const tally = tallies.get(key) ?? {
      name,
      kind,
      importance: 0,
      cases: 0,
      raised: neutral[column] === 0 ? new Float64Array(classes.length) : null,
    };
    tallies.set(key, tally);
    const [before, after] = [rowOf(whole, row), rowOf(without, index)];
    tally.importance += brier(after, labels[rows[row]]) - brier(before, labels[rows[row]]);
    tally.cases++;
    tally.raised &&= tally.raised.map((total, label) => total + before[label] - after[label]);
  });
  return tested;
}

/**
 * Fits the folds of one pass again (5 in place of leave-one-out), and takes each predictor out of the
 * held-out cases that have it. Of over 300 columns, only the 300 most tied to the classes in training
 * are tried. The most important come first; at 0 or below, a predictor does not help.
 */
export function predictorImportance(
  given: Plan,
  outcomes: Outcomes,
  source: FeatureSource,
): Importance[] {
  const plan = foldedPlan(given, 1);
  const tallies = new Map<string, Tally>();
  let tested = 0;
  // The last folds come first, because under validation by year they have learned the most.
  for (const fold of split(plan, outcomes).reverse()) {
    tested += tallyFold(plan, outcomes, source, fold, tallies);
    if (tested >= ENOUGH_TESTED) break;
  }
  return Array.from(tallies.values(), ({ raised, importance, ...rest }) => ({
    ...rest,
    importance: importance / tested,
    favours: raised && argmax(raised),
  })).sort((a, b) => b.importance - a.importance);
}
