/** Turns a user's few choices into a plan with sound defaults, for the page and the command line. */
import { learners, partNamed, samplers } from '../../ml/parts.ts';
import type { Plan, Predictor, SplitterPlan } from '../../ml/plan.ts';
import { resolveSettings, type Declared, type Settings } from '../../ml/settings.ts';
import { recipesOf } from '../../ml/tuning.ts';
import { Refusal } from '../../refusal.ts';
import type { Language } from '../../text/languages.ts';
import { counted, listed, percent } from '../../wording.ts';
import { automaticRecipes, type Blocks } from './automatic.ts';

export const PREDICTOR_TITLES = {
  groups: 'phrase groups',
  'suggested-groups': 'suggested phrase groups',
  words: 'words',
  fields: 'fields',
  codes: 'ICD-10 codes',
};
export type PredictorKind = keyof typeof PREDICTOR_TITLES;
export type Validation = '5-fold' | 'leave-one-out' | 'by-year' | 'hold-out';

/** The steps that suit fields and rare events. None is taken unless it is given. */
export interface StepChoices {
  /** Makes skewed numbers more even, by Yeo-Johnson. */
  powerTransform?: boolean;
  dropNearConstant?: boolean;
  /** Keeps this percentage of the columns, by ANOVA F. */
  keepPercent?: number;
  /** Tunes every setting that is not given, by a Bayesian search of this many trials. */
  trials?: number;
  /** Holds back a fifth of the training cases to calibrate, and to set the cut-off that finds this share of events. */
  sensitivity?: number;
  /** The class that is the event; the second unless given. */
  event?: string;
  /** For a field of numbers, the field within whose categories its missing values are filled. */
  within?: Record<string, string>;
}

export interface Choices extends StepChoices {
  outcome: string;
  predictors: PredictorKind[];
  /** A name in `MODELS`; `auto` unless given. */
  model?: string;
  /** The model's settings. One that is given is not tuned. */
  settings?: Settings;
  validation?: Validation;
  /** Passes of 5-fold validation; unless given, more than one when `cases` are few. */
  repeats?: number;
  /** The first test year of validation by year. */
  from?: number;
  /** A name in `BALANCES`; `none` unless given. */
  balance?: string;
  seed?: number;
  /** The group ids, field names, words and codes to leave out. */
  without?: { groups?: string[]; fields?: string[]; words?: string[]; codes?: string[] };
  /** The language of the texts and the numbers of labelled cases and of classes, which the defaults suit. */
  language?: Language;
  cases?: number;
  classes?: number;
}

export interface MenuItem {
  name: string;
  title: string;
  summary: string;
}

/** The selectable models, the default first. */
export const MODELS: (MenuItem & { settings: Declared<Settings> })[] = [
  {
    name: 'auto',
    title: 'Automatic',
    summary: 'Tries several models on the training cases and blends those that do best.',
    settings: {},
  },
  ...learners.map(({ name, title, summary, settings }) => ({ name, title, summary, settings })),
];

/** The ways to give rare classes their due, the default first. */
export const BALANCES: MenuItem[] = [
  { name: 'none', title: 'None', summary: 'Learns from the cases as they are.' },
  {
    name: 'weights',
    title: 'Class weights',
    summary: 'Makes every class count equally in training.',
  },
  {
    name: 'cut-off',
    title: 'Tuned cut-off',
    summary: 'Moves the line between classes so that rare ones are found as often as common ones.',
  },
  ...samplers.map(({ name, title }) => ({
    name,
    title,
    summary: 'Adds synthetic cases of the smaller classes, to the training cases only.',
  })),
];

const HELD_OUT_SHARE = 0.15;
const HELD_BACK_SHARE = 0.2;
const TREE_MODELS = ['forest', 'boosting'];
const LINEAR_MODELS = ['logistic', 'svm'];
/** Compounds and inflections hide much from a stemmer in these languages. */
const COMPOUNDING: Language[] = ['fi', 'sv', 'da'];
/** Runs of letters are several times as many as words, so past this many cases they are left out. */
const MOST_CASES_FOR_LETTERS = 20_000;
/** Up to this many cases, `auto` does better if it keeps the terms of a single training case too. */
const MOST_CASES_FOR_LONE_TERMS = 2000;
/** Assumed when the number of cases is not given. */
const USUAL_CASES = 5000;
/** The most words for learners whose cost grows quickly with the columns. */
const MOST_WORDS: Record<string, number> = {
  'multinomial-bayes': 50_000,
  forest: 30_000,
  boosting: 5000,
  knn: 2000,
  bayes: 1000,
};
const MOST_WORDS_OTHERWISE = 200;

type Method = Pick<
  Plan,
  'predictors' | 'steps' | 'learner' | 'tuning' | 'trials' | 'blend' | 'cutOff'
>;

function predictorOf(kind: PredictorKind, choices: Choices, settings: Settings): Predictor {
  const without = choices.without?.[kind === 'suggested-groups' ? 'groups' : kind] ?? [];
  const { within } = choices;
  return {
    kind,
    ...(kind === 'words' && { settings }),
    ...(kind === 'fields' && within && { within }),
    ...(without.length > 0 && { without }),
  };
}

function suitsLetters({ cases = USUAL_CASES }: Choices): boolean {
  return cases <= MOST_CASES_FOR_LETTERS;
}

function wordSettingsFor(model: string, choices: Choices): Settings {
  if (!LINEAR_MODELS.includes(model)) return { most: MOST_WORDS[model] ?? MOST_WORDS_OTHERWISE };
  const hasCompounds = COMPOUNDING.includes(choices.language ?? 'en');
  return hasCompounds && suitsLetters(choices) ? { pairs: true, letters: true } : { pairs: true };
}

/** The steps that the user asked for, around a recipe's own. */
function withChosenSteps(steps: string[], { dropNearConstant, powerTransform }: Choices): string[] {
  const chosen = [
    ...(dropNearConstant ? ['near-zero-variance'] : []),
    ...(powerTransform ? ['yeo-johnson'] : []),
  ];
  return [...new Set([...chosen, ...steps])];
}

function stepsFor(model: string, choices: Choices): string[] {
  // Trees ignore scale, though the neighbours that a sampler finds do not.
  if (TREE_MODELS.includes(model) && !samplerOf(choices)) return [];
  const isStandardised = LINEAR_MODELS.includes(model) && !choices.predictors.includes('words');
  return [isStandardised ? 'standardise' : 'min-max'];
}

function samplerOf({ balance }: Choices): string | null {
  return samplers.find(({ name }) => name === balance)?.name ?? null;
}

function singleMethod(name: string, choices: Choices): Method {
  const hasWords = choices.predictors.includes('words');
  const words = wordSettingsFor(name, choices);
  const predictors = choices.predictors.map((kind) => predictorOf(kind, choices, words));
  // A row of words has length 1, so its weights must be far larger than those of standardised columns.
  const settings = {
    ...(name === 'logistic' && hasWords && !choices.trials && { cost: 10 }),
    ...choices.settings,
  };
  const declared = Object.entries(partNamed(MODELS, name).settings);
  const usual = { knn: 'k', svm: 'cost' }[name];
  const tuning = declared
    .filter(([setting, { search }]) => (choices.trials ? search : setting === usual))
    .map(([setting]) => setting)
    .filter((setting) => !Object.hasOwn(choices.settings ?? {}, setting));
  if (choices.trials && tuning.length === 0) {
    throw new Refusal(
      'This model has no setting left to search for. Leave the search out, or leave a setting open.',
    );
  }
  const method = {
    steps: withChosenSteps(stepsFor(name, choices), choices),
    learner: { name, settings },
    tuning,
    ...(choices.trials && { trials: choices.trials }),
  };
  if (name !== 'svm') return { predictors, ...method };
  return { predictors, ...method, blend: [{ ...method, predictors: [...predictors.keys()] }] };
}

function automaticMethod(choices: Choices): Method {
  const { cases = USUAL_CASES, classes = 2 } = choices;
  const lone: Settings = cases <= MOST_CASES_FOR_LONE_TERMS ? { least: 1 } : {};
  const predictors: Predictor[] = [];
  const blocks: Blocks = { words: [], letters: [], table: [] };
  const add = (block: keyof Blocks, kind: PredictorKind, words: Settings) =>
    blocks[block].push(predictors.push(predictorOf(kind, choices, { ...words, ...lone })) - 1);
  for (const kind of choices.predictors) {
    add(kind === 'words' ? kind : 'table', kind, { pairs: true });
    if (kind === 'words' && suitsLetters(choices))
      add('letters', kind, { words: false, letters: true });
  }
  const shape = { cases, classes, hasFields: choices.predictors.includes('fields') };
  const blend = automaticRecipes(blocks, shape).map((recipe) => ({
    ...recipe,
    steps: withChosenSteps(recipe.steps, choices),
    ...(choices.trials && recipe.tuning.length > 0 && { trials: choices.trials }),
  }));
  return { predictors, steps: [], learner: { name: 'auto' }, tuning: [], blend, cutOff: 'macroF1' };
}

function splitterOf({
  validation = '5-fold',
  repeats,
  from,
  cases = USUAL_CASES,
}: Choices): SplitterPlan {
  if (validation === 'leave-one-out') return { name: validation };
  if (validation === 'hold-out') return { name: validation, share: HELD_OUT_SHARE };
  if (validation === 'by-year') return from ? { name: validation, from } : { name: validation };
  return { name: 'k-fold', folds: 5, repeats: repeats ?? (cases <= 1000 ? 3 : 1) };
}

export function makePlan(choices: Choices): Plan {
  const {
    outcome,
    model = 'auto',
    balance = 'none',
    seed = 1,
    keepPercent,
    sensitivity,
    event,
  } = choices;
  resolveSettings(partNamed(MODELS, model).settings, choices.settings);
  partNamed(BALANCES, balance);
  if (choices.predictors.length === 0) {
    throw new Refusal('Choose what to predict from: phrase groups, words or fields.');
  }
  const method = model === 'auto' ? automaticMethod(choices) : singleMethod(model, choices);
  // Calibration brings back the classes' real shares, so a balanced blend needs its line moved too.
  const movesLine = balance === 'cut-off' || (method.blend && balance !== 'none');
  return {
    outcome,
    ...method,
    sampler: samplerOf(choices),
    ...(balance === 'weights' && { weighted: true }),
    ...(movesLine && { cutOff: 'balancedAccuracy' }),
    ...(keepPercent && { keepPercent }),
    ...(sensitivity && {
      calibration: { share: HELD_BACK_SHARE, sensitivity, ...(event !== undefined && { event }) },
    }),
    splitter: splitterOf(choices),
    seed,
  };
}

/** The settings that the user chose, as they read in a title: `30 trees`, `Manhattan`. */
function settingTitles({ learner }: Plan): string[] {
  const declared = partNamed(MODELS, learner.name).settings;
  return Object.entries(learner.settings ?? {}).flatMap(([name, value]) => {
    const setting = declared[name];
    if (setting.type === 'choice') return setting.choices[String(value)];
    if (setting.type === 'switch') return value ? setting.title.toLowerCase() : [];
    if (name === 'trees') return counted(Number(value), 'tree');
    return `${/[A-Z]/.test(name) ? setting.title.toLowerCase() : name} ${value}`;
  });
}

/** The steps that the user chose: those of every recipe, since `auto` gives none to all. */
function stepTitles(plan: Plan): string[] {
  const { keepPercent, calibration, predictors } = plan;
  const recipes = recipesOf(plan);
  const hasStep = (name: string) => recipes.every(({ steps }) => steps.includes(name));
  const trials = recipes.find((recipe) => recipe.trials)?.trials;
  return [
    predictors.some(({ within }) => within) && 'filled within categories',
    hasStep('near-zero-variance') && 'nearly constant predictors dropped',
    hasStep('yeo-johnson') && 'Yeo-Johnson',
    keepPercent && `strongest ${keepPercent}% of predictors`,
    trials && `search of ${trials} trials`,
    calibration && `cut-off to find ${percent(calibration.sensitivity)}`,
  ].filter((title) => typeof title === 'string');
}

/** Such as `Random forest (30 trees) on phrase groups, SMOTE`. It leaves the validation out. */
export function planTitle(plan: Plan): string {
  const settings = settingTitles(plan).join(', ');
  const kinds = new Set(plan.predictors.map(({ kind }) => PREDICTOR_TITLES[kind as PredictorKind]));
  return [
    `${partNamed(MODELS, plan.learner.name).title}${settings && ` (${settings})`} on ${listed([...kinds])}`,
    ...(plan.sampler ? [partNamed(samplers, plan.sampler).title] : []),
    ...(plan.weighted ? ['class weights'] : []),
    ...(plan.cutOff === 'balancedAccuracy' ? ['tuned cut-off'] : []),
    ...stepTitles(plan),
  ].join(', ');
}
