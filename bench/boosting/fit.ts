/** Times fits on four rows in five, and scores the fifth: fit.js TABLE.csv SETTINGS_JSON REPEATS. */
import { featurisers } from '../../src/analyses/classify/featurisers.ts';
import { makePlan } from '../../src/analyses/classify/plans.ts';
import { datasetFromTable } from '../../src/analyses/classify/table-dataset.ts';
import { loadTable } from '../../src/cli/load-table.ts';
import { rowOf } from '../../src/math/matrix.ts';
import { gather, mean, range } from '../../src/math/vectors.ts';
import type { BoostingSettings } from '../../src/ml/boosting/boosted-model.ts';
import { openInputs } from '../../src/ml/dataset.ts';
import boosting from '../../src/ml/learners/boosting.ts';
import { macroAuc } from '../../src/ml/metrics/auc.ts';
import { fitPipeline, memberFeatures } from '../../src/ml/pipeline.ts';
import { median } from '../support/report.ts';

const [path, given, repeats] = process.argv.slice(2);
const settings = JSON.parse(given) as BoostingSettings;
const table = await loadTable([path], { types: [{ column: 'class', type: 'category' }] });
const dataset = datasetFromTable(table, {
  label: 'class',
  fields: 'all',
  isByYear: false,
  language: 'en',
});
const source = openInputs(dataset.inputs, featurisers);
const rows = range(dataset.labels.length);
const [trained, held] = [rows.filter((row) => row % 5 > 0), rows.filter((row) => row % 5 === 0)];

// One tree is enough to get the columns as a plan gives them to the learner.
const plan = makePlan({
  outcome: 'class',
  predictors: ['fields'],
  model: 'boosting',
  settings: { ...settings, trees: 1 },
});
const pipeline = fitPipeline(plan, dataset, source, trained, 1);
const training = {
  features: memberFeatures(pipeline, source, trained),
  labels: gather(dataset.labels, trained),
  classes: dataset.classes,
};
const fits = Array.from({ length: Number(repeats) }, () => {
  const start = performance.now();
  const model = boosting.fit(training, settings, 1);
  return { model, seconds: (performance.now() - start) / 1000 };
});
const truth = gather(dataset.labels, held);
const answers = boosting.predict(fits[0].model, memberFeatures(pipeline, source, held));
console.log(
  JSON.stringify({
    seconds: median(fits.map(({ seconds }) => seconds)),
    auc: macroAuc(truth, answers).value,
    logLoss: mean(Array.from(truth, (label, row) => -Math.log(rowOf(answers, row)[label]))),
  }),
);
