/** Finds predictors that alone nearly give a class away, as “compensation” does the decision. */
import { rowOf, toSparse, transpose, zeros, type SparseMatrix } from '../../math/matrix.ts';
import { range, sum, tally } from '../../math/vectors.ts';
import type { Featuriser } from '../../ml/dataset.ts';
import type { Predictor } from '../../ml/plan.ts';
import { toCategory, type CategoryColumn } from '../../table/table.ts';
import { counted, quoted, wholeNumber } from '../../wording.ts';
import { openCodes } from './codes.ts';
import type { CaseDataset } from './inputs.ts';
import type { PredictorKind } from './plans.ts';
import { openWords } from './words.ts';

/** The correlation (Matthews) between a rule and a class from which the rule gives the class away. */
const LEAST_CORRELATION = 0.75;
/** With fewer cases on either side, some rule among many fits by chance. */
const FEWEST_CASES = 8;

/** A rule on one predictor: it picks `found` cases of the class `label`, and `others` outside it. */
interface Rule {
  label: number;
  found: number;
  others: number;
  correlation: number;
}

export interface GiveAway extends Rule {
  kind: PredictorKind;
  /** What a plan's `without` takes to leave it out: a group's id or a field's name. */
  id: string;
  name: string;
  note: string;
}

/** Keeps the best of the rules offered for one predictor. Of two classes, it speaks of the smaller. */
class BestRule {
  rule: Rule | null = null;
  readonly #sizes: Int32Array;
  readonly #total: number;

  constructor(sizes: Int32Array) {
    this.#sizes = sizes;
    this.#total = sum(sizes);
  }

  offer(label: number, found: number, picked: number): void {
    const [size, total] = [this.#sizes[label], this.#total];
    if (Math.min(size, total - size) < FEWEST_CASES) return;
    if (this.#sizes.length === 2 && size > total / 2) return;
    const spread = Math.sqrt(size * (total - size) * picked * (total - picked));
    const correlation = spread > 0 ? (found * total - size * picked) / spread : 0;
    if (correlation < LEAST_CORRELATION || correlation <= (this.rule?.correlation ?? 0)) return;
    this.rule = { label, found, others: picked - found, correlation };
  }

  /** Offers both sides of a split, given the classes of the `picked` cases on one side. */
  offerSplit(side: Int32Array, picked: number): void {
    for (let label = 0; label < side.length; label++) {
      this.offer(label, side[label], picked);
      this.offer(label, this.#sizes[label] - side[label], this.#total - picked);
    }
  }
}

/** Tries every threshold on the values of `rows`. All other cases lie below the lowest. */
function thresholdRule(
  rows: Int32Array,
  valueAt: (index: number) => number,
  labels: Int32Array,
  sizes: Int32Array,
): Rule | null {
  const best = new BestRule(sizes);
  const order = range(rows.length).sort((a, b) => valueAt(b) - valueAt(a));
  const above = new Int32Array(sizes.length);
  order.forEach((index, rank) => {
    above[labels[rows[index]]]++;
    if (rank === order.length - 1 || valueAt(order[rank + 1]) < valueAt(index))
      best.offerSplit(above, rank + 1);
  });
  return best.rule;
}

/** Picks a case when most other cases of its level are of the class, so an id column picks none. */
function levelRule({ levels, codes }: CategoryColumn, labels: Int32Array, sizes: Int32Array) {
  const table = zeros(levels.length + 1, sizes.length);
  codes.forEach((code, row) => table.values[(code + 1) * sizes.length + labels[row]]++);
  const found = new Int32Array(sizes.length);
  const picked = new Int32Array(sizes.length);
  for (let level = 0; level < table.rows; level++) {
    const counts = rowOf(table, level);
    const size = sum(counts);
    counts.forEach((count, label) => {
      const members = count - 1 > (size - 1) / 2 ? count : 0;
      found[label] += members;
      picked[label] += members + (count > (size - 1) / 2 ? size - count : 0);
    });
  }
  const best = new BestRule(sizes);
  found.forEach((count, label) => best.offer(label, count, picked[label]));
  return best.rule;
}

function columnRules(
  matrix: SparseMatrix,
  labels: Int32Array,
  sizes: Int32Array,
  byCount: boolean,
) {
  const { rows: columns, starts, indices, values } = transpose(matrix);
  return Array.from({ length: columns }, (_, column) => {
    const rows = indices.subarray(starts[column], starts[column + 1]);
    const valueAt = (index: number) => (byCount ? values[starts[column] + index] : 1);
    return thresholdRule(rows, valueAt, labels, sizes);
  });
}

function rulesOf({ kind, without }: Predictor, { labels, inputs }: CaseDataset, sizes: Int32Array) {
  const rows = range(labels.length);
  if (kind === 'groups' && inputs.groups) {
    const { ids, names, counts } = inputs.groups;
    return { ids, names, rules: columnRules(counts, labels, sizes, true) };
  }
  if (kind === 'words' || kind === 'codes') {
    const terms: Featuriser =
      kind === 'words' ? openWords(inputs, { kind }) : openCodes(inputs, { kind, without });
    const fitted = terms.fit(rows);
    const names = terms.names(fitted);
    const matrix = toSparse(terms.transform(fitted, rows));
    return { ids: names, names, rules: columnRules(matrix, labels, sizes, false) };
  }
  const fields = (kind === 'fields' && inputs.fields) || [];
  const names = fields.map(({ name }) => name);
  const rules = fields.map((field) => {
    if (field.type === 'text' || field.type === 'category')
      return levelRule(toCategory(field), labels, sizes);
    const known = rows.filter((row) => !Number.isNaN(field.values[row]));
    return thresholdRule(known, (index) => field.values[known[index]], labels, sizes);
  });
  return { ids: names, names, rules };
}

/**
 * The give-aways among a plan's predictors, strongest first. A rule is a word's presence, a threshold on
 * a count or number (missing is lowest), or a set of levels. It reads all labels, so it may warn, but
 * must never choose predictors unasked.
 */
export function findGiveAways(dataset: CaseDataset, predictors: readonly Predictor[]): GiveAway[] {
  const { labels, classes } = dataset;
  const sizes = tally(labels, classes.length);
  const byKind = new Map(predictors.map(({ kind, without = [] }) => [kind, without]));
  const found = [...byKind].flatMap(([kind, without]) => {
    const { ids, names, rules } = rulesOf({ kind, without }, dataset, sizes);
    return rules.flatMap((rule, index) => {
      if (!rule || without.includes(ids[index])) return [];
      const note =
        `${quoted(names[index])} alone picks out ${wholeNumber(rule.found)} of the ` +
        `${counted(sizes[rule.label], 'case')} of ${quoted(classes[rule.label])}, and ` +
        `${wholeNumber(rule.others)} of the other ${wholeNumber(labels.length - sizes[rule.label])}.`;
      return { ...rule, kind: kind as PredictorKind, id: ids[index], name: names[index], note };
    });
  });
  return found.sort((a, b) => b.correlation - a.correlation);
}
