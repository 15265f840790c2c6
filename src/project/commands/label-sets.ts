import type { Edit } from '../edit.ts';
import { freeName } from '../names.ts';
import { classesOf, nextPosition } from '../order.ts';
import type { LabelClass, LabelSet } from '../records/labels.ts';

export function addLabelSet(
  edit: Edit,
  { name, classes = [] }: { name: string; classes?: string[] },
): string {
  edit.describe('Add a label set');
  const sets = [...edit.project.labelSets.values()];
  const { id } = edit.add('labelSets', {
    name: freeName('label set', name, sets),
    position: nextPosition(sets),
    textCameFirst: null,
  });
  for (const className of classes) addClass(edit, { set: id, name: className });
  return id;
}

export function changeLabelSet(
  edit: Edit,
  { id, ...values }: Pick<LabelSet, 'id'> & Partial<Pick<LabelSet, 'name' | 'textCameFirst'>>,
): void {
  edit.describe('Change a label set');
  const name = values.name ?? edit.project.labelSets.require(id).name;
  edit.update('labelSets', id, {
    ...values,
    name: freeName('label set', name, edit.project.labelSets.values(), id),
  });
}

export function deleteLabelSet(edit: Edit, { id }: { id: string }): void {
  edit.describe('Delete a label set');
  for (const record of classesOf(edit.project, id))
    removeClass(edit, { id: record.id, into: null });
  edit.remove('labelSets', id);
  edit.put('markers', { id, mergedInto: null });
}

export function addClass(
  edit: Edit,
  { set, name, definition = '' }: { set: string; name: string; definition?: string },
): string {
  edit.describe('Add a class');
  edit.project.labelSets.require(set);
  const siblings = edit.project.classes.by('set', set);
  return edit.add('classes', {
    set,
    name: freeName('class', name, siblings),
    definition,
    position: nextPosition(siblings),
  }).id;
}

export function changeClass(
  edit: Edit,
  { id, name, definition }: Pick<LabelClass, 'id' | 'name' | 'definition'>,
): void {
  edit.describe('Change a class');
  const siblings = edit.project.classes.by('set', edit.project.classes.require(id).set);
  edit.update('classes', id, { name: freeName('class', name, siblings, id), definition });
}

/** Merges a class into another of its set, or with `into` null deletes it and its labels. */
export function removeClass(edit: Edit, { id, into }: { id: string; into: string | null }): void {
  edit.describe(into === null ? 'Delete a class' : 'Merge classes');
  if (id === into) return;
  if (into !== null) edit.project.classes.require(into);
  for (const kind of ['labels', 'settledLabels'] as const) {
    for (const label of edit.project[kind].by('class', id)) {
      if (into === null) edit.remove(kind, label.id);
      else edit.update(kind, label.id, { class: into });
    }
  }
  edit.remove('classes', id);
  edit.put('markers', { id, mergedInto: into });
}
