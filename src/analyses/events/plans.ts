/** The plans that a definition asks for, and the cases and featurisers that they run on. */
import { range } from '../../math/vectors.ts';
import { openInputs, type FeatureSource, type Outcomes } from '../../ml/dataset.ts';
import type { Plan } from '../../ml/plan.ts';
import type { Definition } from '../../project/records/events.ts';
import { Refusal } from '../../refusal.ts';
import { counted } from '../../wording.ts';
import { openFields } from '../classify/fields.ts';
import { makePlan } from '../classify/plans.ts';
import { openNoteWords } from './note-words.ts';
import { checkCells, predictorColumns, predictorCount } from './predictors.ts';
import { labelsOf, type Study } from './study.ts';

export const LEARNERS = { logistic: 'Elastic net', boosting: 'Boosting' } as const;

/**
 * An untuned elastic net, for a training set with so many positive days.
 * By chance alone, a standardised predictor pulls on its weight with about the root of the number of
 * positive days. The lasso is set to resist that much, so it suits small and large cohorts alike.
 */
export function withPenalty(plan: Plan, positiveDays: number): Plan {
  if (plan.learner.name !== 'logistic' || plan.trials) return plan;
  const settings = { lasso: 0.5, cost: 0.5 / Math.sqrt(Math.max(1, positiveDays)) };
  return { ...plan, learner: { ...plan.learner, settings } };
}

export const readsNotes = ({ predictors }: Plan) => predictors.length > 1;

export function planTitle(plan: Plan): string {
  const learner = LEARNERS[plan.learner.name as keyof typeof LEARNERS];
  return `${learner}, ${readsNotes(plan) ? 'fields and notes' : 'fields alone'}`;
}

/** Each learner on the fields alone and, if there are notes, on both. All share one split. */
export function plansOf({ model, notes }: Definition): Plan[] {
  const { learners, validation, keepPercent, trials, without, seed } = model;
  return learners.flatMap((learner) => {
    const plan = makePlan({
      outcome: 'Outcome',
      predictors: ['fields'],
      model: learner,
      validation,
      repeats: 1,
      seed,
      ...(keepPercent < 100 && { keepPercent }),
      ...(trials > 0 && { trials }),
    });
    const fields = { kind: 'fields', without };
    const menus = notes.length > 0 ? [[fields], [fields, { kind: 'notes' }]] : [[fields]];
    return menus.map((predictors) => ({ ...plan, predictors }));
  });
}

/** The given days as raw cases; a featuriser's rows are positions among them. */
export function openDays(study: Study, rows = range(study.days.times.length)): FeatureSource {
  return openInputs(study, {
    fields: ({ language }, predictor) =>
      openFields({ language, fields: predictorColumns(study, rows) }, predictor),
    notes: () => openNoteWords(study, rows),
  });
}

/** A patient is the unit, so nobody is on both sides of a split. */
export function outcomesOf(study: Study): Outcomes {
  const units = study.days.patients.slice(0, study.labelled);
  return { classes: ['No outcome', 'Outcome'], labels: labelsOf(study), units, years: null };
}

/** What training may take, so that the page stays within 1.5 GB with a million events open. */
const TRAINING_BYTES = 300e6;
/** Every day's predictors are held once, and a fit makes several copies of its training days'. */
const [BYTES_HELD, BYTES_FITTED] = [8, 65];
const MOST_CELLS = 30_000_000;
const FEWEST_PATIENTS = 5;

/** The predictors of the widest plan. A day uses only some of the words, so they count a quarter. */
function widthOf(study: Study): number {
  const { weighting, most } = study.definition.words;
  const words = study.notes.length === 0 ? 0 : most * (weighting === 'both' ? 2 : 1);
  return predictorCount(study) + Math.ceil(words / 4);
}

/** How many days one fit has room for. */
export function roomForDays(study: Study): number {
  const perPredictor = TRAINING_BYTES / widthOf(study) - BYTES_HELD * study.days.times.length;
  return Math.floor(perPredictor / BYTES_FITTED);
}

export function checkTrainable(study: Study): void {
  const { labels, units } = outcomesOf(study);
  const [without, withOutcome] = [0, 1].map(
    (label) => new Set(units.filter((_, row) => labels[row] === label)).size,
  );
  if (Math.min(without, withOutcome) < FEWEST_PATIENTS) {
    const [count, has] = withOutcome <= without ? [withOutcome, 'an'] : [without, 'no'];
    throw new Refusal(
      `The cohort has ${counted(count, 'patient')} with a day that ${has} outcome follows, and a model ` +
        `needs at least ${FEWEST_PATIENTS}. See what each rule removed, and check the table of outcomes and the look-ahead.`,
    );
  }
  checkCells(study.days.times.length, widthOf(study), MOST_CELLS, 'to train on');
}
