/** Generated cases for tests. */
import { fromRows, toSparse } from '../../math/matrix.ts';
import { seededRandom } from '../../math/random.ts';
import { range } from '../../math/vectors.ts';
import type { CaseDataset } from './inputs.ts';

const WORDS = ['dose', 'ward', 'fall', 'delay', 'pain', 'visit', 'nurse', 'sleep', 'drug', 'note'];

/** Classes of the given sizes. `signal` is the chance that a word, phrase or field points to its class. */
export function generatedCases(sizes: number[], signal: number, seed = 1): CaseDataset {
  const random = seededRandom(seed);
  const labels = sizes.flatMap((size, label) => Array<number>(size).fill(label));
  const pick = (label: number) => (random.float() < signal ? label : random.below(WORDS.length));
  const picks = (label: number) => Array.from({ length: 6 }, () => pick(label));
  const counts = labels
    .map(picks)
    .map((groups) => WORDS.map((_, group) => groups.filter((one) => one === group).length));
  const ages = Float64Array.from(labels, (label) => 40 + 5 * pick(label) + random.float());
  return {
    classes: sizes.map((_, label) => `class ${label}`),
    labels: Int32Array.from(labels),
    units: range(labels.length),
    years: null,
    inputs: {
      language: 'en',
      texts: labels.map((label) =>
        picks(label)
          .map((word) => WORDS[word])
          .join(' '),
      ),
      groups: { ids: WORDS, names: WORDS, counts: toSparse(fromRows(counts)) },
      fields: [{ type: 'number', name: 'age', values: ages }],
    },
  };
}
