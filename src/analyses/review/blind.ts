/** The check on a model in use: random cases, labelled unseen, against predictions stored beforehand. */
import { deriveSeed, seededRandom, shuffle } from '../../math/random.ts';
import { accuracyOf, scoreAnswers } from '../../ml/metrics/answers.ts';
import type { Edit } from '../../project/edit.ts';
import type { Project } from '../../project/project.ts';
import type { BlindCase, KeptModel, StoredPrediction } from '../../project/records/kept-models.ts';
import { keyOf } from '../../project/records/kind.ts';
import { settledClass } from '../../project/settled.ts';
import { Refusal } from '../../refusal.ts';
import { numberUnits } from '../classify/units.ts';
import { ClassesToday, successorOf } from './classes-today.ts';
import { reaches, thresholdOf } from './held-out.ts';
import { isNew, isStranger, unitKey } from './new-cases.ts';

/** The ids of the cases that any of the set's models has drawn. */
export function drawnCases(project: Project, set: string): string[] {
  return [...project.blindCases.values()]
    .filter((blind) => blind.set === set && project.keptModels.get(blind.model))
    .map((blind) => blind.case);
}

/** Those that have no label yet. No model's prediction for them may be shown. */
export function hiddenCases(project: Project, set: string): Set<string> {
  return new Set(drawnCases(project, set).filter((id) => settledClass(project, id, set) === null));
}

function drawable(project: Project, model: KeptModel, predictions: StoredPrediction[]) {
  const { set } = model.selection;
  return predictions.filter(
    ({ id, case: caseId, predicted }) =>
      predicted !== null &&
      project.cases.get(caseId) &&
      !project.blindCases.get(id) &&
      !project.sightings.get(keyOf(caseId, set)) &&
      isNew(project, caseId, set) &&
      isStranger(project, model, project.cases.require(caseId)),
  );
}

/** `sizeFor` may give a fraction, which is rounded at random so that every case has the same chance. */
export function drawBlind(
  edit: Edit,
  model: KeptModel,
  predictions: StoredPrediction[],
  among: BlindCase['among'],
  sizeFor: (cases: number) => number,
): number {
  const random = seededRandom(deriveSeed(0, edit.world.newId()));
  const cases = shuffle(drawable(edit.project, model, predictions), random);
  const drawn = cases.slice(0, Math.floor(sizeFor(cases.length) + random.float()));
  const { set } = model.selection;
  for (const { id, case: caseId } of drawn)
    edit.put('blindCases', { id, case: caseId, model: model.id, set, among, answer: null });
  return drawn.length;
}

/** It cannot be undone, or a sample could be drawn again until it pleased. Returns how many were drawn. */
export function drawBlindSample(edit: Edit, { model, size }: { model: string; size: number }) {
  edit.describe('Draw a blind sample', { undoable: false });
  if (!(Number.isInteger(size) && size > 0))
    throw new Refusal('Give the size of the sample as a whole number above 0.');
  const { keptModels, predictions } = edit.project;
  const stored = predictions.by('model', model);
  const drawn = drawBlind(edit, keptModels.require(model), stored, 'unseen', () => size);
  if (drawn > 0) return drawn;
  throw new Refusal(
    'No classified case is left whose prediction nobody has seen. Import new cases and classify them.',
  );
}

function blindAnswer(project: Project, { case: id, set, answer }: BlindCase): string | null {
  const given = settledClass(project, id, set);
  const saw = project.labels
    .by('case', id)
    .some((label) => label.set === set && label.sawPrediction);
  if (!saw) return typeof given === 'string' ? given : null;
  return answer && successorOf(project, 'classes', answer);
}

function sampleResult(project: Project, model: KeptModel, drawn: BlindCase[]) {
  const today = new ClassesToday(project, model);
  const open = drawn.filter(
    (blind) => settledClass(project, blind.case, blind.set) === null,
  ).length;
  const scored = drawn.flatMap((blind) => {
    const truth = blindAnswer(project, blind);
    const { predicted, ...prediction } = project.predictions.require(blind.id);
    return truth === null || predicted === null ? [] : [{ ...prediction, predicted, truth }];
  });
  const answers = today.answers(
    scored.map(({ truth }) => truth),
    scored.map(({ predicted }) => predicted),
    numberUnits(scored.map(({ case: id }) => unitKey(project, project.cases.require(id)))),
  );
  const threshold = thresholdOf(project, model.id);
  const isSure = (position: number) => {
    const { remark, probabilities } = scored[position];
    const answer = answers.predicted[position];
    const probability = today.probabilityOf(answer, probabilities);
    return remark === null && answer < today.living && reaches(probability, threshold);
  };
  return {
    drawn: drawn.length,
    open,
    /** Labelled after the prediction was seen, or with raters differing. */
    leftOut: drawn.length - open - scored.length,
    scores: scoreAnswers(answers, model.plan.seed),
    sure: accuracyOf(answers, model.plan.seed, isSure),
  };
}

/** The two kinds of sample stand for different cases, so they are never pooled. */
export function blindCheck(project: Project, { model: id }: { model: string }) {
  const model = project.keptModels.get(id);
  const drawn = project.blindCases
    .by('model', id)
    .filter((blind) => project.cases.get(blind.case))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return (['new', 'unseen'] as const).flatMap((among) => {
    const sample = drawn.filter((blind) => blind.among === among);
    return model && sample.length > 0 ? [{ among, ...sampleResult(project, model, sample) }] : [];
  });
}
