/**
 * Exact path-dependent TreeSHAP (Lundberg and others, 2020). A column that is left unknown follows each
 * branch by its share of the training cover. So a leaf is worth its value times one factor for each column
 * on its path: that share if the column is unknown, and otherwise 1 or 0 as the row meets its conditions.
 * A Shapley value of such a product is the integral of a polynomial (Owen, 1972).
 */
import { toSparse, transpose, zeros, type DenseMatrix, type Matrix } from '../../math/matrix.ts';
import { LEAF, type BoostedTrees } from '../boosting/boosted-model.ts';

/** Gauss-Legendre points and weights on 0 to 1. Six are exact to degree 11, which is 12 columns on a path. */
const QUADRATURE = [
  [0.2386191860831969, 0.467913934572691],
  [0.6612093864662645, 0.3607615730481386],
  [0.932469514203152, 0.1713244923791704],
].flatMap(([offset, weight]) =>
  [-offset, offset].map((signed) => ({ point: (1 + signed) / 2, weight: weight / 2 })),
);

/** A column on the way to a node, and the share of the cover that meets its conditions so far. */
interface Condition {
  column: number;
  share: number;
}

/** The Shapley values of a path's columns at a leaf worth 1. Bit i of `failed` is set if the row fails the ith. */
function pathValues(path: Condition[], failed: number): number[] {
  const gaps = path.map(({ share }, index) => 1 - ((failed >> index) & 1) - share);
  const values = path.map(() => 0);
  for (const { point, weight } of QUADRATURE) {
    let product = weight;
    for (let index = 0; index < path.length; index++)
      product *= path[index].share + point * gaps[index];
    for (let index = 0; index < path.length; index++) {
      values[index] += (product * gaps[index]) / (path[index].share + point * gaps[index]);
    }
  }
  return values;
}

/** Rows that fail the same conditions get the same values, which are worked out once. */
function addLeaf(
  { columns, values }: DenseMatrix,
  path: Condition[],
  failures: Uint16Array,
  worth: number,
): void {
  const known: number[][] = [];
  for (let row = 0; row < failures.length; row++) {
    const shares = (known[failures[row]] ??= pathValues(path, failures[row]));
    for (let index = 0; index < path.length; index++) {
      values[row * columns + path[index].column] += worth * shares[index];
    }
  }
}

/** Each column's part in one of the model's scores. With `base`, a row's parts sum to its score. */
export function treeShap(
  model: BoostedTrees,
  features: Matrix,
  output: number,
): { base: number; values: DenseMatrix } {
  const { roots, columns, lefts, covers, missingSides, intercepts } = model;
  const byColumn = transpose(toSparse(features));
  const values = zeros(features.rows, features.columns);
  let base = intercepts[output];

  function sidesAt(node: number): Uint8Array {
    const threshold = model.values[node];
    const sides = new Uint8Array(features.rows).fill(Number(0 > threshold));
    const end = byColumn.starts[columns[node] + 1];
    for (let entry = byColumn.starts[columns[node]]; entry < end; entry++) {
      const value = byColumn.values[entry];
      sides[byColumn.indices[entry]] = Number.isNaN(value)
        ? missingSides[node]
        : Number(value > threshold);
    }
    return sides;
  }

  function visit(node: number, path: Condition[], failures: Uint16Array): void {
    const column = columns[node];
    if (column === LEAF) {
      base += path.reduce((worth, { share }) => worth * share, model.values[node]);
      return addLeaf(values, path, failures, model.values[node]);
    }
    const sides = sidesAt(node);
    const earlier = path.findIndex((condition) => condition.column === column);
    const place = earlier < 0 ? path.length : earlier;
    for (const side of [0, 1]) {
      const child = lefts[node] + side;
      const longer = [...path];
      longer[place] = { column, share: ((path[place]?.share ?? 1) * covers[child]) / covers[node] };
      const failed = failures.slice();
      for (let row = 0; row < failed.length; row++) failed[row] |= (sides[row] ^ side) << place;
      visit(child, longer, failed);
    }
  }

  for (let tree = output; tree < roots.length; tree += intercepts.length) {
    visit(roots[tree], [], new Uint16Array(features.rows));
  }
  return { base, values };
}
