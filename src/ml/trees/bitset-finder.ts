/**
 * The finder for small sparse tables and for words. A node is a bitset over the table's slots, so its
 * non-zeros in a column come out already sorted, and a split moves only those of its smaller side.
 */
import { hold, holder } from './hold.ts';
import { best, levelsFor, node, offer, shape, tree, type SplitFinder } from './node.ts';
import { layOutSlots, type Slots } from './slots.ts';

const held = holder<
  Slots & {
    /** A bitset for each level. */
    bits: Int32Array;
    /** Where each row is in `tree.rows`. */
    positions: Int32Array;
  }
>();
const bitset = { words: 0 };

export const bitsetFinder: SplitFinder = {
  load(binned) {
    const slots = layOutSlots(binned);
    bitset.words = slots.wordStarts[binned.columns];
    hold(held, {
      ...slots,
      bits: new Int32Array(levelsFor(binned.rows) * bitset.words),
      positions: new Int32Array(binned.rows),
    });
  },

  tryColumn(position) {
    const { bits, wordStarts, slotRows, slotBins } = held;
    const { labels, weights, upper, totals } = tree;
    const column = tree.order[position];
    const first = node.level * bitset.words;
    const base = node.level * shape.classes;
    let weight = 0;
    let squares = 0;
    let crossed = 0;
    let previous = 0;
    let varies = false;
    for (let word = wordStarts[column + 1] - 1, last = wordStarts[column]; word >= last; word--) {
      for (let mask = bits[first + word]; mask !== 0;) {
        const bit = 31 - Math.clz32(mask);
        mask ^= 1 << bit;
        const slot = (word << 5) | bit;
        const bin = slotBins[slot];
        if (bin < previous) {
          offer(column, bin, previous, weight, squares, crossed);
          varies = true;
        }
        previous = bin;
        const row = slotRows[slot];
        const label = labels[row];
        const moved = weights[row];
        squares += moved * (2 * upper[label] + moved);
        crossed += moved * totals[base + label];
        upper[label] += moved;
        weight += moved;
      }
    }
    if (weight === 0) return false;
    for (let label = shape.classes - 1; label >= 0; label--) upper[label] = 0;
    if (weight === node.weight) return varies;
    offer(column, 0, previous, weight, squares, crossed);
    return true;
  },

  divide() {
    const { bits, wordStarts, slotRows, slotBins, positions } = held;
    const { labels, weights, upper, rows } = tree;
    const { column, upperBin } = best;
    const first = node.level * bitset.words;
    let middle = node.end;
    for (let word = wordStarts[column + 1] - 1, last = wordStarts[column]; word >= last; word--) {
      for (let mask = bits[first + word]; mask !== 0;) {
        const bit = 31 - Math.clz32(mask);
        mask ^= 1 << bit;
        const slot = (word << 5) | bit;
        if (slotBins[slot] < upperBin) return middle;
        const row = slotRows[slot];
        upper[labels[row]] += weights[row];
        const displaced = rows[--middle];
        rows[positions[row]] = displaced;
        positions[displaced] = positions[row];
        rows[middle] = row;
        positions[row] = middle;
      }
    }
    return middle;
  },

  moveRows(from, to, start, end) {
    const { positions, rowStarts, rowSlots, bits } = held;
    const { rows } = tree;
    const source = from * bitset.words;
    const target = to * bitset.words;
    for (let position = start; position < end; position++) {
      const row = rows[position];
      positions[row] = position;
      for (let entry = rowStarts[row], last = rowStarts[row + 1]; entry < last; entry++) {
        const slot = rowSlots[entry];
        bits[source + (slot >> 5)] ^= 1 << slot;
        bits[target + (slot >> 5)] ^= 1 << slot;
      }
    }
    return bitsetFinder;
  },

  keepRows: () => bitsetFinder,
};
