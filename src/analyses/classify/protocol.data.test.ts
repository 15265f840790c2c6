import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dataFile } from '../../../bench/support/programs.ts';
import { readTable } from '../../formats/read-table.ts';
import { seededRandom, shuffle } from '../../math/random.ts';
import { mean } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { evaluate } from '../../ml/evaluate.ts';
import { featurisers } from './featurisers.ts';
import { compareProtocols, protocolTrials } from './protocol.ts';
import { datasetFromTable } from './table-dataset.ts';

const bytes = readFileSync(dataFile('timing/claims-308.csv'));
const table = await readTable({ name: 'claims.csv', bytes });
const claims = datasetFromTable(table, { label: 'class', fields: 'all', language: 'en' });

function compareOnRandomLabels(sizes, seed) {
  const labels = Int32Array.from(sizes.flatMap((size, label) => Array(size).fill(label)));
  const random = {
    ...claims,
    classes: sizes.map(String),
    labels: shuffle(labels, seededRandom(seed)),
  };
  const trials = protocolTrials(random, { outcome: 'class', predictors: ['fields'], seed });
  const evaluations = trials.map(({ plan, dataset }) =>
    evaluate(plan, dataset, openInputs(dataset.inputs, featurisers)),
  );
  return compareProtocols(evaluations, seed);
}

// The expected figures are scikit-learn's, with 20 folds and as a mean of 5 seeds.
test.each([
  { sizes: [272, 36], first: [0.94, 0.98], inside: [0.5, 0.52] },
  { sizes: [84, 38, 40, 87, 32, 27], first: [0.6, 0.86], inside: [0.17, 0.51] },
])('random labels in classes of $sizes score as in scikit-learn', ({ sizes, first, inside }) => {
  const comparisons = [1, 2, 3, 4, 5].map((seed) => compareOnRandomLabels(sizes, seed));
  const gap = (trial, measure, expected) =>
    Math.abs(mean(comparisons.map((figures) => figures[trial][measure].value)) - expected);
  for (const trial of ['published', 'publishedOnShuffled']) {
    expect(gap(trial, 'accuracy', first[0])).toBeLessThan(0.04);
    expect(gap(trial, 'auc', first[1])).toBeLessThan(0.03);
  }
  expect(gap('ours', 'balancedAccuracy', inside[0])).toBeLessThan(0.03);
  expect(gap('ours', 'auc', inside[1])).toBeLessThan(0.07);
});
