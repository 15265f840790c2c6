/** From the sequence model's probabilities and the phrase memory to spans that do not overlap. */
import { candidatesIn, type Candidate } from './crf.ts';
import { evidenceOn, reliability, type Occurrence, type Wording } from './phrase-memory.ts';
import { touches, type Stretch } from './reading.ts';
import { featuresOf, type Context } from './token-features.ts';

export interface SequenceModel {
  weights: Float32Array;
  /** How many tags in running text stand behind it. */
  tags: number;
}

/** What the rater has decided in this text. */
interface Decisions {
  /** 1 for each token that is tagged. */
  settled: Uint8Array;
  refused: Stretch[];
  taggedHere: Set<Wording>;
}

interface Choice extends Candidate {
  known: boolean;
  barred: boolean;
}

/** With fewer tags than this, only known phrases are suggested. */
const FEWEST_TAGS = 10;
/** At this many tags the model counts as half grown. */
const HALF_GROWN = 1500;
const LEAST_CONSIDERED = 0.02;
/** A known phrase this reliable is suggested whatever the model thinks. One tag gives 0.67. */
const TRUSTED = 0.6;
/** How far a repeat moves towards the probability of the phrase that it repeats. */
const PULL_OF_REPEAT = 0.6;

const lengthOf = ({ from, to }: Stretch) => to - from;

class Choices {
  private readonly byStretch = new Map<number, Choice>();

  constructor(private readonly tokens: number) {}

  at({ from, to }: Stretch): Choice {
    const key = (to - from) * this.tokens + from;
    if (!this.byStretch.has(key))
      this.byStretch.set(key, { from, to, probability: 0, known: false, barred: false });
    return this.byStretch.get(key)!;
  }

  all(): Choice[] {
    return [...this.byStretch.values()];
  }

  /** The likeliest first; each takes its tokens from those that follow. */
  likeliest(threshold: number, taken = new Uint8Array(this.tokens)): Choice[] {
    return this.all()
      .filter(({ probability, barred }) => probability >= threshold && !barred)
      .sort((a, b) => b.probability - a.probability || lengthOf(b) - lengthOf(a))
      .filter((choice) => !touches(taken, choice) && taken.fill(1, choice.from, choice.to));
  }
}

/** A short form is about as likely to be a phrase as its long form. */
function followLongForms(
  choices: Choices,
  { abbreviations }: Context,
  settled: Uint8Array,
  pull: number,
): void {
  const endingAt = new Float32Array(settled.length + 1);
  for (const { to, probability } of choices.all()) endingAt[to] += probability;
  for (const { longForm, uses } of abbreviations) {
    const probability = settled[longForm.to - 1] ? 1 : Math.min(1, endingAt[longForm.to]);
    for (const choice of uses.map((use) => choices.at(use)))
      choice.probability += pull * (probability - choice.probability);
  }
}

/** What is a phrase in one place of a text is likely to be one in the others. */
function followRepeats(
  choices: Choices,
  { traits, uses }: Context,
  likeliestFirst: Choice[],
): void {
  const followed = new Set<string>();
  for (const { from, to, probability } of likeliestFirst.map((choice) => ({ ...choice }))) {
    const stems = traits.slice(from, to).map(({ stem }) => stem);
    if (followed.has(stems.join())) continue;
    followed.add(stems.join());
    const places = stems.map((stem) => uses.get(stem)!);
    const rarest = places.reduce(
      (best, { length }, word) => (length < places[best].length ? word : best),
      0,
    );
    for (const start of places[rarest].map((token) => token - rarest)) {
      if (stems.some((stem, word) => traits[start + word]?.stem !== stem)) continue;
      if (stems.length === 1 && traits[start].shape !== traits[from].shape) continue;
      const repeat = choices.at({ from: start, to: start + stems.length });
      repeat.probability += PULL_OF_REPEAT * Math.max(0, probability - repeat.probability);
    }
  }
}

/** Marks the choices that are known or mostly rejected, and returns those that need no model. */
function consultMemory(
  choices: Choices,
  occurrences: Occurrence[],
  { refused, taggedHere }: Decisions,
): Candidate[] {
  for (const stretch of refused) choices.at(stretch).barred = true;
  return occurrences.flatMap((occurrence) => {
    const choice = choices.at(occurrence);
    const evidence = evidenceOn(occurrence.wordings);
    choice.known = evidence.tagged > 0;
    choice.barred ||= evidence.rejected > evidence.tagged;
    // A tag in this text outweighs having been passed over in others.
    if (occurrence.wordings.some((wording) => taggedHere.has(wording))) evidence.passed = 0;
    const probability = reliability(evidence);
    return choice.barred || probability < TRUSTED
      ? []
      : { from: choice.from, to: choice.to, probability };
  });
}

/** Adds each trusted phrase, in place of its parts, unless another choice reaches beyond it. */
function withTrusted(
  choices: Choices,
  chosen: Choice[],
  trusted: Candidate[],
  settled: Uint8Array,
): Choice[] {
  const kept = [...chosen];
  /** For each token, the position of its choice in `kept`. */
  const owners = new Int32Array(settled.length).fill(-1);
  chosen.forEach(({ from, to }, position) => owners.fill(position, from, to));
  for (const phrase of trusted.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const { from, to } = phrase;
    const crosses = (edge: number) => owners[edge] >= 0 && owners[edge] === owners[edge - 1];
    if (touches(settled, phrase) || crosses(from) || crosses(to)) continue;
    const choice = choices.at(phrase);
    choice.probability = Math.max(choice.probability, phrase.probability);
    owners.fill(kept.push(choice) - 1, from, to);
  }
  return [...new Set(owners)].filter((position) => position >= 0).map((position) => kept[position]);
}

/**
 * In text order. A young model doubts every word that it has not met, so its threshold is lower and it
 * leans more on abbreviations.
 */
export function chooseSpans(
  model: SequenceModel,
  context: Context,
  occurrences: Occurrence[],
  decisions: Decisions,
): Choice[] {
  const { settled } = decisions;
  const choices = new Choices(settled.length);
  const trusted = consultMemory(choices, occurrences, decisions);
  if (model.tags < FEWEST_TAGS) return withTrusted(choices, [], trusted, settled);

  const growth = model.tags / (model.tags + HALF_GROWN);
  const threshold = 0.3 + 0.35 * growth;
  for (const sentence of context.reading.sentences) {
    const features = featuresOf(context, sentence);
    for (const candidate of candidatesIn(model.weights, features, sentence, LEAST_CONSIDERED))
      choices.at(candidate).probability = candidate.probability;
  }
  followLongForms(choices, context, settled, 0.6 - 0.4 * growth);
  followRepeats(choices, context, choices.likeliest(threshold));
  return withTrusted(choices, choices.likeliest(threshold, settled.slice()), trusted, settled);
}
