import { deriveSeed } from '../../math/random.ts';
import { range } from '../../math/vectors.ts';
import type { Training } from '../learner.ts';
import { binColumns, thresholdBetween, type BinnedColumns } from './bins.ts';
import { drawBootstrap, treeState } from './bootstrap.ts';
import { indexColumns, type ColumnIndex } from './column-index.ts';
import { ForestBuilder, type Forest } from './forest-model.ts';
import { xorshift } from './xorshift.ts';

const MOST_BINS = 512;

class Grower {
  readonly binned: BinnedColumns;
  readonly index: ColumnIndex;
  readonly labels: Int32Array;
  readonly classCount: number;
  readonly weights: Int32Array;
  readonly builder: ForestBuilder;
  readonly sets: Int32Array;
  readonly frames: Int32Array;
  readonly totals: Int32Array;
  readonly present: Int32Array;
  readonly upper: Int32Array;
  readonly histogram: Int32Array;
  readonly occupied = new Int32Array(MOST_BINS >> 5);
  readonly spread: Int32Array;
  readonly order: Int32Array;
  readonly tries: number;
  readonly score = new Float64Array(2);
  state = 0;
  presentCount = 0;
  total = 0;
  column = 0;
  lowerBin = 0;
  upperBin = 0;
  middle = 0;

  constructor({ features, labels, classes }: Training, builder: ForestBuilder) {
    const { rows, columns } = features;
    this.binned = binColumns(features, MOST_BINS);
    this.index = indexColumns(this.binned);
    this.labels = labels;
    this.classCount = classes.length;
    this.builder = builder;
    this.weights = new Int32Array(rows);
    this.sets = new Int32Array(2 * (rows + 2 * this.index.blocks));
    this.frames = new Int32Array(3 * (rows + 1));
    this.totals = new Int32Array((rows + 1) * classes.length);
    this.present = new Int32Array(classes.length);
    this.upper = new Int32Array(classes.length);
    this.histogram = new Int32Array(MOST_BINS * classes.length);
    this.spread = new Int32Array(this.index.blocks);
    this.order = range(columns);
    this.tries = Math.max(1, Math.floor(Math.sqrt(columns)));
  }

  plant(state: number): number {
    const { weights, labels, totals, sets } = this;
    this.state = drawBootstrap(state, weights);
    totals.fill(0, 0, this.classCount);
    let end = 0;
    for (let block = 0; block < this.index.blocks; block++) {
      let mask = 0;
      for (let row = block * 32, last = Math.min(row + 32, weights.length); row < last; row++) {
        totals[labels[row]] += weights[row];
        mask |= (-weights[row] >>> 31) << (row & 31);
      }
      sets[end++] = block;
      sets[end++] = mask;
    }
    return end;
  }

  countIndexed(first: number, start: number, end: number): boolean {
    const { sets, labels, weights, histogram, occupied, classCount } = this;
    const { masks, bins } = this.index;
    let any = 0;
    for (let at = start; at < end; at += 2) {
      const block = sets[at];
      let mask = sets[at + 1] & masks[first + block];
      any |= mask;
      while (mask !== 0) {
        const bit = 31 - Math.clz32(mask);
        mask ^= 1 << bit;
        const row = (block << 5) | bit;
        const bin = bins[(first << 5) + row];
        histogram[bin * classCount + labels[row]] += weights[row];
        occupied[bin >> 5] |= 1 << bin;
      }
    }
    return any !== 0;
  }

  countListed(column: number): boolean {
    const { spread, labels, weights, histogram, occupied, classCount } = this;
    const { entryStarts, entryRows, entryBins } = this.binned;
    let any = false;
    for (let entry = entryStarts[column], end = entryStarts[column + 1]; entry < end; entry++) {
      const row = entryRows[entry];
      if ((spread[row >> 5] & (1 << row)) === 0) continue;
      const bin = entryBins[entry];
      histogram[bin * classCount + labels[row]] += weights[row];
      occupied[bin >> 5] |= 1 << bin;
      any = true;
    }
    return any;
  }

  scan(column: number, base: number): boolean {
    const { histogram, occupied, classCount, present, presentCount, upper, totals, total, score } =
      this;
    const { binStarts } = this.binned;
    for (let index = 0; index < presentCount; index++) upper[index] = 0;
    let weight = 0;
    let upperSquares = 0;
    let lowerSquares = score[1];
    let previous = 0;
    let varies = false;
    occupied[0] |= 1;
    for (let word = (binStarts[column + 1] - binStarts[column] - 1) >> 5; word >= 0; word--) {
      let mask = occupied[word];
      occupied[word] = 0;
      while (mask !== 0) {
        const bit = 31 - Math.clz32(mask);
        mask ^= 1 << bit;
        const bin = (word << 5) | bit;
        if (weight > 0 && weight < total) {
          varies = true;
          const purity = upperSquares / weight + lowerSquares / (total - weight);
          if (purity > score[0]) {
            score[0] = purity;
            this.column = column;
            this.lowerBin = bin;
            this.upperBin = previous;
          }
        }
        if (bin === 0) break;
        previous = bin;
        for (let index = 0; index < presentCount; index++) {
          const label = present[index];
          const moved = histogram[bin * classCount + label];
          histogram[bin * classCount + label] = 0;
          const twice = 2 * upper[index] + moved;
          upper[index] += moved;
          weight += moved;
          upperSquares += moved * twice;
          lowerSquares += moved * (twice - 2 * totals[base + label]);
        }
      }
    }
    return varies;
  }

  search(start: number, end: number, base: number, live: number): number {
    const { order, tries, sets, spread } = this;
    const { firstBlocks } = this.index;
    let { state } = this;
    let isSpread = false;
    this.score[0] = 0;
    for (
      let drawn = 0, undrawn = live;
      undrawn > 0 && (drawn < tries || undrawn === live);
      drawn++
    ) {
      state = xorshift(state);
      const pick = (state >>> 1) % (drawn < tries ? order.length - drawn : undrawn);
      if (pick >= undrawn) continue;
      const column = order[pick];
      order[pick] = order[--undrawn];
      const first = firstBlocks[column];
      if (first < 0 && !isSpread) {
        isSpread = true;
        for (let at = start; at < end; at += 2) spread[sets[at]] = sets[at + 1];
      }
      const any = first < 0 ? this.countListed(column) : this.countIndexed(first, start, end);
      if (any && this.scan(column, base)) order[undrawn] = column;
      else {
        order[undrawn] = order[--live];
        order[live] = column;
      }
    }
    if (isSpread) for (let at = start; at < end; at += 2) spread[sets[at]] = 0;
    this.state = state;
    return live;
  }

  divide(start: number, end: number, base: number): number {
    const { sets, labels, weights, totals, classCount, upperBin, spread, column } = this;
    const { masks, bins, firstBlocks } = this.index;
    const { entryStarts, entryRows, entryBins } = this.binned;
    const first = firstBlocks[column];
    if (first < 0)
      for (let entry = entryStarts[column]; entry < entryStarts[column + 1]; entry++)
        if (entryBins[entry] >= upperBin) spread[entryRows[entry] >> 5] |= 1 << entryRows[entry];
    const next = base + classCount;
    for (let label = 0; label < classCount; label++) totals[next + label] = 0;
    let lowerEnd = start;
    let upperEnd = end;
    for (let at = start; at < end; at += 2) {
      const block = sets[at];
      const all = sets[at + 1];
      let mask = all & (first < 0 ? spread[block] : masks[first + block]);
      let above = 0;
      while (mask !== 0) {
        const bit = 31 - Math.clz32(mask);
        mask ^= 1 << bit;
        const row = (block << 5) | bit;
        const isAbove = first < 0 ? 1 : (upperBin - 1 - bins[(first << 5) + row]) >>> 31;
        above |= isAbove << bit;
        totals[next + labels[row]] += weights[row] & -isAbove;
      }
      sets[lowerEnd] = block;
      sets[lowerEnd + 1] = all ^ above;
      lowerEnd += Number(all !== above) << 1;
      sets[upperEnd] = block;
      sets[upperEnd + 1] = above;
      upperEnd += Number(above !== 0) << 1;
    }
    if (first < 0)
      for (let entry = entryStarts[column]; entry < entryStarts[column + 1]; entry++)
        spread[entryRows[entry] >> 5] = 0;
    for (let label = 0; label < classCount; label++) totals[base + label] -= totals[next + label];
    this.middle = lowerEnd;
    for (let at = end; at < upperEnd; at++) sets[lowerEnd++] = sets[at];
    return lowerEnd;
  }

  survey(base: number): void {
    const { totals, present, classCount } = this;
    let count = 0;
    let total = 0;
    let squares = 0;
    for (let label = 0; label < classCount; label++) {
      const weight = totals[base + label];
      present[count] = label;
      count += -weight >>> 31;
      total += weight;
      squares += weight * weight;
    }
    this.presentCount = count;
    this.total = total;
    this.score[1] = squares;
  }

  grow(state: number): number {
    const { frames, builder, classCount } = this;
    builder.reserve(this.weights.length);
    const { splits, thresholds } = builder;
    let end = this.plant(state);
    let root = 0;
    frames[0] = 0;
    frames[1] = this.order.length;
    frames[2] = -1;
    for (let depth = 0; depth >= 0;) {
      const start = frames[3 * depth];
      const slot = frames[3 * depth + 2];
      const base = depth * classCount;
      this.survey(base);
      const live = this.presentCount > 1 ? this.search(start, end, base, frames[3 * depth + 1]) : 0;
      let link: number;
      if (live === 0) {
        link =
          this.presentCount > 1
            ? builder.addMixedLeaf(this.totals, base, this.total)
            : ~this.present[0];
        end = start;
        depth--;
      } else {
        link = builder.splitCount++;
        splits[3 * link] = this.column;
        thresholds[link] = thresholdBetween(this.binned, this.column, this.lowerBin, this.upperBin);
        end = this.divide(start, end, base);
        frames[3 * depth + 1] = live;
        frames[3 * depth + 2] = 3 * link + 1;
        depth++;
        frames[3 * depth] = this.middle;
        frames[3 * depth + 1] = live;
        frames[3 * depth + 2] = 3 * link + 2;
      }
      if (slot < 0) root = link;
      else splits[slot] = link;
    }
    return root;
  }
}

export function growForest(training: Training, trees: number, seed: number): Forest {
  const builder = new ForestBuilder(trees, training.classes.length);
  const grower = new Grower(training, builder);
  const base = deriveSeed(seed);
  for (let tree = 0; tree < trees; tree++) builder.roots[tree] = grower.grow(treeState(base, tree));
  return builder.finish();
}
