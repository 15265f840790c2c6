/** A run's methods as prose, generated from its plan. */
import { learners, partNamed, samplers } from '../../../ml/parts.ts';
import type { Plan, Predictor, Recipe, SplitterPlan } from '../../../ml/plan.ts';
import type { SettingValue } from '../../../ml/settings.ts';
import { recipesOf } from '../../../ml/tuning.ts';
import { counted, listed, percent, quoted, wholeNumber } from '../../../wording.ts';
import { PREDICTOR_TITLES, type PredictorKind } from '../plans.ts';
import { countedWords, wordsLeftOut, type RunResult } from './run-views.ts';

const STEP_WORDS: Record<string, string> = {
  'min-max': 'scaled to the range 0 to 1',
  standardise: 'standardised',
  'near-zero-variance': 'rid of columns of near-zero variance',
  'yeo-johnson': 'transformed by Yeo-Johnson',
};

const SWITCH_WORDS: Record<string, string> = { true: 'yes', false: 'no' };

const sentences = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' ');

/** A plan may read its words as several blocks, and names only the kinds that differ from the default. */
function termsText(predictors: Predictor[]): string {
  const blocks = predictors
    .filter(({ kind }) => kind === 'words')
    .map(({ settings = {} }) => settings);
  const terms = [
    blocks.some(({ words = true }) => words) && 'word stems',
    blocks.some(({ pairs }) => pairs) && 'pairs of stems',
    blocks.some(({ letters }) => letters) && 'runs of four letters',
  ].filter((term) => term !== false);
  const most = blocks.at(0)?.most;
  return `${listed(terms)}${most ? `, the ${wholeNumber(Number(most))} commonest in training` : ''}`;
}

function predictorText(predictor: Predictor, { plan, selection }: RunResult): string {
  const apart = selection.negatedApart ? ', with denied mentions counted apart' : '';
  const texts: Record<PredictorKind, string> = {
    groups: `the number of tagged phrases in each group${apart}`,
    'suggested-groups':
      'the number of phrases in each group that a tagger, trained on the training cases’ tags, found in the text',
    words: `TF-IDF weights of ${termsText(plan.predictors)}`,
    codes:
      'an indicator for each confirmed ICD-10 code and three-character category of at least two training cases (the 500 commonest)',
    fields:
      'the cases’ fields (a category as one indicator a level, missing being a level; a missing number as the training mean, with an indicator)',
  };
  return texts[predictor.kind as PredictorKind];
}

function searchText(values: readonly SettingValue[], trials: number | undefined): string {
  if (trials && typeof values[0] === 'number')
    return `searched from ${Math.min(...values.map(Number))} to ${Math.max(...values.map(Number))}`;
  return values.length > 8
    ? `chosen from ${values.length} values, ${values[0]} to ${values.at(-1)}`
    : `chosen from ${listed(values.map(String))}`;
}

function recipeText(recipe: Recipe, plan: Plan): string {
  const { learner, tuning, trials, steps, weighted, predictors } = recipe;
  const { title, settings, takesMissing } = partNamed(learners, learner.name);
  const values = Object.entries(settings).map(([name, setting]) => {
    const value = learner.settings?.[name] ?? setting.default;
    const words = setting.type === 'choice' ? setting.choices : SWITCH_WORDS;
    const shown = words[String(value)] ?? String(value);
    return `${setting.title.replace(/^./, (initial) => initial.toLowerCase())}: ${tuning.includes(name) ? searchText(setting.search!, trials) : shown}`;
  });
  const blocks = predictors.map((block) => plan.predictors[block]);
  const kinds = new Set(blocks.map(({ kind }) => kind as PredictorKind));
  const isScaled = steps.length > 0 && [...kinds].some((kind) => kind !== 'words');
  const scaling = isScaled
    ? `, counts and fields ${listed(steps.map((step) => STEP_WORDS[step] ?? step))}`
    : '';
  const read = listed(
    [...kinds].map((kind) => (kind === 'words' ? termsText(blocks) : PREDICTOR_TITLES[kind])),
  );
  const missing = takesMissing && kinds.has('fields') ? ', with missing numbers left missing' : '';
  return `${title} on ${read}${scaling}${missing}${weighted ? ', with class weights' : ''} (${values.join('; ')})`;
}

function modelText({ plan }: RunResult): string {
  const recipes = recipesOf(plan).map((recipe) => recipeText(recipe, plan));
  const isTuned = plan.blend || plan.cutOff || plan.tuning.length > 0;
  const trials = recipesOf(plan).find((recipe) => recipe.trials)?.trials;
  return sentences(
    plan.keepPercent !== undefined &&
      `Only the ${plan.keepPercent}% of columns with the highest ANOVA F in training were used.`,
    recipes.length > 1
      ? `The model blended these learners: ${recipes.join('. ')}. Their log-probabilities were pooled with weights of least log loss, which also calibrates them, and a learner that added little was dropped.`
      : `The model was: ${recipes[0]}.`,
    recipes.length === 1 && plan.blend && 'Its scores were calibrated to probabilities.',
    trials !== undefined &&
      `Settings were tuned for log loss by a Bayesian search of ${trials} trials (a Gaussian process and expected improvement).`,
    isTuned && 'Every such choice was made on up to five inner folds of the training cases alone.',
  );
}

function decisionText({ calibration, cutOff }: Plan): string {
  if (calibration) {
    const { share, sensitivity, event } = calibration;
    const held = share
      ? `${percent(share)} of the training cases, real ones in whole units, were held back from fitting. They`
      : 'The held-out cases of five inner folds';
    return `${held} fitted Platt scaling, and the highest cut-off that found ${percent(sensitivity)} of their ${event === undefined ? 'events' : `cases of ${quoted(event)}`}; that cut-off gave the answers.`;
  }
  if (!cutOff) return 'Its answer is the likeliest class.';
  const figure = cutOff === 'macroF1' ? 'macro-F1' : 'balanced accuracy';
  return `Its answer leans towards rarer classes by as much as gave the best ${figure} on inner folds.`;
}

function balanceText({ plan }: RunResult): string {
  return sentences(
    plan.sampler
      ? `${partNamed(samplers, plan.sampler).title} added synthetic cases of the smaller classes inside each training fold; none was ever scored.`
      : 'No cases were resampled.',
    plan.weighted && 'Class weights made every class count equally in training.',
    'The model gives a probability for each class.',
    decisionText(plan),
  );
}

function validationText(splitter: SplitterPlan): string {
  if (splitter.name === 'leave-one-out') return 'Validation was by leave-one-out.';
  if (splitter.name === 'hold-out')
    return `A stratified ${percent(splitter.share)} of the cases was tested on a model of the rest.`;
  if (splitter.name === 'by-year')
    return `Each year from ${splitter.from ?? 'the second'} on was tested on a model of all earlier years.`;
  const repeated = splitter.repeats > 1 ? `, repeated ${splitter.repeats} times` : '';
  return `Validation was by stratified ${splitter.folds}-fold cross-validation${repeated}.`;
}

function splitText({ plan: { splitter }, flow }: RunResult): string {
  const together = {
    unit: 'Cases of one unit, such as a patient or document, stayed on one side of every split.',
    text: 'Cases with equal text stayed on one side of every split, unless they held phrases only.',
    nothing: '',
  }[flow.keptTogether];
  const learned =
    'All that was learned, from vocabulary to scaling, was learned from the training cases of each fold.';
  return sentences(validationText(splitter), together, learned);
}

function figuresText({ plan, summary }: RunResult): string {
  const pooling =
    plan.splitter.name === 'leave-one-out' ? 'pooled over all cases' : 'averaged over folds';
  return sentences(
    `Only real cases that the model had not seen were scored. AUC is one class against the rest, ${pooling} and then averaged over classes.`,
    summary.repeats > 1 &&
      'Overall figures and AUCs are means over the repeats; counts, the confusion matrix, curves and the other figures by class come from the first.',
    'The 95% intervals are Wilson’s for proportions of independent cases, and otherwise percentiles of 1,000 bootstrap draws of whole units.',
    'The baseline always guesses the largest class.',
  );
}

/** Left-out words come from the cases' texts, so they are only counted unless `namesWords`. */
export function methodsText(result: RunResult, { namesWords = false } = {}): string[] {
  const { outcome, summary, plan, selection } = result;
  const words = wordsLeftOut(plan);
  const without = [
    ...result.without.map(quoted),
    ...(namesWords ? words.map(quoted) : countedWords(words)),
  ];
  const predictors = new Set(plan.predictors.map((predictor) => predictorText(predictor, result)));
  return [
    sentences(
      `The outcome was ${quoted(outcome)}, with ${counted(summary.classes.length, 'class', 'classes')}.`,
      'A case without a settled label, or without what the predictors need, was left out and counted.',
      selection.phraseFilter && 'Only cases with 3 to 15 tagged phrases were kept.',
      `The predictors were ${[...predictors].join('; and ')}.`,
      ...plan.predictors
        .flatMap(({ within = {} }) => Object.entries(within))
        .map(
          ([field, category]) =>
            `A missing ${quoted(field)} became the training mean within its category of ${quoted(category)}.`,
        ),
      without.length > 0 && `These were left out: ${listed(without, 100)}.`,
    ),
    modelText(result),
    balanceText(result),
    splitText(result),
    figuresText(result),
  ];
}
