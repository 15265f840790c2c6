/** What the predictors leave unexplained about each word: mentions that hold it are coded more, or less, than they say. */

/** A ridge penalty, so that a word needs many cases to lean far. */
const PULL = 5;
const SWEEPS = 5;

export interface Judged {
  /** The numbers of the matched words. */
  words: readonly number[];
  /** The log-odds by the predictors alone. */
  margin: number;
  isRight: boolean;
}

export const sigmoid = (margin: number) => 1 / (1 + Math.exp(-margin));

/** What each word adds to the log-odds, by Newton's method on one word at a time. */
export function fitLeanings(judged: readonly Judged[]): Map<number, number> {
  const margins = Float64Array.from(judged, ({ margin }) => margin);
  const usesOf = new Map<number, number[]>();
  judged.forEach(({ words }, at) => {
    for (const word of words) if (!usesOf.get(word)?.push(at)) usesOf.set(word, [at]);
  });
  const leanings = new Map<number, number>();
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [word, uses] of usesOf) {
      const leaning = leanings.get(word) ?? 0;
      let slope = -PULL * leaning;
      let curvature = PULL;
      for (const at of uses) {
        const expected = sigmoid(margins[at]);
        slope += Number(judged[at].isRight) - expected;
        curvature += expected * (1 - expected);
      }
      const step = Math.max(-1, Math.min(slope / curvature, 1));
      for (const at of uses) margins[at] += step;
      leanings.set(word, leaning + step);
    }
  }
  return leanings;
}
