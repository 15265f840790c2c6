/** From the form's choices to saved runs. One training goes on at a time. */
import { makePlan, planTitle } from '../../analyses/classify/plans.ts';
import type { RunInputs } from '../../analyses/classify/runs/run-inputs.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import type { TrainingOffer } from '../../analyses/classify/runs/training-offer.ts';
import { studyPlans } from '../../analyses/classify/study.ts';
import { sum } from '../../math/vectors.ts';
import type { Plan } from '../../ml/plan.ts';
import type { Selection } from '../../project/records/runs.ts';
import { isRefusal, Refusal } from '../../refusal.ts';
import { moveTo, usePlace } from '../../state/place.ts';
import { ask, dispatch } from '../../state/project.ts';
import { runTask, type TaskContext } from '../../state/tasks.ts';
import { counted } from '../../wording.ts';
import { evaluatePlans } from '../../workers/evaluate-plans.ts';
import { commonChoices, selectionOf, settingsOf, useDraft, validationOf } from './draft.ts';
import { agreeToWait } from './estimate.ts';
import { show } from './place.ts';

export const TRAINING = 'train';

function sizeOf({ outcome, cases, dataset }: RunInputs) {
  return { outcome, cases: cases.length, language: dataset.inputs.language };
}

/** A rough weight of a plan in the progress of several. */
function weightOf({ splitter }: Plan): number {
  return splitter.name === 'leave-one-out' ? 10 : 1;
}

/**
 * Evaluates plans in turn and saves each as it ends. Of several, one that is refused does not stop the
 * rest. Resolves to the last run's id.
 */
async function runPlans(
  { pool, signal, onProgress }: TaskContext,
  inputs: RunInputs,
  plans: Plan[],
) {
  const { dataset, outcome: _, ...provenance } = inputs;
  const weights = plans.map(weightOf);
  const refused: { plan: Plan; error: Error }[] = [];
  let giveAways;
  let saved;
  for (const [index, plan] of plans.entries()) {
    const done = sum(weights.slice(0, index));
    const report = (share: number) => onProgress((done + share * weights[index]) / sum(weights));
    const start = performance.now();
    let evaluation;
    try {
      [evaluation] = await evaluatePlans(pool, [plan], dataset, { signal, onProgress: report });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refused.push({ plan, error });
      continue;
    }
    const seconds = (performance.now() - start) / 1000;
    giveAways ??= pool.use(
      (thread) => thread.call('findGiveAways', dataset, plan.predictors),
      signal,
    );
    const [found, figures] = await Promise.all([
      giveAways,
      pool.use((thread) => thread.call('runFigures', evaluation, plan.seed), signal),
    ]);
    signal.throwIfAborted();
    saved = await dispatch('saveRun', {
      ...provenance,
      ...figures,
      plan,
      evaluation,
      seconds,
      giveAways: found.map(({ kind, id, note }) => ({ kind, id, note })),
    });
  }
  if (refused.length === 0) return saved;
  const [{ plan, error }] = refused;
  if (!saved) throw error;
  throw new Refusal(
    `${counted(refused.length, 'run')} could not be made, such as ${planTitle(plan)}. ${error.message}`,
  );
}

function startTraining(
  title: string,
  selection: Selection,
  plansOf: (inputs: RunInputs) => Plan[],
) {
  return runTask(TRAINING, title, async (context) => {
    const inputs = await ask('runInputs', selection);
    const plans = plansOf(inputs);
    await agreeToWait(context, plans, inputs.dataset);
    return runPlans(context, inputs, plans);
  });
}

async function trainOne(selection: Selection, planOf: (inputs: RunInputs) => Plan): Promise<void> {
  const { set } = selection;
  // With no run named, the new one shows also if the user has meanwhile left the screen.
  moveTo({ set, run: undefined, cell: undefined, case: undefined });
  const run = await startTraining('Training', selection, (inputs) => [planOf(inputs)]);
  const { screen, at } = usePlace.getState();
  if (run && screen === 'models' && at.set === set) show({ set, run, tab: at.tab });
}

export function train(offer: TrainingOffer): Promise<void> {
  const draft = useDraft.getState();
  return trainOne(selectionOf(draft, offer), (inputs) =>
    makePlan({
      ...sizeOf(inputs),
      ...commonChoices(draft, offer),
      model: draft.model,
      settings: settingsOf(draft),
      validation: validationOf(draft, offer),
      from: Number(draft.from),
    }),
  );
}

/** The run's plan on the project as it is now, and without a give-away if one is given. */
export function trainAgain(
  { plan, selection }: RunResult,
  leftOut?: RunResult['giveAways'][number],
) {
  const predictors = plan.predictors.map((predictor) =>
    leftOut && predictor.kind.endsWith(leftOut.kind)
      ? { ...predictor, without: [...(predictor.without ?? []), leftOut.id] }
      : predictor,
  );
  return trainOne(selection, ({ outcome }) => ({ ...plan, outcome, predictors }));
}

export async function runStudy(offer: TrainingOffer): Promise<void> {
  const draft = useDraft.getState();
  show({ set: offer.set, view: 'leaderboard' });
  await startTraining(
    'Comparing methods',
    { ...selectionOf(draft, offer), byYear: false },
    (inputs) => studyPlans({ ...sizeOf(inputs), ...commonChoices(draft, offer) }),
  );
}
