import type { Edit } from '../edit.ts';
import { freeName } from '../names.ts';
import { nextPosition } from '../order.ts';

export interface NewGroup {
  name: string;
  definition?: string;
  parent?: string | null;
}

export function addGroup(edit: Edit, { name, definition = '', parent = null }: NewGroup): string {
  edit.describe('Add a group');
  const groups = [...edit.project.groups.values()];
  if (parent !== null) edit.project.groups.require(parent);
  return edit.add('groups', {
    name: freeName('group', name, groups),
    definition,
    parent,
    position: nextPosition(groups),
  }).id;
}
