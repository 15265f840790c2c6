/** Storing a model's answers, and a person's verdict on them. */
import { labelCases } from '../../project/commands/labels.ts';
import type { Edit } from '../../project/edit.ts';
import { keyOf } from '../../project/records/kind.ts';
import { drawBlind } from './blind.ts';
import { ClassesToday } from './classes-today.ts';
import type { Classified } from './classify.ts';
import { isNew } from './new-cases.ts';

/** Of the cases classified in one go, this share is drawn blind, up to about this many. */
const BLIND_SHARE = 1 / 5;
const MOST_BLIND = 100;

/**
 * Stores one batch of the `total` cases being classified, and draws its blind cases before any can be seen.
 * A case that has a label keeps the prediction made before it.
 */
export function savePredictions(
  edit: Edit,
  { model: id, results, total }: { model: string; results: Classified[]; total: number },
): void {
  edit.describe('Classify new cases', { undoable: false });
  const { project } = edit;
  const model = project.keptModels.require(id);
  const time = edit.world.now();
  const predictions = results
    .filter((result) => project.cases.get(result.case))
    .filter((result) => isNew(project, result.case, model.selection.set))
    .map((result) => ({ ...result, id: keyOf(result.case, id), model: id, time }));
  const firsts = predictions.filter(
    (prediction) => (project.predictions.get(prediction.id)?.predicted ?? null) === null,
  );
  for (const prediction of predictions) edit.put('predictions', prediction);
  const share = Math.min(BLIND_SHARE, MOST_BLIND / total);
  drawBlind(edit, model, firsts, 'new', (cases) => cases * share);
}

/** Labels a case of the worklist. Agreeing with a prediction that has been seen counts as accepting it. */
export function reviewCase(edit: Edit, args: { model: string; case: string; class: string }): void {
  const { project } = edit;
  const model = project.keptModels.require(args.model);
  const { set } = model.selection;
  const { predicted } = project.predictions.require(keyOf(args.case, model.id));
  const today = new ClassesToday(project, model);
  const wasSeen = project.sightings.get(keyOf(args.case, set)) !== undefined;
  const agrees = predicted !== null && today.ids[today.ofModel[predicted]] === args.class;
  const origin = wasSeen && agrees ? 'accepted' : 'typed';
  labelCases(edit, { cases: [args.case], set, class: args.class, origin });
  if (wasSeen) return;
  for (const blind of project.blindCases.by('case', args.case))
    if (blind.set === set) edit.update('blindCases', blind.id, { answer: args.class });
}
