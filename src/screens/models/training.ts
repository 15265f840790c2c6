/** From the form's choices to saved runs. One training goes on at a time. */
import type { GiveAway } from '../../analyses/classify/give-away.ts';
import { makePlan, planTitle } from '../../analyses/classify/plans.ts';
import type { RunInputs } from '../../analyses/classify/runs/run-inputs.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import type { TrainingOffer } from '../../analyses/classify/runs/training-offer.ts';
import { studyPlans } from '../../analyses/classify/study.ts';
import { sum } from '../../math/vectors.ts';
import type { Evaluation } from '../../ml/evaluate.ts';
import { rarestClass } from '../../ml/dataset.ts';
import type { Plan } from '../../ml/plan.ts';
import type { Selection } from '../../project/records/runs.ts';
import { Refusal } from '../../refusal.ts';
import { messageOf } from '../../state/notices.ts';
import { moveTo, usePlace } from '../../state/place.ts';
import { ask, dispatch } from '../../state/project.ts';
import { runTask, useTasks, type TaskContext } from '../../state/tasks.ts';
import { counted } from '../../wording.ts';
import { evaluatePlans } from '../../workers/evaluate-plans.ts';
import {
  commonChoices,
  selectionOf,
  settingsOf,
  stepChoices,
  useDraft,
  validationOf,
} from './draft.ts';
import { agreeToWait } from './estimate.ts';
import { show } from './place.ts';

export const TRAINING = 'train';

export function useIsTraining(): boolean {
  return useTasks((tasks) => tasks[TRAINING] !== undefined);
}

function sizeOf({ outcome, cases, dataset }: RunInputs) {
  return {
    outcome,
    cases: cases.length,
    classes: dataset.classes.length,
    language: dataset.inputs.language,
  };
}

/** Keeps the progress short of its end while the last run's intervals are drawn. */
const INTERVALS_WEIGHT = 0.1;

/** A rough weight of a plan in the progress of several. */
function weightOf({ splitter }: Plan): number {
  return splitter.name === 'leave-one-out' ? 10 : 1;
}

/** Gives an evaluation its intervals and saves it. The plans of one training share their predictors. */
function runSaver({ pool, signal }: TaskContext, inputs: RunInputs) {
  const { dataset, outcome: _, ...provenance } = inputs;
  let finding: Promise<GiveAway[]> | undefined;
  return async (plan: Plan, evaluation: Evaluation, seconds: number) => {
    finding ??= pool.use(
      (thread) => thread.call('findGiveAways', dataset, plan.predictors),
      signal,
    );
    const [found, figures] = await Promise.all([
      finding,
      pool.use((thread) => thread.call('runFigures', evaluation, plan.seed), signal),
    ]);
    signal.throwIfAborted();
    const giveAways = found.map(({ kind, id, note }) => ({ kind, id, note }));
    return dispatch('saveRun', { ...provenance, ...figures, plan, evaluation, seconds, giveAways });
  };
}

/**
 * Evaluates plans in turn, and saves each while the next is under way. One that is refused does not stop
 * the rest. Resolves to the runs' ids.
 */
async function runPlans(context: TaskContext, inputs: RunInputs, plans: Plan[]) {
  const { pool, signal } = context;
  const save = runSaver(context, inputs);
  const weights = plans.map(weightOf);
  const saves: Promise<string | void>[] = [];
  const failures: { plan: Plan; error: unknown }[] = [];
  for (const [index, plan] of plans.entries()) {
    const done = sum(weights.slice(0, index));
    const onProgress = (share: number) =>
      context.onProgress((done + share * weights[index]) / (sum(weights) + INTERVALS_WEIGHT));
    const fail = (error: unknown) => void failures.push({ plan, error });
    const start = performance.now();
    await evaluatePlans(pool, [plan], inputs.dataset, { signal, onProgress }).then(
      ([evaluation]) =>
        saves.push(save(plan, evaluation, (performance.now() - start) / 1000).catch(fail)),
      fail,
    );
    signal.throwIfAborted();
  }
  const saved = (await Promise.all(saves)).filter((id) => typeof id === 'string');
  if (failures.length === 0) return saved;
  const [{ plan, error }] = failures;
  if (saved.length === 0) throw error;
  throw new Refusal(
    `${counted(failures.length, 'run')} could not be made, such as ${planTitle(plan)}. ${messageOf(error)}`,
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
  const [run] = (await startTraining('Training', selection, (inputs) => [planOf(inputs)])) ?? [];
  const { screen, at } = usePlace.getState();
  if (run && screen === 'models' && at.set === set) show({ set, run, tab: at.tab });
}

export function train(offer: TrainingOffer): Promise<void> {
  const draft = useDraft.getState();
  return trainOne(selectionOf(draft, offer), (inputs) =>
    makePlan({
      ...sizeOf(inputs),
      ...commonChoices(draft, offer),
      ...stepChoices(draft, offer),
      event: rarestClass(inputs.dataset),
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
