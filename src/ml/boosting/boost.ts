import { seededRandom, type Random } from '../../math/random.ts';
import { range, sum } from '../../math/vectors.ts';
import type { Training } from '../learner.ts';
import { xorshift } from '../../math/xorshift.ts';
import type { BoostedTrees, BoostingSettings } from './boosted-model.ts';
import { normalise, packGradients } from './gradients.ts';
import { growTree, type NodeLists } from './grow-tree.ts';
import { binTable } from './quantiles.ts';
import { held, openWorkspace } from './workspace.ts';

/** Copies each row's weight with chance `share`, and gives the others none. */
function drawRows(weights: Float64Array, share: number, random: Random, into: Float64Array): void {
  let state = random.below(2 ** 31) | 1;
  for (let row = 0; row < weights.length; row++) {
    state = xorshift(state);
    into[row] = weights[row] * Number(state >>> 0 < share * 2 ** 32);
  }
}

/** Makes `count` columns, in rising order, the candidates of the next tree (Knuth's selection sampling). */
function drawColumns(columns: number, count: number, random: Random): void {
  for (let column = 0, drawn = 0; drawn < count; column++) {
    held.candidates[drawn] = column;
    drawn += Number(count === columns || random.below(columns - column) < count - drawn);
  }
}

/** Scores start from the classes' shares of the weight. The first rounds do not depend on how many follow. */
export function boost(training: Training, settings: BoostingSettings, seed: number): BoostedTrees {
  const { features, labels, classes } = training;
  const { rows } = features;
  const weights = training.weights ?? new Float64Array(rows).fill(1);
  const classWeights = new Float64Array(classes.length);
  labels.forEach((label, row) => (classWeights[label] += weights[row]));
  const present = range(classes.length).filter((label) => classWeights[label] > 0);
  const priors = Float64Array.from(present, (label) => classWeights[label] / sum(classWeights));
  const unscored = present.length === 2 ? 1 : 0;
  const positions = range(classes.length).map((label) => present.indexOf(label));
  const loss = {
    targets: labels.map((label) => positions[label]),
    weights: weights.slice(),
    curvature: 2 - unscored,
    penalty: settings.penalty,
  };

  const table = binTable(features, settings.bins);
  openWorkspace(table, present.length, settings.depth);
  priors.forEach((prior, label) => held.shares.fill(prior, label * rows, (label + 1) * rows));
  const random = seededRandom(seed);
  // Fewer columns than levels would hide the interactions of a narrow table.
  const fewest = Math.min(settings.depth, features.columns);
  const candidates = Math.max(Math.ceil(settings.columnShare * features.columns), fewest);
  const nodes: NodeLists = { columns: [], values: [], lefts: [], missingSides: [], covers: [] };
  const roots: number[] = [];
  for (let round = 0; round < settings.trees && present.length > 1; round++) {
    normalise(present.length);
    if (settings.rowShare < 1) drawRows(weights, settings.rowShare, random, loss.weights);
    for (let label = unscored; label < present.length; label++) {
      const growth = {
        table,
        settings,
        nodes,
        shares: label * rows,
        ...packGradients(loss, label),
      };
      drawColumns(features.columns, candidates, random);
      roots.push(growTree(growth, candidates));
    }
  }
  return {
    columns: Int32Array.from(nodes.columns),
    values: Float64Array.from(nodes.values),
    lefts: Int32Array.from(nodes.lefts),
    missingSides: Uint8Array.from(nodes.missingSides),
    covers: Float64Array.from(nodes.covers),
    roots: Int32Array.from(roots),
    intercepts: priors
      .subarray(unscored)
      .map((prior) => Math.log(unscored ? prior / priors[0] : prior)),
    present,
    classCount: classes.length,
  };
}
