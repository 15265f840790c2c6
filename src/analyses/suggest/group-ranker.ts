/**
 * Which group a phrase belongs to. The groups that it has been given before come first. The rest is
 * softmax regression on its words, their spelling and its neighbours, trained by AdaGrad. Weights are
 * kept only for a feature and a group that have met, so a thousand groups cost little more than ten.
 */
import { softmax, sum } from '../../math/vectors.ts';
import type { Language } from '../../text/languages.ts';
import { tokenise } from '../../text/tokens.ts';
import type { Wording } from './phrase-memory.ts';
import type { Mention } from './tagged-document.ts';
import { mix, traitsFor, type Traits } from './word-traits.ts';

export interface GroupHint {
  id: string;
  name: string;
  definition?: string;
}

export interface RankedGroup {
  group: string;
  probability: number;
}

export interface GroupModel {
  groups: string[];
  /** How many tags each group has. */
  sizes: number[];
  /** For each feature, triples of a group's position, its weight and its summed squared gradients. */
  weights: Map<number, number[]>;
}

const RATE = 0.2;
const NEGLIGIBLE = 0.02;
const MOST_WORDS = 20;
const NEIGHBOURHOOD = 40;
const MOST_FEATURES = 200_000;
const HINT_WEIGHT = 6;

export const emptyGroupModel = (): GroupModel => ({ groups: [], sizes: [], weights: new Map() });

function traitsIn(text: string, language: Language): Traits[] {
  const traitsOf = traitsFor(language);
  return tokenise(text).map(({ start, end }) => traitsOf(text.slice(start, end)));
}

function wordFeatures(words: Traits[]): number[] {
  return words.flatMap(({ stem, spelling }) => [stem, ...spelling]);
}

function featuresOf({ text, start, end }: Mention, language: Language): number[] {
  const read = (from: number, to: number) => traitsIn(text.slice(Math.max(0, from), to), language);
  const words = read(start, Math.min(end, start + 300)).slice(0, MOST_WORDS);
  const [first, last] = [words[0], words.at(-1)];
  const features = wordFeatures(words);
  if (last) {
    const whole = words.reduce((mixed, { spelling }) => mix(mixed, spelling[0]), 0);
    features.push(mix(1, first.stem), mix(2, last.stem), mix(3, last.ending), mix(4, last.shape));
    features.push(mix(5, words.length), mix(6, whole));
  }
  // In a list of phrases the neighbouring lines are no context.
  const lineStart =
    start -
    (/[^\n]*$/.exec(text.slice(Math.max(0, start - NEIGHBOURHOOD), start))?.[0].length ?? 0);
  const before = read(lineStart, start).at(-1);
  const after = traitsIn(text.slice(end, end + NEIGHBOURHOOD).split('\n')[0], language).at(0);
  if (before) features.push(mix(7, before.stem));
  if (after)
    features.push(
      mix(8, after.stem),
      mix(9, after.ending),
      mix(10, after.shape),
      ...after.spelling.map((part) => mix(11, part)),
    );
  // Small integers are the quickest keys of a Map.
  return [...new Set(features.map((feature) => feature >> 2))];
}

export class GroupRanker {
  private readonly positions: Map<string, number>;
  private hints = new Map<number, number[]>();
  private hinted = new Set<number>();

  constructor(
    private readonly language: Language,
    readonly model: GroupModel,
  ) {
    this.positions = new Map(model.groups.map((group, position) => [group, position]));
  }

  count(group: string, change: number): void {
    this.model.sizes[this.positionOf(group)] += change;
  }

  describe(hints: readonly GroupHint[]): void {
    this.hints = new Map();
    this.hinted = new Set(hints.map(({ id }) => this.positionOf(id)));
    for (const { id, name, definition = '' } of hints) {
      const words = traitsIn(`${name} ${definition.slice(0, 1000)}`, this.language);
      for (const feature of new Set(
        wordFeatures(words.filter(({ spelling }) => spelling.length > 4)),
      ))
        this.hints.set(feature >> 2, [
          ...(this.hints.get(feature >> 2) ?? []),
          this.positionOf(id),
        ]);
    }
  }

  step(mention: Mention, group: string): void {
    const { weights } = this.model;
    const features = featuresOf(mention, this.language);
    const right = this.positionOf(group);
    const errors = this.scores(features);
    softmax(errors);
    errors[right] -= 1;
    const wrong = [...errors.keys()].filter((position) => Math.abs(errors[position]) > NEGLIGIBLE);
    if (wrong.length === 0) return;
    for (const feature of features) {
      const triples = weights.get(feature) ?? [];
      if (triples.length === 0 && weights.size < MOST_FEATURES) weights.set(feature, triples);
      for (const position of wrong) {
        let at = 0;
        while (at < triples.length && triples[at] !== position) at += 3;
        if (at === triples.length) {
          if (position !== right && errors[position] < 0.2) continue;
          triples.push(position, 0, 0.5);
        }
        triples[at + 2] += errors[position] ** 2;
        triples[at + 1] -= (RATE * errors[position]) / Math.sqrt(triples[at + 2]);
      }
    }
  }

  /** Every group that has a tag or a description, likeliest first. */
  rank(mention: Mention, wordings: Wording[]): RankedGroup[] {
    const { groups, sizes } = this.model;
    const isOffered = (position: number) => sizes[position] > 0 || this.hinted.has(position);
    const features = featuresOf(mention, this.language);
    const scores = this.scores(features);
    for (const feature of features) {
      const named = this.hints.get(feature) ?? [];
      for (const position of named)
        scores[position] +=
          HINT_WEIGHT / (named.length * Math.sqrt(features.length * (1 + sizes[position] / 5)));
    }
    groups.forEach((_, position) => isOffered(position) || (scores[position] = -Infinity));
    softmax(scores);

    const given = new Float64Array(groups.length);
    for (const wording of wordings)
      for (const [group, count] of wording.groups) given[this.positionOf(group)] += count;
    const weighted = scores.map((share, position) =>
      given[position] > 0 ? (share + 1e-9) * given[position] ** 0.5 : 0,
    );
    const [uses, total] = [sum(given), sum(weighted)];
    const remembered = uses === 0 ? 0 : 1 - 1 / 4 / uses;
    return groups
      .map((group, position) => ({
        group,
        probability:
          (1 - remembered) * scores[position] +
          (remembered && (remembered * weighted[position]) / total),
      }))
      .filter((_, position) => isOffered(position))
      .sort((a, b) => b.probability - a.probability);
  }

  private scores(features: number[]): Float64Array {
    const scores = Float64Array.from(this.model.sizes, (size) => 0.5 * Math.log(size + 1));
    for (const feature of features) {
      const triples = this.model.weights.get(feature);
      if (!triples) continue;
      for (let at = 0; at < triples.length; at += 3) scores[triples[at]] += triples[at + 1];
    }
    return scores;
  }

  private positionOf(group: string): number {
    if (!this.positions.has(group)) {
      this.positions.set(group, this.model.groups.push(group) - 1);
      this.model.sizes.push(0);
    }
    return this.positions.get(group)!;
  }
}
