/** What a kept model's held-out predictions say about it, in today's classes. */
import { gather, range, tally } from '../../math/vectors.ts';
import { accuracyOf, type Answers } from '../../ml/metrics/answers.ts';
import type { Edit } from '../../project/edit.ts';
import { derived, type Project } from '../../project/project.ts';
import type { Kind } from '../../project/schema.ts';
import { LABEL_KINDS, settledClass } from '../../project/settled.ts';
import { Refusal } from '../../refusal.ts';
import { ClassesToday } from './classes-today.ts';

/** Fixed beforehand: a threshold tuned on the held-out cases would flatter the accuracy shown for it. */
const USUAL_THRESHOLD = 0.8;
/** Sums of votes, such as 0.7 + 0.1, fall just short of the threshold that they equal. */
const ROUNDING = 1e-9;

export const CLASS_KINDS: readonly Kind[] = ['keptModels', 'classes', 'markers'];

export function thresholdOf(project: Project, model: string): number {
  return project.thresholds.get(model)?.probability ?? USUAL_THRESHOLD;
}

export function reaches(probability: number, threshold: number): boolean {
  return probability + ROUNDING >= threshold;
}

export function setThreshold(edit: Edit, args: { model: string; probability: number }): void {
  edit.describe('Change which cases go to a person');
  const { probability } = args;
  if (!(probability >= 0 && probability <= 1))
    throw new Refusal('Give the threshold as a probability from 0 to 100%.');
  edit.put('thresholds', { id: edit.project.keptModels.require(args.model).id, probability });
}

/** Labels matter to the held-out answers only once a class has been added or deleted. */
function labelRevisions(project: Project, id: string): number[] {
  const today = new ClassesToday(project, project.keptModels.require(id));
  const isChanged = today.unlearned.length > 0 || today.living < today.ids.length;
  return isChanged ? LABEL_KINDS.map((kind) => project[kind].revision) : [];
}

/**
 * A case keeps the label that it had in the run, so later corrections flatter nothing. It takes today's if
 * that is a class the model never learned, as after a split, or if its own class has been deleted; with
 * neither class it is left out.
 */
export function heldOutAnswers(project: Project, id: string) {
  const model = project.keptModels.require(id);
  const today = new ClassesToday(project, model);
  const { rows, truth, predicted, units, probabilities } = model.heldOut;
  const labels = truth.map((label, position) => {
    const before = today.ofModel[label];
    const given = settledClass(project, model.cases[rows[position]], model.selection.set);
    const now = typeof given === 'string' ? today.ids.indexOf(given) : -1;
    return before >= today.living || (now >= 0 && !today.ofModel.includes(now)) ? now : before;
  });
  const kept = range(labels.length).filter((position) => labels[position] >= 0);
  const answers: Answers = {
    classes: today.names,
    truth: gather(labels, kept),
    predicted: gather(predicted, kept).map((label) => today.ofModel[label]),
    units: gather(units, kept),
  };
  const width = model.classes.length;
  const confidence = Array.from(kept, (position, index) => {
    const answer = answers.predicted[index];
    const row = probabilities.subarray(position * width, (position + 1) * width);
    return answer < today.living ? today.probabilityOf(answer, row) : -1;
  });
  return { answers, confidence, seed: model.plan.seed };
}

const figuresAt = derived(
  CLASS_KINDS,
  (project, id: string, threshold: number, _revisions: number[]) => {
    const { answers, confidence, seed } = heldOutAnswers(project, id);
    const { classes, truth, predicted } = answers;
    const isSure = (position: number) => reaches(confidence[position], threshold);
    const sizes = tally(truth, classes.length);
    const passed = tally(
      truth.filter((label, position) => isSure(position) && predicted[position] !== label),
      classes.length,
    );
    const [mostMissed] = classes
      .map((name, label) => ({ name, count: passed[label], total: sizes[label] }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count / b.total - a.count / a.total);
    return {
      all: accuracyOf(answers, seed),
      sure: accuracyOf(answers, seed, isSure),
      /** The class with the largest share of its cases given another with confidence. */
      mostMissed: mostMissed as typeof mostMissed | undefined,
    };
  },
);

/** Accuracy on all held-out cases, and on those that reach the model's threshold. */
export function heldOutFigures(project: Project, id: string) {
  return figuresAt(project, id, thresholdOf(project, id), labelRevisions(project, id));
}
