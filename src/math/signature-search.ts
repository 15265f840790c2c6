/**
 * Exact search among rows of categories. A row's signature has a bit for each of up to 60 columns that is
 * not 0 there. Differing bits bound the distance from below, which rules out most rows in a few look-ups.
 * Rows that agree in the word of rarer bits lie together, and are ruled out together.
 */
import type { SparseMatrix } from './matrix.ts';
import { columnMoments } from './moments.ts';
import { rowTotals } from './neighbours.ts';
import { gather, range, sum } from './vectors.ts';

/** Each of the two words is read in three parts of 10 bits. */
const WORD_BITS = 30;
/** Signatures rule out enough rows when they account for this share of the mean squared distance. */
const LEAST_SHARE = 0.6;
/** Keeps a bound under the distance whatever the rounding. */
const SLACK = 1 - 1e-6;

/** The columns of each word, and what a column adds at least to a squared distance when just one row has it. */
interface SignedColumns {
  common: Int32Array;
  rare: Int32Array;
  least: Float64Array;
}

function lowerToSquares(
  { rows, starts, indices, values }: SparseMatrix,
  least: Float64Array,
): void {
  for (let entry = 0, end = starts[rows]; entry < end; entry++) {
    const square = values[entry] * values[entry];
    if (values[entry] !== 0 && square < least[indices[entry]]) least[indices[entry]] = square;
  }
}

/** Null if signatures would rule out too little, as of words or measurements. */
export function signedColumns(queries: SparseMatrix, rows: SparseMatrix): SignedColumns | null {
  const least = new Float64Array(rows.columns).fill(Number.MAX_VALUE);
  for (const matrix of [queries, rows]) lowerToSquares(matrix, least);
  const { variances, filled } = columnMoments(rows);
  const differing = filled.values.map((count) => (count / rows.rows) * (1 - count / rows.rows));
  const explained = differing.map((share, column) => share * least[column]);
  const signed = range(rows.columns)
    .filter((column) => explained[column] > 0)
    .sort((a, b) => explained[b] - explained[a])
    .subarray(0, 2 * WORD_BITS)
    .sort((a, b) => differing[b] - differing[a]);
  const share = sum(Array.from(signed, (column) => explained[column])) / sum(variances.values);
  if (!(share >= LEAST_SHARE)) return null;
  const common = Math.min(WORD_BITS, Math.ceil(signed.length * 0.55));
  return { common: signed.subarray(0, common), rare: signed.subarray(common), least };
}

/** One word of each row's signature. */
function wordsOf({ rows, columns, starts, indices, values }: SparseMatrix, signed: Int32Array) {
  const masks = new Int32Array(columns);
  signed.forEach((column, bit) => (masks[column] = 1 << bit));
  const words = new Int32Array(rows);
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++)
      if (values[entry] !== 0) words[row] |= masks[indices[entry]];
  }
  return words;
}

/** For each part of a word in turn, the least squared distance under each pattern of differing bits. */
function boundsOf(signed: Int32Array, least: Float64Array): Float64Array {
  const bounds = new Float64Array(3 * 1024);
  signed.forEach((column, bit) => {
    const [part, mask] = [Math.floor(bit / 10) * 1024, 1 << (bit % 10)];
    for (let lower = part; lower < part + mask; lower++)
      bounds[lower + mask] = bounds[lower] + SLACK * least[column];
  });
  return bounds;
}

/** The first place from `at` to `end` whose word differs from `word` by less than `room`, or `end`. */
function nextWithin(
  words: Int32Array,
  bounds: Float64Array,
  word: number,
  at: number,
  end: number,
  room: number,
): number {
  while (at < end && boundOf(bounds, words[at] ^ word) >= room) at++;
  return at;
}

function boundOf(bounds: Float64Array, bits: number): number {
  return (
    bounds[bits & 1023] +
    bounds[1024 | ((bits >> 10) & 1023)] +
    bounds[2048 | ((bits >> 20) & 1023)]
  );
}

/** The rows in groups of one word, and each group's word and first place. */
function groupRows(words: Int32Array) {
  const groups = new Map<number, number[]>();
  words.forEach((word, row) => groups.get(word)?.push(row) ?? groups.set(word, [row]));
  const largestFirst = [...groups].sort(([, a], [, b]) => b.length - a.length);
  const order = new Int32Array(words.length);
  const edges = new Int32Array(groups.size + 1);
  largestFirst.forEach(([, rows], group) => {
    order.set(rows, edges[group]);
    edges[group + 1] = edges[group] + rows.length;
  });
  return { order, edges, groupWords: Int32Array.from(largestFirst, ([word]) => word) };
}

function productWith({ starts, indices, values }: SparseMatrix, row: number, spread: Float64Array) {
  let product = 0;
  for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++)
    product += values[entry] * spread[indices[entry]];
  return product;
}

/** A `RowSearch`. */
export function searchBySignatures(
  queries: SparseMatrix,
  rows: SparseMatrix,
  { common, rare, least }: SignedColumns,
) {
  const { order, edges, groupWords } = groupRows(wordsOf(rows, rare));
  const words = gather(wordsOf(rows, common), order);
  const [commonWords, rareWords] = [wordsOf(queries, common), wordsOf(queries, rare)];
  const [commonBounds, rareBounds] = [boundsOf(common, least), boundsOf(rare, least)];
  const [squares, querySquares] = [rowTotals(rows, 2), rowTotals(queries, 2)];
  const spread = new Float64Array(rows.columns);

  return (query: number, limit: number, visit: (row: number, distance: number) => number): void => {
    spread.fill(0);
    for (let entry = queries.starts[query]; entry < queries.starts[query + 1]; entry++)
      spread[queries.indices[entry]] = queries.values[entry];
    const word = commonWords[query];
    const rareWord = rareWords[query];
    for (let group = 0; limit > 0; group++) {
      group = nextWithin(groupWords, rareBounds, rareWord, group, groupWords.length, limit);
      if (group === groupWords.length) return;
      const shared = boundOf(rareBounds, groupWords[group] ^ rareWord);
      for (let at = edges[group], end = edges[group + 1]; limit > shared; at++) {
        at = nextWithin(words, commonBounds, word, at, end, limit - shared);
        if (at === end) break;
        const row = order[at];
        const distance = squares[row] - 2 * productWith(rows, row, spread) + querySquares[query];
        if (distance < limit) limit = visit(row, distance);
      }
    }
  };
}
