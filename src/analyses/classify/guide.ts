/**
 * A quick forest that guides labelling. Its out-of-bag votes give a running estimate, and unlabelled
 * cases are ranked by margin sampling (Scheffer, Decomain and Wrobel 2001): the closer the two
 * likeliest classes, the more a label would teach. Every fifth case is random, so that what the
 * forest is wrongly sure of is still found.
 */
import { joinColumns, rowOf } from '../../math/matrix.ts';
import { argmax, range, tally } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { growForest } from '../../ml/trees/grow-forest.ts';
import { outOfBagProbabilities } from '../../ml/trees/out-of-bag.ts';
import { voteShares } from '../../ml/trees/votes.ts';
import { featurisers } from './featurisers.ts';
import type { CaseInputs } from './inputs.ts';

const TREES = 100;
const SEED = 1;
const MOST_WORDS = 2000;
const RANKED = 50;
const RANDOM_EVERY = 5;
const FEWEST_LABELLED = 10;

export interface GuideCases {
  /** Ids, row by row: the labelled cases, then unlabelled ones in random order. */
  cases: string[];
  classes: string[];
  labels: Int32Array;
  predictors: string[];
  inputs: CaseInputs;
  current: string;
}

export interface Guidance {
  /** Out-of-bag results, and how many cases the largest class has. */
  estimate: { right: number; cases: number; largest: number };
  informative: string[];
  /** For the current case, made without its own label. */
  guess: { class: string; share: number } | null;
}

function marginOf(shares: Float64Array): number {
  const [second, first] = shares.toSorted().subarray(-2);
  return first - second;
}

function withRandom(ranked: string[], random: string[]): string[] {
  const chosen = new Set<string>();
  while (chosen.size < Math.min(RANKED, ranked.length)) {
    const source = (chosen.size + 1) % RANDOM_EVERY === 0 ? random : ranked;
    chosen.add(source.find((id) => !chosen.has(id))!);
  }
  return [...chosen];
}

/** Null until enough cases, of two classes at least, are labelled and have something to learn from. */
export function guideLabelling({
  cases,
  classes,
  labels,
  predictors,
  inputs,
  current,
}: GuideCases): Guidance | null {
  if (labels.length < FEWEST_LABELLED || classes.length < 2) return null;
  const source = openInputs(inputs, featurisers);
  const rows = range(cases.length);
  const [known, unknown] = [rows.subarray(0, labels.length), rows.subarray(labels.length)];
  const readers = predictors.map((kind) => {
    const featuriser = source(
      kind === 'words' ? { kind, settings: { most: MOST_WORDS } } : { kind },
    );
    const fitted = featuriser.fit(known);
    return (some: Int32Array) => featuriser.transform(fitted, some);
  });
  const featuresOf = (some: Int32Array) => joinColumns(readers.map((read) => read(some)));
  const training = { features: featuresOf(known), labels, classes };
  if (training.features.columns === 0) return null;

  const outOfBag = outOfBagProbabilities(training, TREES, SEED);
  const predicted = voteShares(growForest(training, TREES, SEED), featuresOf(unknown));
  const sharesOf = (row: number) =>
    row < known.length ? rowOf(outOfBag, row) : rowOf(predicted, row - known.length);
  const candidates = Array.from(unknown, (row) => ({
    id: cases[row],
    margin: marginOf(sharesOf(row)),
  })).filter(({ id }) => id !== current);
  const idsOf = (some: typeof candidates) => some.map(({ id }) => id);
  const shares = cases.includes(current) ? sharesOf(cases.indexOf(current)) : null;
  return {
    estimate: {
      right: known.filter((row) => argmax(sharesOf(row)) === labels[row]).length,
      cases: known.length,
      largest: Math.max(...tally(labels, classes.length)),
    },
    informative: withRandom(
      idsOf(candidates.toSorted((a, b) => a.margin - b.margin)),
      idsOf(candidates),
    ),
    guess: shares && { class: classes[argmax(shares)], share: Math.max(...shares) },
  };
}
