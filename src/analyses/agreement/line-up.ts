/** Finds what a returned sample's groups and classes have become, and adds those that the rater made. */
import { addGroup } from '../../project/commands/groups.ts';
import { addClass, addLabelSet } from '../../project/commands/label-sets.ts';
import type { Edit } from '../../project/edit.ts';
import { findNamed } from '../../project/names.ts';
import type { Project } from '../../project/project.ts';

/**
 * Follows the markers of merged records; null if the trail ends in a deletion. A record that the project
 * has never known is matched or made by `adopt`, and leaves a marker, so a later rename does not lose it.
 */
function follow(
  edit: Edit,
  kind: 'groups' | 'labelSets' | 'classes',
  id: string,
  adopt: () => string | null,
): string | null {
  if (edit.project[kind].get(id)) return id;
  const { mergedInto } =
    edit.project.markers.get(id) ?? edit.put('markers', { id, mergedInto: adopt() });
  return mergedInto && follow(edit, kind, mergedInto, () => null);
}

export function linedUpGroup(edit: Edit, sample: Project, id: string): string | null {
  return follow(edit, 'groups', id, () => {
    const { name, definition } = sample.groups.require(id);
    return (
      findNamed(edit.project.groups.values(), name)?.id ?? addGroup(edit, { name, definition })
    );
  });
}

function linedUpSet(edit: Edit, sample: Project, id: string): string | null {
  return follow(edit, 'labelSets', id, () => {
    const { name } = sample.labelSets.require(id);
    return findNamed(edit.project.labelSets.values(), name)?.id ?? addLabelSet(edit, { name });
  });
}

export function linedUpClass(edit: Edit, sample: Project, id: string): string | null {
  return follow(edit, 'classes', id, () => {
    const { name, definition, set: theirs } = sample.classes.require(id);
    const set = linedUpSet(edit, sample, theirs);
    return (
      set &&
      (findNamed(edit.project.classes.by('set', set), name)?.id ??
        addClass(edit, { set, name, definition }))
    );
  });
}
