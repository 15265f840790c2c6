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
  weights: [feature: number, triples: number[]][];
}

interface Example {
  features: number[];
  /** The position of its group. */
  right: number;
}

const RATE = 0.2;
/** Damps the first steps of a weight. */
const FIRST_SQUARE = 0.5;
/** A wrong group gets a weight of its own once it is this likely. */
const RIVAL = 0.2;
/** The chance that a phrase which has been grouped once now belongs elsewhere. */
const CHANGE_OF_MIND = 0.25;
const NEGLIGIBLE = 0.02;
const MOST_CHARACTERS = 160;
const NEIGHBOURHOOD = 40;
const MOST_FEATURES = 200_000;
const HINT_WEIGHT = 6;

export const emptyGroupModel = (): GroupModel => ({ groups: [], sizes: [], weights: [] });

function traitsIn(text: string, language: Language): Traits[] {
  const traitsOf = traitsFor(language);
  return tokenise(text).map(({ start, end }) => traitsOf(text.slice(start, end)));
}

function wordFeatures(words: Traits[]): number[] {
  const features: number[] = [];
  for (const { stem, spelling } of words) features.push(stem, ...spelling);
  return features;
}

/** The nearest token on either side. In a list of phrases the other lines are no context. */
function neighbourFeatures({ text, start, end }: Mention, language: Language): number[] {
  const lineBefore = text
    .slice(Math.max(0, start - NEIGHBOURHOOD), start)
    .split('\n')
    .at(-1)!;
  const before = traitsIn(lineBefore, language).at(-1);
  const after = traitsIn(text.slice(end, end + NEIGHBOURHOOD).split('\n')[0], language).at(0);
  return [
    ...(before ? [mix(7, before.stem)] : []),
    ...(after ? [after.stem, after.ending, after.shape, ...after.spelling] : []).map(
      (part, index) => mix(8 + Math.min(index, 3), part),
    ),
  ];
}

/** Distinct small integers, which are the quickest keys of a Map. */
const asKeys = (features: number[]) => [...new Set(features.map((feature) => feature >> 2))];

function featuresOf(mention: Mention, language: Language): number[] {
  const { text, start, end } = mention;
  const words = traitsIn(text.slice(start, Math.min(end, start + MOST_CHARACTERS)), language);
  const last = words.at(-1);
  if (!last) return [];
  const whole = words.reduce((mixed, { spelling }) => mix(mixed, spelling[0]), 0);
  const outline = [words[0].stem, last.stem, last.ending, last.shape, words.length, whole];
  return asKeys([
    ...wordFeatures(words),
    ...outline.map((value, kind) => mix(kind + 1, value)),
    ...neighbourFeatures(mention, language),
  ]);
}

export class GroupRanker {
  private readonly groups: string[];
  private readonly sizes: number[];
  private readonly weights: Map<number, number[]>;
  private readonly positions: Map<string, number>;
  private hints = new Map<number, number[]>();
  private hinted = new Set<number>();

  constructor(
    private readonly language: Language,
    { groups, sizes, weights }: GroupModel,
  ) {
    this.groups = [...groups];
    this.sizes = [...sizes];
    this.weights = new Map(weights);
    this.positions = new Map(groups.map((group, position) => [group, position]));
  }

  model(): GroupModel {
    return { groups: this.groups, sizes: this.sizes, weights: [...this.weights] };
  }

  count(group: string, change: number): void {
    this.sizes[this.positionOf(group)] += change;
  }

  describe(hints: readonly GroupHint[]): void {
    this.hints = new Map();
    this.hinted = new Set(hints.map(({ id }) => this.positionOf(id)));
    for (const { id, name, definition = '' } of hints) {
      const words = traitsIn(`${name} ${definition.slice(0, 1000)}`, this.language);
      for (const feature of asKeys(wordFeatures(words.filter(({ role }) => role === 0))))
        this.hints.set(feature, [...(this.hints.get(feature) ?? []), this.positionOf(id)]);
    }
  }

  exampleOf(mention: Mention, group: string): Example {
    return { features: featuresOf(mention, this.language), right: this.positionOf(group) };
  }

  step({ features, right }: Example): void {
    const { weights } = this;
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
          if (position !== right && errors[position] < RIVAL) continue;
          triples.push(position, 0, FIRST_SQUARE);
        }
        triples[at + 2] += errors[position] ** 2;
        triples[at + 1] -= (RATE * errors[position]) / Math.sqrt(triples[at + 2]);
      }
    }
  }

  /** Every group that has a tag or a description, likeliest first. */
  rank(mention: Mention, wordings: Wording[]): RankedGroup[] {
    const { groups, sizes } = this;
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

    this.recall(scores, wordings);
    return groups
      .map((group, position) => ({ group, probability: scores[position] }))
      .filter((_, position) => isOffered(position))
      .sort((a, b) => b.probability - a.probability);
  }

  /** Moves most of the probability to the groups that the phrase has been given. */
  private recall(probabilities: Float64Array, wordings: Wording[]): void {
    const given = new Float64Array(probabilities.length);
    for (const wording of wordings)
      for (const [group, count] of wording.groups) given[this.positionOf(group)] += count;
    if (sum(given) === 0) return;
    const change = CHANGE_OF_MIND / sum(given);
    const shares = given.map(
      (count, position) => Math.sqrt(count) * (probabilities[position] + 1e-9),
    );
    const total = sum(shares);
    shares.forEach((share, position) => {
      probabilities[position] = change * probabilities[position] + ((1 - change) * share) / total;
    });
  }

  private scores(features: number[]): Float64Array {
    const scores = new Float64Array(this.sizes).map((size) => 0.5 * Math.log(size + 1));
    for (const feature of features) {
      const triples = this.weights.get(feature);
      if (!triples) continue;
      for (let at = 0; at < triples.length; at += 3) scores[triples[at]] += triples[at + 1];
    }
    return scores;
  }

  private positionOf(group: string): number {
    if (!this.positions.has(group)) {
      this.positions.set(group, this.groups.push(group) - 1);
      this.sizes.push(0);
    }
    return this.positions.get(group)!;
  }
}
