/**
 * The finder for long tables of small counts. Each level keeps a running histogram of every column, and a
 * split moves the non-zeros of its smaller side from one to the next, so trying a column reads no row.
 */
import { transpose } from '../../math/matrix.ts';
import {
  divideByBins,
  histograms,
  loadHistograms,
  markAllBins,
  marks,
  scanHistogram,
} from './histograms.ts';
import { hold } from './hold.ts';
import { levelsFor, node, shape, tree, type SplitFinder } from './node.ts';

/** Row r adds its weight to cells `rowStarts[r]` to `rowStarts[r + 1]` of `rowCells` in a level's histograms. */
const held = {} as { rowStarts: Int32Array; rowCells: Int32Array };
const perLevel = { bins: 0 };

function moveWeights(source: number, target: number, start: number, end: number): void {
  for (let position = start; position < end; position++) {
    const { rowStarts, rowCells } = held;
    const { counts } = histograms;
    const row = tree.rows[position];
    const weight = tree.weights[row];
    for (let entry = rowStarts[row], last = rowStarts[row + 1]; entry < last; entry++) {
      const cell = rowCells[entry];
      counts[source + cell] -= weight;
      counts[target + cell] += weight;
    }
  }
}

export const runningFinder: SplitFinder = {
  load(binned) {
    const { rows, columns, entryStarts, entryRows, entryBins, binStarts } = binned;
    perLevel.bins = binStarts[columns];
    loadHistograms(binned, levelsFor(rows) * perLevel.bins);
    const cells = new Float64Array(entryStarts[columns]);
    for (let column = 0; column < columns; column++) {
      for (let entry = entryStarts[column]; entry < entryStarts[column + 1]; entry++) {
        const bin = binStarts[column] + entryBins[entry];
        cells[entry] = bin * shape.classes + tree.labels[entryRows[entry]];
      }
    }
    const byRow = transpose({
      layout: 'sparse',
      rows: columns,
      columns: rows,
      starts: entryStarts,
      indices: entryRows,
      values: cells,
    });
    hold(held, { rowStarts: byRow.starts, rowCells: new Int32Array(byRow.values) });
  },

  tryColumn(position) {
    const column = tree.order[position];
    markAllBins(column);
    marks[0] &= ~1;
    return scanHistogram(column, node.level * perLevel.bins + histograms.binStarts[column], -1);
  },

  divide: divideByBins,

  moveRows(from, to, start, end) {
    const cells = perLevel.bins * shape.classes;
    moveWeights(from * cells, to * cells, start, end);
  },
};
