/** A kept model's classes, lined up with its label set as that is now. */
import type { Answers } from '../../ml/metrics/answers.ts';
import { classesOf } from '../../project/order.ts';
import type { Project } from '../../project/project.ts';
import type { KeptModel } from '../../project/records/kept-models.ts';

/** The group or class that holds what `id` held, after any merges. Null if it was deleted. */
export function successorOf(
  project: Project,
  kind: 'groups' | 'classes',
  id: string,
): string | null {
  if (project[kind].get(id)) return id;
  const into = project.markers.get(id)?.mergedInto;
  return into ? successorOf(project, kind, into) : null;
}

export class ClassesToday {
  /** The label set's classes, then those of the model that have been deleted. */
  readonly ids: string[];
  readonly names: string[];
  /** Positions from this one on are deleted classes. */
  readonly living: number;
  /** The position here of each of the model's classes. */
  readonly ofModel: number[];

  constructor(project: Project, { selection, classes }: KeptModel) {
    const present = classesOf(project, selection.set);
    const successors = classes.map(({ id }) => successorOf(project, 'classes', id));
    const deleted = classes.filter((_, label) => successors[label] === null);
    this.ids = [...present, ...deleted].map(({ id }) => id);
    this.names = [
      ...present.map(({ name }) => name),
      ...deleted.map(({ name }) => `${name} (deleted class)`),
    ];
    this.living = present.length;
    this.ofModel = classes.map(({ id }, label) => this.ids.indexOf(successors[label] ?? id));
  }

  /** The names of the classes that the model never learned. */
  get unlearned(): string[] {
    return this.names.filter((_, position) => !this.ofModel.includes(position));
  }

  /** Merged classes have their probabilities added. */
  probabilityOf(position: number, probabilities: ArrayLike<number>): number {
    return this.ofModel.reduce(
      (total, own, label) => (own === position ? total + probabilities[label] : total),
      0,
    );
  }

  /** `truth` holds class ids, and `predicted` positions among the model's classes. */
  answers(truth: string[], predicted: number[], units: Int32Array): Answers {
    return {
      classes: this.names,
      truth: Int32Array.from(truth, (id) => this.ids.indexOf(id)),
      predicted: Int32Array.from(predicted, (label) => this.ofModel[label]),
      units,
    };
  }
}
