/** Candidates for coded cases from coders that never saw them. */
import { seededRandom, shuffle } from '../../../math/random.ts';
import { range } from '../../../math/vectors.ts';
import { foldPhrase } from '../../../text/tokens.ts';
import type { Ranking } from './candidate.ts';
import type { CodedCase } from './coded-case.ts';
import type { Coder } from './coder.ts';
import type { CodingOutcome } from './metrics.ts';

const FOLDS = 5;

export interface HeldOut {
  /** One for each complete case, in order. */
  outcomes: CodingOutcome[];
  /** The same cases, each given the commonest codes of the other folds, as many as a case has on average. */
  baseline: CodingOutcome[];
  /** For `codingMetrics`: each outcome's unit. */
  units: Int32Array;
}

export interface HeldOutOptions {
  ranking?: Ranking;
  /** A number for each case; those that share one stay in one fold. By default, equal texts do. */
  units?: Int32Array;
  onProgress?: (share: number) => void;
}

function unitsByText(cases: readonly CodedCase[]): Int32Array {
  const texts = cases.map(({ text }) => foldPhrase(text));
  const lastWith = new Map(texts.map((text, at) => [text, at]));
  return Int32Array.from(texts, (text, at) => (text ? lastWith.get(text)! : at));
}

function commonestCodes(cases: readonly CodedCase[]): CodingOutcome['candidates'] {
  const uses = cases.flatMap(({ codes }) => codes);
  const counts = new Map<string, number>();
  for (const code of uses) counts.set(code, (counts.get(code) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 100)
    .map(([code], rank) => ({ code, decided: rank < Math.round(uses.length / cases.length) }));
}

/** Five-fold cross-validation. `coder` lends its language and dictionary, and is left as it was. */
export function heldOut(
  coder: Coder,
  cases: readonly CodedCase[],
  { ranking, units = unitsByText(cases), onProgress }: HeldOutOptions = {},
): HeldOut {
  const dealt = [...new Set(units)];
  shuffle(dealt, seededRandom(1));
  const foldOf = new Map(dealt.map((unit, at) => [unit, at % FOLDS]));
  const scored = range(cases.length).filter((at) => cases[at].complete);
  const result: HeldOut = { outcomes: [], baseline: [], units: scored.map((at) => units[at]) };
  for (let fold = 0; fold < FOLDS; fold++) {
    const training = cases.filter((_, at) => foldOf.get(units[at]) !== fold);
    const pupil = coder.untaught();
    training.forEach((coded, at) => pupil.learn(at, coded));
    const commonest = commonestCodes(training.filter(({ complete }) => complete));
    scored.forEach((at, place) => {
      if (foldOf.get(units[at]) !== fold) return;
      const { text, codes: confirmed } = cases[at];
      const candidates = pupil.suggest(text, { ranking, most: 100 });
      result.outcomes[place] = {
        confirmed,
        candidates: candidates.map(({ code, decided }) => ({ code, decided })),
      };
      result.baseline[place] = { confirmed, candidates: commonest };
    });
    onProgress?.((fold + 1) / FOLDS);
  }
  return result;
}
