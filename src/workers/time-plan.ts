/** How long a plan will take on this computer, from timing it on a few of the cases. */
import { featurisers } from '../analyses/classify/featurisers.ts';
import type { CaseDataset } from '../analyses/classify/inputs.ts';
import { seededRandom, shuffle } from '../math/random.ts';
import { mean, range } from '../math/vectors.ts';
import { openInputs } from '../ml/dataset.ts';
import { split } from '../ml/evaluate.ts';
import { learners, partNamed } from '../ml/parts.ts';
import { fitPipeline, predictPipeline } from '../ml/pipeline.ts';
import type { Plan } from '../ml/plan.ts';

const FIRST_SAMPLE = 100;
/** The sample doubles until one fit takes this long. */
const ENOUGH_SECONDS = 0.3;
const TRIAL_TREES = 3;
const TESTED_SHARE = 0.2;
/** Under leave-one-out, tuning is done about this many times on each worker, not once a fold. */
const TUNINGS = 10;

function secondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The library's forest is too slow to try whole, and its time follows the number of trees. */
function lightened(plan: Plan): { trial: Plan; factor: number } {
  const { name, settings } = plan.learner;
  if (name !== 'ml-random-forest') return { trial: plan, factor: 1 };
  const trees = Number(settings?.trees ?? partNamed(learners, name).settings.trees.default);
  const learner = { name, settings: { ...settings, trees: TRIAL_TREES } };
  return { trial: { ...plan, learner }, factor: trees / TRIAL_TREES };
}

/** Extrapolates by a power of the training size between 1 and 2. It is good to a factor of a few. */
export function timePlan(plan: Plan, dataset: CaseDataset, workers: number): number {
  const folds = split(plan, dataset);
  const cases = dataset.labels.length;
  const trained = Math.round(
    mean(folds.map(({ train, test }) => train?.length ?? cases - test.length)),
  );
  const source = openInputs(dataset.inputs, featurisers);
  const order = shuffle(range(cases), seededRandom(plan.seed));
  const { trial, factor } = lightened(plan);
  const isLeftOut = plan.splitter.name === 'leave-one-out';

  /** The cases outside the sample become one unit, so that leave-one-out's second fit reuses its tuning. */
  function timeSample(size: number) {
    const rows = order.slice(0, size).sort();
    const units = new Int32Array(cases).fill(dataset.units[order[size]]);
    for (const row of rows) units[row] = dataset.units[row];
    const outcomes = { ...dataset, units };
    const tested = order.slice(-Math.ceil(isLeftOut ? 1 : size * TESTED_SHARE)).sort();
    const fold = () =>
      predictPipeline(fitPipeline(trial, outcomes, source, rows, plan.seed), source, tested);
    const first = secondsOf(fold);
    return { size, first, later: isLeftOut ? secondsOf(fold) : first };
  }

  // The first timing also pays for reading the texts and compiling the code.
  let last = timeSample(Math.min(FIRST_SAMPLE / 2, trained));
  let previous;
  do [previous, last] = [last, timeSample(Math.min(last.size * 2, trained))];
  while (last.size < trained && (last.first < ENOUGH_SECONDS || last.size <= FIRST_SAMPLE));

  const growth = Math.log2(last.later / previous.later) || 1;
  const scale = factor * (trained / last.size) ** Math.min(Math.max(growth, 1), 2);
  const tuning = Math.max(last.first - last.later, 0) * TUNINGS;
  return scale * (last.later * Math.ceil(folds.length / workers) + tuning);
}
