/** The training form's choices. They outlast a visit to another screen, but not the project. */
import { create } from 'zustand';
import {
  MODELS,
  type Choices,
  type PredictorKind,
  type StepChoices,
  type Validation,
} from '../../analyses/classify/plans.ts';
import type { TrainingOffer } from '../../analyses/classify/runs/training-offer.ts';
import { partNamed } from '../../ml/parts.ts';
import type { Settings } from '../../ml/settings.ts';
import type { Selection } from '../../project/records/runs.ts';
import { Refusal } from '../../refusal.ts';
import { onProjectClosed } from '../../state/project.ts';

const LARGEST_SEED = 2 ** 31 - 1;

export interface Draft {
  /** Null until the user chooses. */
  predictors: PredictorKind[] | null;
  model: string;
  settings: Settings;
  validation: Validation;
  /** As typed; empty for the default. */
  repeats: string;
  from: string;
  seed: string;
  balance: string;
  powerTransform: boolean;
  dropNearConstant: boolean;
  /** Empty for none. */
  keepPercent: string;
  trials: string;
  sensitivity: string;
  /** A field of numbers, and the field within whose categories it is filled. */
  filled: string;
  filledWithin: string;
  phraseFilter: boolean;
  negatedApart: boolean;
  /** By label set, since what gives one answer away is harmless for another. */
  without: Record<string, Choices['without']>;
}

export const useDraft = create<Draft>(() => ({
  predictors: null,
  model: 'auto',
  settings: {},
  validation: '5-fold',
  repeats: '',
  from: '',
  seed: '1',
  balance: 'none',
  powerTransform: false,
  dropNearConstant: false,
  keepPercent: '',
  trials: '',
  sensitivity: '',
  filled: '',
  filledWithin: '',
  phraseFilter: false,
  negatedApart: false,
  without: {},
}));

onProjectClosed(() => useDraft.setState(useDraft.getInitialState()));

export type Omissible = keyof NonNullable<Choices['without']>;

export function setLeftOut(set: string, kind: Omissible, id: string, isLeftOut: boolean): void {
  useDraft.setState(({ without }) => {
    const others = (without[set]?.[kind] ?? []).filter((other) => other !== id);
    const ofSet = { ...without[set], [kind]: isLeftOut ? [...others, id] : others };
    return { without: { ...without, [set]: ofSet } };
  });
}

export function predictorsOf({ predictors }: Draft, { best, available }: TrainingOffer) {
  return (predictors ?? [best]).filter((kind) => available[kind]);
}

export function validationOf({ validation }: Draft, { years }: TrainingOffer): Validation {
  return validation === 'by-year' && years.length < 2 ? '5-fold' : validation;
}

export function selectionOf(draft: Draft, offer: TrainingOffer): Selection {
  const predictors = predictorsOf(draft, offer);
  return {
    set: offer.set,
    predictors,
    phraseFilter: draft.phraseFilter && offer.available.groups,
    negatedApart: draft.negatedApart && predictors.includes('groups'),
    byYear: validationOf(draft, offer) === 'by-year',
  };
}

/** The model's settings, with typed numbers read. */
export function settingsOf({ model, settings }: Draft): Settings {
  const declared = partNamed(MODELS, model).settings;
  return Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [
      name,
      'min' in declared[name] ? Number(value) : value,
    ]),
  );
}

/** Whether the model has settings that a search could choose. */
export function isSearchable({ model }: Draft): boolean {
  return Object.values(partNamed(MODELS, model).settings).some(({ search }) => search);
}

/** The chosen steps that apply to the chosen predictors and model. */
export function stepChoices(draft: Draft, offer: TrainingOffer): StepChoices {
  const { filled, filledWithin, keepPercent, trials, sensitivity } = draft;
  const predictors = predictorsOf(draft, offer);
  const hasTable = predictors.some((kind) => kind !== 'words');
  const isFilled =
    predictors.includes('fields') &&
    [filled, filledWithin].every((name) => offer.fields.includes(name));
  return {
    powerTransform: hasTable && draft.powerTransform,
    dropNearConstant: hasTable && draft.dropNearConstant,
    ...(isFilled && { within: { [filled]: filledWithin } }),
    ...(keepPercent && { keepPercent: Number(keepPercent) }),
    ...(trials && isSearchable(draft) && { trials: Number(trials) }),
    ...(sensitivity && { sensitivity: Number(sensitivity) / 100 }),
  };
}

/** The choices that every way of training shares. */
export function commonChoices(draft: Draft, offer: TrainingOffer) {
  const seed = Number(draft.seed || 1);
  if (!Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED) {
    throw new Refusal(
      `The seed, under Advanced, must be a whole number from 0 to ${LARGEST_SEED}.`,
    );
  }
  return {
    predictors: predictorsOf(draft, offer),
    balance: draft.balance,
    without: draft.without[offer.set],
    seed,
    ...(draft.repeats && { repeats: Number(draft.repeats) }),
  };
}
