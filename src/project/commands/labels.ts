import type { Edit } from '../edit.ts';
import { keyOf } from '../records/kind.ts';
import type { Label } from '../records/labels.ts';

export interface Labelling {
  cases: string[];
  set: string;
  /** Null takes the label off. */
  class: string | null;
  origin?: Label['origin'];
}

/** Gives the rater's own answer. A changed answer reopens whatever had been settled for the case. */
export function labelCases(
  edit: Edit,
  { cases, set, class: chosen, origin = 'typed' }: Labelling,
): void {
  edit.describe(
    chosen === null ? 'Remove a label' : cases.length === 1 ? 'Label a case' : 'Label cases',
  );
  const { project, rater } = edit;
  if (chosen !== null) project.classes.require(chosen);
  for (const caseId of cases) {
    project.cases.require(caseId);
    const id = keyOf(caseId, set, rater);
    if ((project.labels.get(id)?.class ?? null) === chosen) continue;
    edit.remove('settledLabels', keyOf(caseId, set));
    if (chosen === null) {
      edit.remove('labels', id);
      continue;
    }
    const sawPrediction =
      origin === 'accepted' || project.sightings.get(keyOf(caseId, set)) !== undefined;
    edit.put('labels', { id, case: caseId, set, rater, class: chosen, origin, sawPrediction });
  }
}

/** Records that a model's answer is on screen, so that a later label is known not to be blind. */
export function notePredictionsSeen(
  edit: Edit,
  { cases, set }: { cases: string[]; set: string },
): void {
  edit.describe('See a prediction', { undoable: false });
  for (const caseId of cases) {
    const id = keyOf(caseId, set);
    if (edit.project.cases.get(caseId) && !edit.project.sightings.get(id)) {
      edit.put('sightings', { id, case: caseId, set });
    }
  }
}
