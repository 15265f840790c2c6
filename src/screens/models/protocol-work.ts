/** The comparison with the published protocol. It is never saved, and none of it becomes a run. */
import { create } from 'zustand';
import type { ProtocolComparison } from '../../analyses/classify/protocol.ts';
import type { TrainingOffer } from '../../analyses/classify/runs/training-offer.ts';
import type { Evaluation } from '../../ml/evaluate.ts';
import type { Run } from '../../project/records/runs.ts';
import { ask, onProjectClosed } from '../../state/project.ts';
import { runTask } from '../../state/tasks.ts';
import { evaluatePlans } from '../../workers/evaluate-plans.ts';
import { commonChoices, selectionOf, useDraft } from './draft.ts';

export const PROTOCOL = 'protocol';

export interface Compared extends Pick<Run, 'selection' | 'hash' | 'plan'> {
  comparison: ProtocolComparison;
}

/** By label set. */
export const useProtocols = create<Record<string, Compared | undefined>>(() => ({}));

onProjectClosed(() => useProtocols.setState({}, true));

export async function compareWithProtocol(
  offer: TrainingOffer,
  leaveOneOut: boolean,
): Promise<void> {
  const draft = useDraft.getState();
  const selection = { ...selectionOf(draft, offer), byYear: false };
  const compared = await runTask(
    PROTOCOL,
    'Comparing protocols',
    async ({ pool, signal, onProgress }) => {
      const { dataset, outcome, hash } = await ask('runInputs', selection);
      const choices = {
        ...commonChoices(draft, offer),
        outcome,
        language: dataset.inputs.language,
        leaveOneOut,
      };
      const trials = await pool.use(
        (thread) => thread.call('protocolTrials', dataset, choices),
        signal,
      );
      const evaluations: Evaluation[] = [];
      for (const [index, trial] of trials.entries()) {
        const watch = {
          signal,
          onProgress: (share: number) => onProgress((index + share) / trials.length),
        };
        evaluations.push(...(await evaluatePlans(pool, [trial.plan], trial.dataset, watch)));
      }
      const comparison = await pool.use(
        (thread) => thread.call('compareProtocols', evaluations, choices.seed),
        signal,
      );
      return { selection, hash, plan: trials[0].plan, comparison };
    },
  );
  if (compared) useProtocols.setState({ [offer.set]: compared });
}

/** The label set's comparison, unless its cases have changed since. */
export async function protocolResult(set: string): Promise<Compared | undefined> {
  const compared = useProtocols.getState()[set];
  return compared && !(await ask('isOutOfDate', compared)) ? compared : undefined;
}
