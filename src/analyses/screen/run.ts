/** A screening run, as pieces of work that any worker can do, in any order. */
import { deriveSeed, seededRandom, shuffle } from '../../math/random.ts';
import { gather, mean, range } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { combine, fitFold, split, testFold } from '../../ml/evaluate.ts';
import { shuffleImportance } from '../../ml/explain/shuffling.ts';
import { fitPipeline } from '../../ml/pipeline.ts';
import type { Plan } from '../../ml/plan.ts';
import type { Fold } from '../../ml/splitters/fold.ts';
import type { Method, Scorer, Screening, Tested } from '../../project/records/screening-result.ts';
import { takeCells } from '../../table/table.ts';
import { featurisers } from '../classify/featurisers.ts';
import { findGiveAways } from '../classify/give-away.ts';
import type { CaseDataset } from '../classify/inputs.ts';
import { compared, filterMethod, modelMethod } from './figures.ts';
import { applyFilters, filterText } from './filters.ts';
import { datasetOf, screeningPlans, testableYears } from './plans.ts';
import { yearCounts, type ScreeningInputs } from './registry.ts';
import type { Result } from './workload.ts';

const TYPICAL_CASES = 50;
const ENOUGH_SHUFFLED = 1500;
const ENOUGH_SHUFFLED_EVENTS = 100;

/** A sample of a large year: enough cases, in which there are still enough events, to rank the fields. */
function shuffledCases(tested: Int32Array, labels: Int32Array, seed: number): Int32Array {
  const share = mean(gather(labels, tested));
  const enough = Math.max(ENOUGH_SHUFFLED, ENOUGH_SHUFFLED_EVENTS / Math.min(share, 1 - share));
  return shuffle(tested.slice(), seededRandom(seed)).subarray(0, Math.min(enough, tested.length));
}

export function giveAwaysOf(dataset: CaseDataset): Screening['giveAways'] {
  return findGiveAways(dataset, [{ kind: 'fields' }]).map(({ name, note }) => ({ name, note }));
}

export const screeningJobs = {
  screeningYear(plan: Plan, dataset: CaseDataset, fold: Fold) {
    const source = openInputs(dataset.inputs, featurisers);
    const pipeline = fitFold(plan, dataset, source, fold);
    const seed = deriveSeed(plan.seed, 'importance', fold.name);
    const rows = shuffledCases(fold.test, dataset.labels, seed);
    return {
      result: testFold(pipeline, source, fold),
      importance: shuffleImportance(pipeline, source, rows, gather(dataset.labels, rows), seed),
    };
  },

  /** The leading model, learned from every year, for new cases. */
  screeningScorer(inputs: ScreeningInputs): Scorer {
    const { plan } = screeningPlans(inputs).at(-1)!;
    const dataset = datasetOf(inputs);
    const rows = range(dataset.labels.length);
    const seed = deriveSeed(plan.seed, 'scorer');
    const drawn = shuffle(rows.slice(), seededRandom(seed)).subarray(0, TYPICAL_CASES);
    return {
      pipeline: fitPipeline(plan, dataset, openInputs(dataset.inputs, featurisers), rows, seed),
      typical: dataset.inputs.fields!.map((column) => takeCells(column, drawn)),
    };
  },

  screeningModelFigures: modelMethod,

  screeningFilterFigures({ registry, filters, seed }: ScreeningInputs, tested: Tested) {
    const { flags, yields } = applyFilters(registry, filters, registry.labels);
    return {
      methods: filters.length > 0 ? [filterMethod(tested, flags, seed)] : [],
      filters: filters.map((filter, at) => ({
        name: filter.name,
        rule: filterText(filter),
        ...yields[at],
      })),
    };
  },

  screeningGiveAways: giveAwaysOf,
};

type Jobs = typeof screeningJobs;
export type CallJob = <Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
) => Promise<ReturnType<Jobs[Name]>>;

function testedCases({ labels, units, years }: CaseDataset, folds: Fold[]): Tested {
  const tested = folds.map(({ name }) => Number(name));
  const rows = range(labels.length).filter((row) => tested.includes(years![row]));
  const yearOf = rows.map((row) => tested.indexOf(years![row]));
  return { years: tested, rows, yearOf, truth: gather(labels, rows), units: gather(units, rows) };
}

function meanImportance(years: { name: string; importance: number }[][]) {
  const all = years.flat();
  return [...new Set(all.map(({ name }) => name))]
    .map((name) => ({
      name,
      value: mean(all.flatMap((one) => (one.name === name ? one.importance : []))),
    }))
    .sort((a, b) => b.value - a.value);
}

/** Every figure of a run. */
export async function testYears(
  inputs: ScreeningInputs,
  callJob: CallJob,
  onProgress?: (share: number) => void,
): Promise<Result> {
  const { registry, preset, seed } = inputs;
  const plans = screeningPlans(inputs);
  const dataset = datasetOf(inputs);
  const leading = plans.at(-1)!.plan;
  const { begun } = testableYears(registry);
  const folds = split(leading, dataset).filter(({ name }) => Number(name) !== begun);
  const tested = testedCases(dataset, folds);
  const total = plans.length * (folds.length + 1) + 2;
  let done = 0;
  const call: CallJob = async (name, ...args) => {
    const result = await callJob(name, ...args);
    onProgress?.(++done / total);
    return result;
  };

  async function evaluateModel({ name, plan }: { name: Method['name']; plan: Plan }) {
    const years = await Promise.all(
      folds.map((fold) => call('screeningYear', plan, dataset, fold)),
    );
    const { passes, notes } = combine(
      plan,
      dataset,
      years.map(({ result }) => result),
    );
    const importance = meanImportance(years.map((year) => year.importance));
    return {
      notes,
      method: await call('screeningModelFigures', name, plan, tested, passes[0], importance),
    };
  }

  const [{ methods, filters }, giveAways, models] = await Promise.all([
    call('screeningFilterFigures', inputs, tested),
    call('screeningGiveAways', dataset),
    Promise.all(plans.map(evaluateModel)),
  ]);
  const { outcome, event, flow } = registry;
  return {
    outcome,
    event,
    flow,
    preset,
    seed,
    years: yearCounts(registry),
    tested,
    filters,
    giveAways,
    methods: compared([...methods, ...models.map(({ method }) => method)]),
    notes: [
      ...(begun
        ? [
            `${begun} has too few cases so far to be tested. The model for new cases learns from them.`,
          ]
        : []),
      ...new Set(models.flatMap(({ notes }) => notes)),
    ],
  };
}
