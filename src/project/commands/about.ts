import type { Edit } from '../edit.ts';
import { freeName } from '../names.ts';
import { ABOUT, type About } from '../records/about.ts';

export type NewProject = Pick<About, 'name' | 'language'> & { raterName: string };

/** The first command of every project. */
export function beginProject(edit: Edit, { name, language, raterName }: NewProject): void {
  edit.describe('Create the project', { undoable: false });
  const rater = edit.add('raters', { name: freeName('rater', raterName, []), position: 0 });
  edit.put('about', {
    id: ABOUT,
    name: freeName('project', name, []),
    language,
    synthetic: false,
    rater: rater.id,
  });
}

/** The first command of a demo, which every view and report then marks as synthetic. */
export function beginDemo(edit: Edit, name: string): void {
  beginProject(edit, { name, language: 'en', raterName: 'Demo rater' });
  edit.update('about', ABOUT, { synthetic: true });
}

export function describeProject(
  edit: Edit,
  { name, language }: Pick<About, 'name' | 'language'>,
): void {
  edit.describe('Change the project’s name or language');
  edit.update('about', ABOUT, { name: freeName('project', name, []), language });
}
