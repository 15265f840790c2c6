/** A test set that is locked away from all training, and the count of how often it has been looked at. */
import { deriveSeed, seededRandom } from '../../math/random.ts';
import { scoreAnswers } from '../../ml/metrics/answers.ts';
import { kFold } from '../../ml/splitters/k-fold.ts';
import type { Edit } from '../../project/edit.ts';
import { inOrder } from '../../project/order.ts';
import type { Project } from '../../project/project.ts';
import { keyOf } from '../../project/records/kind.ts';
import { settledClass } from '../../project/settled.ts';
import { Refusal } from '../../refusal.ts';
import { counted } from '../../wording.ts';
import { projectDataset } from '../classify/project-dataset.ts';
import { numberUnits } from '../classify/units.ts';
import { ClassesToday } from './classes-today.ts';
import type { Classified } from './classify.ts';
import { isStranger, unitKey } from './new-cases.ts';

const FEWEST_UNITS = 20;

/** Locks one in `oneIn` of the labelled cases: a random fold of a stratified split of whole units. */
export function lockTestSet(edit: Edit, { set, oneIn }: { set: string; oneIn: number }): void {
  edit.describe('Lock a test set');
  const { project, world } = edit;
  if (project.testSets.get(set))
    throw new Refusal('This label set has a locked test set already. Unlock it first.');
  if (!(Number.isInteger(oneIn) && oneIn >= 2 && oneIn <= FEWEST_UNITS))
    throw new Refusal('Lock between a twentieth and a half of the cases.');
  const { dataset, cases } = projectDataset(project, { set, predictors: [] });
  const units = new Set(dataset.units).size;
  if (units < FEWEST_UNITS) {
    throw new Refusal(
      `A test set needs ${FEWEST_UNITS} unrelated labelled cases to draw from, and there are ${units}. Label more first.`,
    );
  }
  const lock = world.newId();
  const folds = kFold(dataset, { folds: oneIn, repeats: 1 }, deriveSeed(0, lock));
  for (const row of folds[seededRandom(deriveSeed(1, lock)).below(oneIn)].test)
    edit.put('lockedCases', { id: keyOf(cases[row], set), case: cases[row], set });
  edit.put('testSets', { id: set, lock, time: world.now() });
}

export function unlockTestSet(edit: Edit, { set }: { set: string }): void {
  edit.describe('Unlock a test set');
  for (const { id } of edit.project.lockedCases.by('set', set)) edit.remove('lockedCases', id);
  edit.remove('testSets', set);
}

/** Null while nothing is locked. The looks come newest first. */
export function testSetOf(project: Project, { set }: { set: string }) {
  const locked = project.testSets.get(set);
  if (!locked) return null;
  const looks = project.looks.by('lock', locked.lock).sort((a, b) => b.time - a.time);
  return { time: locked.time, cases: project.lockedCases.count('set', set), looks };
}

/**
 * The locked cases on which a model may be scored. A model that learned from any is refused, and cases that
 * share a unit with one that it learned from are left out.
 */
export function testCases(project: Project, { model: id }: { model: string }): string[] {
  const model = project.keptModels.require(id);
  const { set } = model.selection;
  const learned = model.cases.filter((caseId) => project.lockedCases.get(keyOf(caseId, set)));
  if (learned.length > 0) {
    throw new Refusal(
      `This model learned from ${counted(learned.length, 'case')} of the test set, so it cannot be scored on it. Train again in Models, and keep the new model.`,
    );
  }
  return inOrder(project.lockedCases.by('set', set).map((one) => project.cases.require(one.case)))
    .filter((record) => isStranger(project, model, record))
    .map((record) => record.id);
}

/** Scores a model's answers for the `testCases`. The look is counted, and cannot be undone. */
export function lookAtTestSet(edit: Edit, args: { model: string; results: Classified[] }): void {
  edit.describe('Score a model on the test set', { undoable: false });
  const { project } = edit;
  const model = project.keptModels.require(args.model);
  const { set } = model.selection;
  const allowed = new Set(testCases(project, args));
  const scored = args.results.flatMap(({ case: id, predicted, remark }) => {
    const truth = settledClass(project, id, set);
    if (!allowed.has(id) || typeof truth !== 'string' || predicted === null || remark) return [];
    return { truth, predicted, unit: unitKey(project, project.cases.require(id)) };
  });
  if (scored.length === 0) {
    throw new Refusal(
      'No locked case has both a label and the tags, text or fields that this model reads. Complete them first.',
    );
  }
  const answers = new ClassesToday(project, model).answers(
    scored.map(({ truth }) => truth),
    scored.map(({ predicted }) => predicted),
    numberUnits(scored.map(({ unit }) => unit)),
  );
  edit.add('looks', {
    lock: project.testSets.require(set).lock,
    time: edit.world.now(),
    modelName: model.name,
    leftOut: project.lockedCases.count('set', set) - scored.length,
    scores: scoreAnswers(answers, model.plan.seed),
  });
}
