/** Records in the order in which the user sees them. */
import { derived, type Project } from './project.ts';
import type { LabelClass } from './records/labels.ts';

interface Positioned {
  id: string;
  position: number;
}

export function inOrder<Item extends Positioned>(records: Iterable<Item>): Item[] {
  return [...records].sort((a, b) => a.position - b.position || (a.id < b.id ? -1 : 1));
}

export function nextPosition(records: Iterable<Positioned>): number {
  let next = 0;
  for (const { position } of records) next = Math.max(next, position + 1);
  return next;
}

export const orderedCases = derived(['cases'], (project) => inOrder(project.cases.values()));
export const orderedFields = derived(['fields'], (project) => inOrder(project.fields.values()));
export const orderedGroups = derived(['groups'], (project) => inOrder(project.groups.values()));
export const orderedLabelSets = derived(['labelSets'], (project) =>
  inOrder(project.labelSets.values()),
);
export const orderedRaters = derived(['raters'], (project) => inOrder(project.raters.values()));

export function classesOf(project: Project, set: string): LabelClass[] {
  return inOrder(project.classes.by('set', set));
}
