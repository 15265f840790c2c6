/** Changes to groups that already have tags. */
import { Refusal } from '../../refusal.ts';
import { quoted } from '../../wording.ts';
import type { Edit } from '../edit.ts';
import { freeName } from '../names.ts';
import type { Project } from '../project.ts';
import type { Group } from '../records/codebook.ts';
import { regroupTag } from './tags.ts';

/** Whether `group` is `outer` or is nested under it at any depth. */
export function liesWithin(project: Project, group: string | null, outer: string): boolean {
  return (
    group !== null &&
    (group === outer || liesWithin(project, project.groups.require(group).parent, outer))
  );
}

export function changeGroup(
  edit: Edit,
  { id, name, definition, parent }: Omit<Group, 'position'>,
): void {
  edit.describe('Change a group');
  const { project } = edit;
  if (liesWithin(project, parent, id)) {
    throw new Refusal(
      `${quoted(name)} cannot be nested under itself or a group inside it. Choose another.`,
    );
  }
  edit.update('groups', id, {
    name: freeName('group', name, project.groups.values(), id),
    definition,
    parent,
  });
}

/** Merges a group into another. With `into` null it is deleted, and its tags wait in the inbox. */
export function removeGroup(edit: Edit, { id, into }: { id: string; into: string | null }): void {
  edit.describe(into === null ? 'Delete a group' : 'Merge groups');
  const { project } = edit;
  const { parent } = project.groups.require(id);
  if (id === into) return;
  if (into !== null) project.groups.require(into);
  for (const tag of project.tags.by('group', id)) {
    if (project.tags.get(tag.id)) regroupTag(edit, { id: tag.id, group: into });
  }
  for (const listed of project.listedPhrases.by('group', id)) {
    if (into === null) edit.remove('listedPhrases', listed.id);
    else edit.update('listedPhrases', listed.id, { group: into });
  }
  const nested = [...project.groups.values()].filter((group) => group.parent === id);
  for (const group of nested) edit.update('groups', group.id, { parent });
  edit.remove('groups', id);
  edit.put('markers', { id, mergedInto: into });
}
