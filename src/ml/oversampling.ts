/** What SMOTE and ADASYN share: new rows between a row of a small class and one of its neighbours there. */
import {
  allocateSparse,
  takeRows,
  toDense,
  toSparse,
  trimmed,
  zeros,
  type Matrix,
  type SparseMatrix,
} from '../math/matrix.ts';
import { admit, roomForNearest, type Nearest } from '../math/neighbours.ts';
import { seededRandom, shuffle, type Random } from '../math/random.ts';
import { rowSearch, type Visitor } from '../math/row-search.ts';
import { range, sum, tally } from '../math/vectors.ts';
import { Refusal } from '../refusal.ts';
import { quoted, wholeNumber } from '../wording.ts';
import type { Sampler } from './sampler.ts';

export const NEIGHBOURS = 5;
/** A larger class is searched in random blocks of at most this size, which keeps the work linear. */
const BLOCK = 4000;
const MOST_NEW_ROWS = 1_000_000;
const MOST_NEW_VALUES = 40_000_000;

/** Some of the class to fill, and the same share of all other rows. */
export interface Block {
  members: SparseMatrix;
  others: () => SparseMatrix;
  /** A member's nearest other members, with squared distances. They are sought when first asked for. */
  nearestOf: (member: number) => Nearest;
}

/** The positions in `members` from which each of `count` new rows starts. */
export type BaseChooser = (block: Block, count: number, random: Random) => Int32Array;

/** New rows, each between a row of `members` and one of its neighbours there. */
interface Pairs {
  members: SparseMatrix;
  bases: Int32Array;
  partners: Int32Array;
}

function nearestWithin(members: SparseMatrix): Block['nearestOf'] {
  const search = rowSearch(members, members);
  const known = Array<Nearest | undefined>(members.rows);
  let [query, nearest] = [0, roomForNearest(0)];
  const visit: Visitor = (row, distance) =>
    row === query ? nearest.distances.at(-1)! : admit(nearest, row, distance);
  return (member) => {
    if (known[member]) return known[member];
    query = member;
    nearest = roomForNearest(Math.min(NEIGHBOURS, members.rows - 1));
    nearest.distances.fill(Infinity);
    search(member, Infinity, visit);
    return (known[member] = nearest);
  };
}

function drawClass(
  features: Matrix,
  whole: Record<'members' | 'others', Int32Array>,
  count: number,
  chooseBases: BaseChooser,
  random: Random,
): Pairs[] {
  const blocks = Math.ceil(whole.members.length / BLOCK);
  if (blocks > 1) for (const rows of [whole.members, whole.others]) shuffle(rows, random);
  return Array.from({ length: blocks }, (_, block) => {
    const edge = (total: number, step: number) => Math.floor((total * (block + step)) / blocks);
    const partOf = (rows: Int32Array) =>
      toSparse(takeRows(features, rows.subarray(edge(rows.length, 0), edge(rows.length, 1))));
    const members = partOf(whole.members);
    const nearestOf = nearestWithin(members);
    const bases = chooseBases(
      { members, others: () => partOf(whole.others), nearestOf },
      edge(count, 1) - edge(count, 0),
      random,
    );
    const partners = bases.map((base) => {
      const { positions } = nearestOf(base);
      return positions[random.below(positions.length)];
    });
    return { members, bases, partners };
  });
}

/** The most values that the new rows can hold. */
function roomFor({ members: { starts, columns }, bases, partners }: Pairs): number {
  const length = (row: number) => starts[row + 1] - starts[row];
  return bases.reduce(
    (room, base, pair) => room + Math.min(columns, length(base) + length(partners[pair])),
    0,
  );
}

/** Writes the new rows into `target`, from its row `first`. */
function interpolate(pairs: Pairs, target: SparseMatrix, first: number, random: Random): void {
  const { starts, indices, values, columns } = pairs.members;
  let end = target.starts[first];
  const { bases, partners } = pairs;
  const { indices: newIndices, values: newValues } = target;
  for (let pair = 0; pair < bases.length; pair++) {
    const step = random.float();
    let left = starts[bases[pair]];
    let right = starts[partners[pair]];
    const leftEnd = starts[bases[pair] + 1];
    const rightEnd = starts[partners[pair] + 1];
    while (left < leftEnd || right < rightEnd) {
      const leftColumn = left < leftEnd ? indices[left] : columns;
      const rightColumn = right < rightEnd ? indices[right] : columns;
      const from = leftColumn <= rightColumn ? values[left++] : 0;
      const to = rightColumn <= leftColumn ? values[right++] : 0;
      newIndices[end] = Math.min(leftColumn, rightColumn);
      newValues[end++] = from + step * (to - from);
    }
    target.starts[first + pair + 1] = end;
  }
}

/** The real rows and then the new ones, in the layout of the real. */
function extend(real: Matrix, drawn: Pairs[], added: number, random: Random): Matrix {
  const kept = real.layout === 'sparse' ? real : allocateSparse(0, real.columns, 0);
  const keptValues = kept.starts[kept.rows];
  const all = allocateSparse(kept.rows + added, real.columns, keptValues + sum(drawn.map(roomFor)));
  all.starts.set(kept.starts);
  all.indices.set(kept.indices.subarray(0, keptValues));
  all.values.set(kept.values.subarray(0, keptValues));
  let row = kept.rows;
  for (const pairs of drawn) {
    interpolate(pairs, all, row, random);
    row += pairs.bases.length;
  }
  if (real.layout === 'sparse') return trimmed(all);
  const dense = zeros(real.rows + added, real.columns);
  dense.values.set(real.values);
  dense.values.set(toDense(all).values, real.values.length);
  return dense;
}

function checkSize(title: string, features: Matrix, added: number): void {
  const perRow =
    features.layout === 'dense' ? features.columns : features.starts[features.rows] / features.rows;
  if (added <= MOST_NEW_ROWS && added * perRow <= MOST_NEW_VALUES) return;
  throw new Refusal(
    `${title} would have to make ${wholeNumber(added)} cases to fill every class, too many to hold. ` +
      'Use class weights instead, or merge the rarest classes.',
  );
}

function noteOn(title: string, name: string, size: number): string[] {
  if (size === 1)
    return [`${title} left ${quoted(name)} alone where it had only one training case.`];
  if (size <= NEIGHBOURS) {
    return [
      `${title} used fewer than ${NEIGHBOURS} neighbours for the small class ${quoted(name)}.`,
    ];
  }
  if (size <= BLOCK) return [];
  return [
    `${title} sought neighbours for ${quoted(name)} within random blocks of up to ${wholeNumber(BLOCK)} cases.`,
  ];
}

/**
 * A sampler that adds rows until all classes are equally large. A new row lies at a uniform point between
 * a base and one of its 5 nearest in the class, by Euclidean distance. A class of 2 to 5 rows uses all it
 * has, and a class of one is left alone.
 */
export function oversampler(name: string, title: string, chooseBases: BaseChooser): Sampler {
  return {
    name,
    title,
    sample(training, seed) {
      const { features, labels, classes } = training;
      const sizes = tally(labels, classes.length);
      const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
      const notes = classes.flatMap((className, label) =>
        sizes[label] > 0 && sizes[label] < largest ? noteOn(title, className, sizes[label]) : [],
      );
      const wanted = sizes.map((size) => (size > 1 ? largest - size : 0));
      const added = sum(wanted);
      if (added === 0) return { training, notes };
      checkSize(title, features, added);

      const random = seededRandom(seed);
      const rows = range(labels.length);
      const allLabels = new Int32Array(labels.length + added);
      allLabels.set(labels);
      let end = labels.length;
      const drawn = classes.flatMap((_, label) => {
        if (wanted[label] === 0) return [];
        allLabels.fill(label, end, (end += wanted[label]));
        const members = rows.filter((row) => labels[row] === label);
        const others = rows.filter((row) => labels[row] !== label);
        return drawClass(features, { members, others }, wanted[label], chooseBases, random);
      });
      return {
        training: { classes, features: extend(features, drawn, added, random), labels: allLabels },
        notes,
      };
    },
  };
}
