/** Sums a node's packed gradients by bin. A column's lowest bin is left out: it is the total less the rest. */
import { CODES, LANES } from './bundles.ts';
import * as workspace from './workspace.ts';

const { held, shape } = workspace;

/** Sums by code for one word's bundles. A byte cannot overrun it, so V8 checks no bounds. */
const sums = new Float64Array(LANES * CODES);

function countWords(plane: number, start: number, end: number): void {
  const { order, words, packed } = held;
  const first = Math.imul(plane, shape.rows);
  sums.fill(0);
  for (let place = start; place < end; place++) {
    const row = order[place];
    const word = words[(first + row) | 0];
    const value = packed[row];
    sums[word & 255] += value;
    sums[256 + ((word >>> 8) & 255)] += value;
    sums[512 + ((word >>> 16) & 255)] += value;
    sums[768 + (word >>> 24)] += value;
  }
}

/** Hands each code's sum to its own slot and to its parent, which stands for the bundle's earlier columns. */
function unbundle(bundle: number, histogram: number): void {
  const { histograms, codeCounts, plainCounts, codeParents, codeSlots } = held;
  const lane = (bundle % LANES) * CODES;
  const first = bundle * CODES;
  const plain = plainCounts[bundle];
  for (let code = codeCounts[bundle] - 1; code >= plain; code--) {
    const sum = sums[lane + code];
    histograms[histogram + codeSlots[first + code]] += sum;
    sums[lane + codeParents[first + code]] += sum;
  }
  const shift = histogram + codeSlots[first] - lane;
  for (let cell = lane + plain - 1; cell > lane; cell--)
    histograms[(shift + cell) | 0] = sums[cell];
}

function countLists(histogram: number, start: number, end: number): void {
  const { order, packed, histograms, listStarts, listSlots } = held;
  for (let place = start; place < end; place++) {
    const row = order[place];
    const value = packed[row];
    const last = listStarts[row + 1];
    for (let entry = listStarts[row]; entry < last; entry++) {
      histograms[(histogram + listSlots[entry]) | 0] += value;
    }
  }
}

/** Fills the histogram that begins at `histogram` from the rows `start` to `end` of the order. */
export function countRows(histogram: number, start: number, end: number): void {
  held.histograms.fill(0, histogram, histogram + shape.slots);
  for (let bundle = 0; bundle < shape.bundles; bundle++) {
    if (bundle % LANES === 0) countWords(bundle / LANES, start, end);
    unbundle(bundle, histogram);
  }
  if (shape.hasLists) countLists(histogram, start, end);
}

/** Takes the next histogram of the stack from this one, in the candidate columns `first` to `last`. */
export function subtractNext(histogram: number, first: number, last: number): void {
  const { histograms, candidates, slotStarts } = held;
  const { slots } = shape;
  for (let index = first; index < last; index++) {
    const column = candidates[index];
    const end = histogram + slotStarts[column + 1];
    for (let slot = histogram + slotStarts[column] + 1; slot < end; slot++) {
      histograms[slot] -= histograms[(slot + slots) | 0];
    }
  }
}
