/**
 * A linear-chain conditional random field over five labels (outside, first, inside, last, only), with
 * hashed features, trained by AdaGrad. A token may be allowed several labels; the gradient then sums
 * over them, which is how partly tagged text is learned from.
 */
import { LONGEST_SENTENCE, type Stretch } from './reading.ts';

export const [OUTSIDE, FIRST, INSIDE, LAST, ONLY] = [0, 1, 2, 3, 4];
const LABELS = 5;
/** Sets of labels are bit masks. */
export const ANY_LABEL = 2 ** LABELS - 1;

export const FEATURE_SLOTS = 2 ** 18;
const RATE = 0.15;
/** Softmax-margin: in training a wrong label is this many times likelier, so the right one must win clearly. */
const WRONG_LABEL = 3;
const MISSED_TOKEN = 15;
/** A token whose gradient is smaller is not updated, which spares most of the work. */
const NEGLIGIBLE = 0.01;
const LONGEST_PHRASE = 16;

/** Token t has the features `slots[starts[t]]` up to `slots[starts[t + 1]]`. */
export interface Features {
  starts: Int32Array;
  slots: Int32Array;
}

export interface Candidate extends Stretch {
  probability: number;
}

/**
 * Forward and backward sums over one sentence. The only transitions are those that keep phrases whole,
 * so each step needs two sums: of the paths that are between phrases, and of those within one.
 */
class Lattice {
  readonly potentials = new Float64Array(LONGEST_SENTENCE * LABELS);
  /** Before token t: the shares of paths that are between phrases and within one. */
  private readonly between = new Float64Array(LONGEST_SENTENCE + 1);
  private readonly within = new Float64Array(LONGEST_SENTENCE + 1);
  private readonly scales = new Float64Array(LONGEST_SENTENCE);
  private readonly restBetween = new Float64Array(LONGEST_SENTENCE + 1);
  private readonly restWithin = new Float64Array(LONGEST_SENTENCE + 1);

  solve(length: number): void {
    const { potentials, between, within, scales, restBetween, restWithin } = this;
    between[0] = 1;
    for (let token = 0, at = 0; token < length; token++, at += LABELS) {
      const closed =
        between[token] * (potentials[at + OUTSIDE] + potentials[at + ONLY]) +
        within[token] * potentials[at + LAST];
      const open =
        between[token] * potentials[at + FIRST] + within[token] * potentials[at + INSIDE];
      scales[token] = 1 / (closed + open);
      between[token + 1] = closed * scales[token];
      within[token + 1] = open * scales[token];
    }
    restBetween[length] = 1 / between[length];
    restWithin[length] = 0;
    for (let token = length - 1, at = token * LABELS; token >= 0; token--, at -= LABELS) {
      const closed = restBetween[token + 1] * scales[token];
      const open = restWithin[token + 1] * scales[token];
      restBetween[token] =
        closed * (potentials[at + OUTSIDE] + potentials[at + ONLY]) + open * potentials[at + FIRST];
      restWithin[token] = closed * potentials[at + LAST] + open * potentials[at + INSIDE];
    }
  }

  marginal(token: number, label: number): number {
    const before = label === INSIDE || label === LAST ? this.within : this.between;
    const after = label === FIRST || label === INSIDE ? this.restWithin : this.restBetween;
    return before[token] * this.step(token, label) * after[token + 1];
  }

  /** The probability that exactly these tokens are a phrase. */
  phrase(from: number, to: number): number {
    if (to === from + 1) return this.marginal(from, ONLY);
    let path = this.between[from] * this.step(from, FIRST);
    for (let token = from + 1; token < to - 1; token++) path *= this.step(token, INSIDE);
    return path * this.step(to - 1, LAST) * this.restBetween[to];
  }

  private step(token: number, label: number): number {
    return this.potentials[token * LABELS + label] * this.scales[token];
  }
}

const [free, bound] = [new Lattice(), new Lattice()];
const potential = (score: number) => Math.exp(Math.max(-30, Math.min(30, score)));

function score(weights: Float32Array, { starts, slots }: Features): void {
  const { potentials } = free;
  for (let token = 0, at = 0; token < starts.length - 1; token++, at += LABELS) {
    let outside = 0,
      first = 0,
      inside = 0,
      last = 0,
      only = 0;
    for (let entry = starts[token]; entry < starts[token + 1]; entry++) {
      const slot = slots[entry] * LABELS;
      outside += weights[slot + OUTSIDE];
      first += weights[slot + FIRST];
      inside += weights[slot + INSIDE];
      last += weights[slot + LAST];
      only += weights[slot + ONLY];
    }
    potentials[at + OUTSIDE] = 1;
    potentials[at + FIRST] = potential(first - outside);
    potentials[at + INSIDE] = potential(inside - outside);
    potentials[at + LAST] = potential(last - outside);
    potentials[at + ONLY] = potential(only - outside);
  }
}

/** Every stretch of a sentence that is a phrase with at least the given probability. */
export function candidatesIn(
  weights: Float32Array,
  features: Features,
  sentence: Stretch,
  least: number,
): Candidate[] {
  const length = sentence.to - sentence.from;
  score(weights, features);
  free.solve(length);
  const candidates: Candidate[] = [];
  for (let from = 0; from < length; from++) {
    const longest = free.marginal(from, FIRST) < least ? 1 : LONGEST_PHRASE;
    for (let to = from + 1; to <= Math.min(length, from + longest); to++) {
      const probability = free.phrase(from, to);
      if (probability >= least)
        candidates.push({ from: sentence.from + from, to: sentence.from + to, probability });
    }
  }
  return candidates;
}

/** A sentence with the labels that each of its tokens may have. */
export interface Example extends Features {
  allowed: Uint8Array;
}

/** A slot's five labels lie side by side, so that a feature costs one cache line. */
export const emptyWeights = () => new Float32Array(FEATURE_SLOTS * LABELS);

export class CrfTrainer {
  private readonly squares = new Float32Array(FEATURE_SLOTS).fill(0.1);
  private readonly gradient = new Float64Array(LABELS);

  constructor(private readonly weights: Float32Array) {}

  step(example: Example): void {
    const { allowed } = example;
    score(this.weights, example);
    for (let token = 0, at = 0; token < allowed.length; token++) {
      for (let label = 0; label < LABELS; label++, at++) {
        const isAllowed = (allowed[token] >> label) & 1;
        bound.potentials[at] = isAllowed * free.potentials[at];
        if (!isAllowed) free.potentials[at] *= label === OUTSIDE ? MISSED_TOKEN : WRONG_LABEL;
      }
    }
    free.solve(allowed.length);
    bound.solve(allowed.length);
    for (let token = 0; token < allowed.length; token++) this.update(example, token);
  }

  private update({ starts, slots }: Features, token: number): void {
    const { weights, squares, gradient } = this;
    let square = 0;
    for (let label = 0; label < LABELS; label++) {
      gradient[label] = bound.marginal(token, label) - free.marginal(token, label);
      square += gradient[label] * gradient[label];
    }
    if (!(square > NEGLIGIBLE * NEGLIGIBLE)) return;
    for (let entry = starts[token]; entry < starts[token + 1]; entry++) {
      const slot = slots[entry];
      const rate = RATE / Math.sqrt((squares[slot] += square));
      for (let label = 0; label < LABELS; label++)
        weights[slot * LABELS + label] += rate * gradient[label];
    }
  }
}
