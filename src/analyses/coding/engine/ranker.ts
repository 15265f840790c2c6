/** Turns evidence into a score, and learns how from mentions whose answer is known. */
import { factorise, solve } from '../../../math/covariance.ts';
import { wilsonInterval } from '../../../math/intervals.ts';
import { zeros } from '../../../math/matrix.ts';
import type { Forest } from '../../../ml/trees/forest-model.ts';
import type { Ranking } from './candidate.ts';
import type { Evidence } from './evidence.ts';
import { fitLeanings, sigmoid } from './leanings.ts';
import { isExact } from './mention.ts';
import { logisticRow, paperRow, STARTING_WEIGHTS } from './predictors.ts';
import { fitSecondOpinion, secondOpinions } from './second-opinion.ts';

export interface Ranker {
  ranking: Ranking;
  weights: Float64Array;
  /** What each matched word adds to the logistic ranker's log-odds, by its number. */
  leanings?: ReadonlyMap<number, number>;
  /** Has half the say on the logistic ranker's likelier codes. */
  forest?: Forest;
  /** The least score at which a code is given. */
  cutOff: number;
  /** Whether the coded cases show that denied mentions get codes too, as some schemes ask. */
  codesDenied?: boolean;
}

/** All that one held-out case says for one code, and whether the code was confirmed. */
export interface Example {
  mentions: Evidence[];
  isRight: boolean;
}

/** An example by its best mention. */
interface Scored {
  evidence: Evidence;
  score: number;
  isRight: boolean;
}

const EVEN_WEIGHTS = Float64Array.of(0, 0.2, 0.2, 0.2, 0.2, 0.2, -0.5);

export const STARTING_RANKERS: Record<Ranking, Ranker> = {
  logistic: {
    ranking: 'logistic',
    weights: Float64Array.from(Object.values(STARTING_WEIGHTS)),
    cutOff: 0.4,
  },
  linear: { ranking: 'linear', weights: EVEN_WEIGHTS, cutOff: 0.55 },
  sum: { ranking: 'sum', weights: EVEN_WEIGHTS, cutOff: 0.55 },
};

/** How firmly weights are held to their starting values, so that a few cases move them little. */
const PULL = { logistic: 3, linear: 1 };
/** The starting cut-off counts as much as this many confirmed codes. */
const CUT_OFF_PULL = 50;
/** Fewer confirmations of denied mentions than this share are taken for faults in finding negation. */
const LEAST_DENIED_CODED = 0.25;
/** Most codes score below this, and are not worth the forest's time. */
const LEAST_LIKELY = 0.01;
const NEWTON_STEPS = 10;
const LONGEST_STEP = 2;

const row = new Float64Array(STARTING_RANKERS.logistic.weights.length);

/** The paper ranks only the top ten candidates of a line. */
const isRanked = (ranking: Ranking, { isInTop }: Evidence) => ranking === 'logistic' || isInTop;

/** Leaves the mention's predictors in `row`. */
function marginOf({ ranking, weights }: Ranker, evidence: Evidence): number {
  const filled = ranking === 'logistic' ? logisticRow(evidence, row) : paperRow(evidence, row);
  let margin = 0;
  for (let at = 0; at < filled; at++) margin += weights[at] * row[at];
  return margin;
}

function scoreOf(ranker: Ranker, evidence: Evidence): number {
  let margin = marginOf(ranker, evidence);
  if (ranker.leanings)
    for (const word of evidence.recalled?.matched ?? []) margin += ranker.leanings.get(word) ?? 0;
  return ranker.ranking === 'logistic' ? sigmoid(margin) : Math.min(Math.max(margin, 0), 1);
}

/** A mention's predictors, and last its log-odds. */
function forestRow(ranker: Ranker, evidence: Evidence): Float64Array {
  row.fill(0);
  const margin = marginOf(ranker, evidence);
  const whole = new Float64Array(row.length + 1).fill(margin);
  whole.set(row);
  return whole;
}

/** Scores the mentions, and returns the best of each code, best first. */
export function rank(ranker: Ranker, found: readonly Evidence[]): Evidence[] {
  const ofCode = new Map<number, Evidence>();
  for (const evidence of found) {
    if (!isRanked(ranker.ranking, evidence)) continue;
    const { codeNumber } = evidence.mention.term;
    evidence.score = scoreOf(ranker, evidence);
    if (evidence.score > (ofCode.get(codeNumber)?.score ?? -1)) ofCode.set(codeNumber, evidence);
  }
  const best = [...ofCode.values()];
  if (ranker.forest) {
    const likely = best.filter(({ score }) => score >= LEAST_LIKELY);
    const rows = likely.map((evidence) => forestRow(ranker, evidence));
    secondOpinions(ranker.forest, rows).forEach((share, at) => {
      likely[at].score = Math.max((likely[at].score + share) / 2, LEAST_LIKELY);
    });
  }
  return best.sort((a, b) => b.score - a.score);
}

/** A dictionary term that loses to a rival is not given, unless its words have been given its code before. */
export function isDecided(ranker: Ranker, evidence: Evidence, score: number): boolean {
  const { negated, leads, mention, recalled } = evidence;
  if (score < ranker.cutOff || (negated && !ranker.codesDenied)) return false;
  const isUntried = mention.term.origin === 'dictionary' && !recalled?.anywhere.right;
  return leads || !isUntried || ranker.ranking !== 'logistic';
}

/** Goes by codes that are mentioned in full, and only ever denied. */
function showsDeniedCoded(examples: readonly Example[]): boolean {
  const denied = examples.filter(
    ({ mentions }) =>
      mentions.every(({ negated }) => negated) && mentions.some(({ mention }) => isExact(mention)),
  );
  const coded = denied.filter(({ isRight }) => isRight).length;
  return coded > 0 && wilsonInterval(coded, denied.length).low >= LEAST_DENIED_CODED;
}

/** A code is as good as its best mention. */
function bestOf(ranker: Ranker, mentions: readonly Evidence[]) {
  let best = { evidence: mentions[0], score: -1 };
  for (const evidence of mentions) {
    const score = scoreOf(ranker, evidence);
    if (score > best.score) best = { evidence, score };
  }
  return best;
}

/** One step of Newton's method on the penalised loss, which for linear regression is the whole way. */
function improve(ranker: Ranker, examples: readonly Example[], pull: number): void {
  const { weights, ranking } = ranker;
  const size = weights.length;
  const slope = weights.map(
    (weight, at) => pull * (STARTING_RANKERS[ranking].weights[at] - weight),
  );
  const curvature = zeros(size, size);
  const cells = curvature.values;
  for (let at = 0; at < size; at++) cells[at * size + at] = pull;
  for (const { mentions, isRight } of examples) {
    const best = mentions.length > 1 ? bestOf(ranker, mentions).evidence : mentions[0];
    row.fill(0);
    const margin = marginOf(ranker, best);
    const expected = ranking === 'logistic' ? sigmoid(margin) : margin;
    const spread = ranking === 'logistic' ? expected * (1 - expected) : 1;
    for (let at = 0; at < size; at++) {
      if (row[at] === 0) continue;
      slope[at] += (Number(isRight) - expected) * row[at];
      const scaled = spread * row[at];
      for (let other = 0; other <= at; other++) cells[at * size + other] += scaled * row[other];
    }
  }
  solve(factorise(curvature), slope);
  const length = ranking === 'logistic' ? Math.hypot(...slope) / LONGEST_STEP : 1;
  for (let at = 0; at < size; at++) weights[at] += slope[at] / Math.max(1, length);
}

/** The cut-off with the best F1, given that `confirmed` codes were there to be found. */
function bestCutOff(ranker: Ranker, examples: readonly Scored[], confirmed: number): number {
  const scored = examples.toSorted((a, b) => b.score - a.score);
  let best = { f1: 0, cutOff: ranker.cutOff };
  let right = 0;
  scored.forEach(({ score, isRight }, above) => {
    right += Number(isRight);
    const f1 = (2 * right) / (above + 1 + confirmed);
    const next = scored[above + 1]?.score ?? score;
    const isBoundary = next < score || above === scored.length - 1;
    if (isBoundary && f1 > best.f1) best = { f1, cutOff: (score + next) / 2 };
  });
  // For true chances the best cut-off is half the best F1, which is steadier.
  if (ranker.ranking === 'logistic') best.cutOff = (best.cutOff + best.f1 / 2) / 2;
  return (confirmed * best.cutOff + CUT_OFF_PULL * ranker.cutOff) / (confirmed + CUT_OFF_PULL);
}

function leaningsOf(ranker: Ranker, scored: readonly Scored[]): Map<number, number> {
  return fitLeanings(
    scored.map(({ evidence, isRight }) => ({
      words: evidence.recalled?.matched ?? [],
      margin: marginOf(ranker, evidence),
      isRight,
    })),
  );
}

function forestOf(ranker: Ranker, scored: readonly Scored[]): Forest | undefined {
  return fitSecondOpinion(
    scored
      .filter(({ score }) => score >= LEAST_LIKELY)
      .map(({ evidence, isRight }) => ({ row: forestRow(ranker, evidence), isRight })),
  );
}

export function fitRanker(ranking: Ranking, all: readonly Example[], confirmed: number): Ranker {
  const examples = all
    .map(({ mentions, isRight }) => ({
      mentions: mentions.filter((evidence) => isRanked(ranking, evidence)),
      isRight,
    }))
    .filter(({ mentions }) => mentions.length > 0);
  const start = STARTING_RANKERS[ranking];
  const ranker = { ...start, weights: start.weights.slice() };
  if (ranking !== 'sum') {
    for (let step = 0; step < NEWTON_STEPS; step++) improve(ranker, examples, PULL[ranking]);
  }
  const scored = examples.map(({ mentions, isRight }) => ({
    ...bestOf(ranker, mentions),
    isRight,
  }));
  // The cut-off comes first, since leanings and the forest flatter the cases that they were fitted on.
  const fitted = {
    ...ranker,
    cutOff: bestCutOff(ranker, scored, confirmed),
    codesDenied: showsDeniedCoded(examples),
  };
  if (ranking !== 'logistic') return fitted;
  return { ...fitted, leanings: leaningsOf(ranker, scored), forest: forestOf(ranker, scored) };
}
