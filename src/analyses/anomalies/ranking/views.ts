/** KDE-OCSVM as ν moves, and beside other methods. Every figure is of reviews that the method did not learn from. */
import { takeRows } from '../../../math/matrix.ts';
import { deriveSeed } from '../../../math/random.ts';
import { gather, mean, range } from '../../../math/vectors.ts';
import { proportion } from '../../../ml/metrics/estimate.ts';
import { riskAuc } from '../../../ml/metrics/risk.ts';
import { countBelow } from '../../../ml/outliers/percentiles.ts';
import { sampleRows } from '../../../ml/outliers/sample.ts';
import { kFold } from '../../../ml/splitters/k-fold.ts';
import { isolationScorer, svmScorer, type Baseline } from './baseline.ts';
import { thresholdOf } from './flags.ts';
import { learn, type Ranking } from './learn.ts';
import { shareInWords } from './nu.ts';
import { scoreRows, type Scorer } from './scorer.ts';
import { labelsOf } from './supervised.ts';
import type { RankingSettings, Reviewed, Trial } from './types.ts';

const SMALL_NU = 0.01;
const NU_STEPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5];
const FOLDS = 5;
/** Of the sample, on which the line between flagged and not is drawn. */
const SHOWN_ROWS = 5000;

type Progress = (share: number) => void;

/** A way to flag rows. */
interface Flagger {
  scorer: Scorer;
  nu: number;
}

function takeReviews({ reviews, features }: Reviewed, positions: Int32Array): Reviewed {
  return {
    reviews: Array.from(positions, (at) => reviews[at]),
    features: takeRows(features, positions),
  };
}

/** What the trials of one view share. */
function openView(baseline: Baseline, reviewed: Reviewed, settings: RankingSettings) {
  const { sample, sampleScores } = baseline;
  const { reviews } = reviewed;
  const seed = deriveSeed(baseline.seed, 'views');
  const labels = labelsOf(reviews);
  // A worklist holds what the ranking in use put first, rightly or wrongly, so it cannot judge a ranking.
  const judged = range(reviews.length).filter((at) => reviews[at].chosen === 'random');
  const truth = gather(labels, judged);
  const isReviewed = new Set(reviews.map(({ row }) => row));
  const unread = range(sample.rows).filter((at) => !isReviewed.has(baseline.sampleRows[at]));
  // An SVM keeps rows as support vectors, so it is fitted without the reviewed ones, while enough remain.
  const svmRows = {
    ...baseline,
    sample: 2 * unread.length < sample.rows ? sample : takeRows(sample, unread),
  };
  const shownRows = sampleRows(sample.rows, SHOWN_ROWS, seed);
  const shown = takeRows(sample, shownRows);
  const shownScores = Float64Array.from(shownRows, (at) => sampleScores[at]);

  const apply = ({ scorer, nu }: Flagger) => {
    const scores = scoreRows(scorer, shown, shownScores);
    const threshold = thresholdOf(scores, nu);
    return { scores, threshold, flags: Uint8Array.from(scores, (score) => +(score > threshold)) };
  };
  const ranking = learn(baseline, reviewed, settings);
  const inUse = apply({ scorer: ranking.scorer, nu: ranking.nu.value }).flags;

  /** Each of `folds` tests some reviews with a flagger that has not seen them. Without folds, `flagger` has seen none. */
  function trial(
    name: string,
    flagger: Flagger,
    folds?: (Flagger & { test: Int32Array })[],
  ): Trial {
    const whole = apply(flagger);
    // Percentiles can be pooled over folds, whose scores are on different scales.
    const percentiles = new Float64Array(reviews.length);
    const isFlagged = new Uint8Array(reviews.length);
    for (const fold of folds ?? [{ ...flagger, test: range(reviews.length) }]) {
      const { scores, threshold } = folds ? apply(fold) : whole;
      const usual = scores.toSorted();
      scoreRows(fold.scorer, takeRows(reviewed.features, fold.test)).forEach((score, index) => {
        percentiles[fold.test[index]] = countBelow(usual, score);
        isFlagged[fold.test[index]] = +(score > threshold);
      });
    }
    const flaggedOf = (among: Int32Array, label: number, reason: string) =>
      proportion(
        { units: range(among.length), seed },
        (at) => labels[among[at]] === label,
        (at) => isFlagged[among[at]] === 1,
        reason,
      );
    const risks = Float64Array.from(judged, (at) => percentiles[at]);
    const alsoInUse = inUse.filter((_, at) => whole.flags[at]);
    return {
      name,
      nu: flagger.nu,
      flagged: mean(whole.flags),
      shared: alsoInUse.length > 0 ? mean(alsoInUse) : null,
      auc:
        truth.includes(0) && truth.includes(1)
          ? riskAuc({ truth, risks, units: range(judged.length) }, seed)
          : {
              value: null,
              reason: 'It takes random claims of both kinds.',
            },
      found: flaggedOf(range(reviews.length), 1, 'No claim is marked unusual yet.'),
      falseAlarms: flaggedOf(judged, 0, 'No random claim is marked normal yet.'),
    };
  }
  return {
    ranking,
    labels,
    seed,
    trial,
    svmAt: (nu: number) => ({ scorer: svmScorer(svmRows, nu), nu }),
  };
}

/** KDE-OCSVM at a range of ν, in rising order, with the present ν among them. */
export function sensitivity(
  baseline: Baseline,
  reviewed: Reviewed,
  settings: RankingSettings,
  onProgress?: Progress,
): Trial[] {
  const { ranking, trial, svmAt } = openView(baseline, reviewed, settings);
  const { value, basis } = ranking.nu;
  const steps = [value, ...NU_STEPS.filter((nu) => shareInWords(nu) !== shareInWords(value))];
  return steps
    .sort((a, b) => a - b)
    .map((nu, done) => {
      onProgress?.(done / steps.length);
      const mark = basis === 'assumed' ? ' (assumed)' : ' (estimated)';
      return trial(`ν = ${shareInWords(nu)}${nu === value ? mark : ''}`, svmAt(nu));
    });
}

/** Whatever comes from reviews, be it ν, their share or the default's choice, is worked out again in each of five folds. */
export function comparison(
  baseline: Baseline,
  reviewed: Reviewed,
  settings: RankingSettings,
  onProgress?: Progress,
): Trial[] {
  const { ranking, labels, seed, trial, svmAt } = openView(baseline, reviewed, settings);
  const all = range(labels.length);
  const lessonOf = (some: Reviewed, learned?: Ranking) => {
    const { nu, scorer } = learned ?? learn(baseline, some, { ...settings, method: 'auto' });
    return {
      nu: nu.value,
      scorer,
      share: some.reviews.length > 0 ? mean(labelsOf(some.reviews)) : 0,
    };
  };
  const whole = lessonOf(reviewed, settings.method === 'auto' ? ranking : undefined);
  const outcomes = { classes: ['normal', 'unusual'], labels, units: all, years: null };
  const splits =
    all.length < 2 ? [{ test: all }] : kFold(outcomes, { folds: FOLDS, repeats: 1 }, seed);
  const folds = splits.map(({ test }, done) => {
    onProgress?.(done / FOLDS / 2);
    const held = new Set(test);
    return {
      test,
      ...lessonOf(
        takeReviews(
          reviewed,
          all.filter((at) => !held.has(at)),
        ),
      ),
    };
  });
  const crossed = (name: string, flaggerOf: (lesson: typeof whole) => Flagger) => () =>
    trial(
      name,
      flaggerOf(whole),
      folds.map((fold) => ({ ...flaggerOf(fold), test: fold.test })),
    );
  const trials = [
    crossed(`KDE-OCSVM, ${ranking.nu.basis === 'assumed' ? 'assumed' : 'estimated'} ν`, ({ nu }) =>
      svmAt(nu),
    ),
    () => trial('One-class SVM, a fixed small ν', svmAt(SMALL_NU)),
    ...(whole.share > 0
      ? [crossed('One-class SVM, the reviews’ own share', ({ share }) => svmAt(share))]
      : []),
    crossed('Isolation forest', ({ nu }) => ({ scorer: isolationScorer(baseline), nu })),
    crossed('The default', (lesson) => lesson),
  ];
  return trials.map((run, done) => {
    onProgress?.(0.5 + done / trials.length / 2);
    return run();
  });
}
