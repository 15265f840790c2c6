import { best, findSplit, limits, NO_SPLIT } from './best-split.ts';
import { LEAF, type BoostingSettings, type Nodes } from './boosted-model.ts';
import type { Gradients } from './gradients.ts';
import { countRows, subtractNext } from './histograms.ts';
import { gradientOf, hessianOf } from './packing.ts';
import { aimAt, partition, scaleRows, scaleSides } from './partition.ts';
import type { BinnedTable } from './quantiles.ts';
import { shape } from './workspace.ts';

/** XGBoost's own floor, which keeps rounding from making splits. */
const LEAST_GAIN = 1e-6;
/** Bounds a leaf's step in log-odds. It is reached only with next to no penalty. */
const MOST_STEP = 30;

export type NodeLists = Record<keyof Nodes, number[]>;

export interface Growth extends Gradients {
  table: BinnedTable;
  settings: BoostingSettings;
  nodes: NodeLists;
  /** Where the shares of the tree's class begin. */
  shares: number;
}

/** A node being grown. Its rows are `start` to `end` of the order. */
interface Branch {
  node: number;
  level: number;
  total: number;
  start: number;
  end: number;
}

function addLeaf({ nodes, settings, gradientUnit, hessianUnit }: Growth, total: number): number {
  const cover = hessianOf(total) / hessianUnit;
  const step = -gradientOf(total) / gradientUnit / (cover + limits.penalty / hessianUnit);
  nodes.values.push(Math.max(-MOST_STEP, Math.min(MOST_STEP, settings.rate * step)));
  nodes.covers.push(cover);
  nodes.lefts.push(0);
  nodes.missingSides.push(0);
  return nodes.columns.push(LEAF) - 1;
}

const factorOf = ({ nodes }: Growth, node: number) => Math.exp(nodes.values[node]);

const maySplit = ({ settings }: Growth, level: number, total: number) =>
  level < settings.depth && hessianOf(total) >= 2 * limits.leastWeight;

function finish(growth: Growth, { node, start, end }: Branch): void {
  scaleRows(start, end, growth.shares, factorOf(growth, node));
}

/** Splits a leaf, whose histogram is ready, as far as it goes. Its candidates are `first` to `last`. */
function grow(
  growth: Growth,
  branch: Branch,
  histogram: number,
  first: number,
  last: number,
): void {
  const { node, total, start, end } = branch;
  if (!maySplit(growth, branch.level, total)) return finish(growth, branch);
  const next = findSplit(histogram, total, first, last);
  if (best.column === NO_SPLIT) return finish(growth, branch);

  const { table, nodes } = growth;
  const { column, bin, right: rightTotal } = best;
  const leftTotal = total - rightTotal;
  const child = addLeaf(growth, leftTotal);
  addLeaf(growth, rightTotal);
  nodes.columns[node] = column;
  nodes.values[node] = table.floors[table.slotStarts[column] + bin];
  nodes.missingSides[node] = best.missingSide;
  nodes.lefts[node] = child;

  aimAt(table, best);
  const level = branch.level + 1;
  if (!maySplit(growth, level, leftTotal) && !maySplit(growth, level, rightTotal)) {
    return scaleSides(
      start,
      end,
      growth.shares,
      factorOf(growth, child),
      factorOf(growth, child + 1),
    );
  }
  const target = start < 2 * shape.rows ? start + shape.rows : start - shape.rows;
  const middle = partition(start, end, target);
  const left = { node: child, level, total: leftTotal, start: target, end: middle };
  const right = {
    node: child + 1,
    level,
    total: rightTotal,
    start: middle,
    end: target + end - start,
  };
  const isLeftSmaller = 2 * (middle - target) < end - start;
  const smaller = isLeftSmaller ? left : right;
  // Only the smaller child is counted. The larger one's histogram is what that leaves of its parent's.
  countRows(histogram + shape.slots, smaller.start, smaller.end);
  subtractNext(histogram, last, next);
  grow(growth, smaller, histogram + shape.slots, last, next);
  grow(growth, isLeftSmaller ? right : left, histogram, last, next);
}

/** Grows a tree on the first `candidates` candidate columns, applies it to the shares, and returns its root. */
export function growTree(growth: Growth, candidates: number): number {
  const { settings, total, gradientUnit, hessianUnit } = growth;
  limits.penalty = Math.max(1, Math.round(settings.penalty * hessianUnit));
  limits.leastWeight = Math.max(1, settings.leastWeight * hessianUnit);
  limits.leastGain = (Math.max(settings.leastGain, LEAST_GAIN) * gradientUnit ** 2) / hessianUnit;
  const node = addLeaf(growth, total);
  if (maySplit(growth, 0, total)) countRows(0, 0, shape.rows);
  grow(growth, { node, level: 0, total, start: 0, end: shape.rows }, 0, 0, candidates);
  return node;
}
