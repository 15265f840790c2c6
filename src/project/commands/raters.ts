import type { Edit } from '../edit.ts';
import { freeName } from '../names.ts';
import { nextPosition } from '../order.ts';
import type { Rater } from '../records/raters.ts';

/** A rater outlasts undo, since a sample in their name may be on its way. */
export function addRater(edit: Edit, { id, name }: Pick<Rater, 'id' | 'name'>): void {
  edit.describe('Add a rater', { undoable: false });
  const raters = [...edit.project.raters.values()];
  if (!edit.project.raters.get(id))
    edit.put('raters', {
      id,
      name: freeName('rater', name, raters),
      position: nextPosition(raters),
    });
}

export function renameRater(edit: Edit, { id, name }: Pick<Rater, 'id' | 'name'>): void {
  edit.describe('Rename a rater');
  edit.update('raters', id, { name: freeName('rater', name, edit.project.raters.values(), id) });
}
