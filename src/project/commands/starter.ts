import type { Edit } from '../edit.ts';
import { findNamed } from '../names.ts';
import { STARTER_GROUPS } from '../starter/codebook.ts';
import { STARTER_LABEL_SETS } from '../starter/label-sets.ts';
import { addGroup } from './groups.ts';
import { addClass, addLabelSet } from './label-sets.ts';

/** The ids of the starter's records, by their keys. */
export interface StarterIds {
  groups: Record<string, string>;
  sets: Record<string, { id: string; classes: Record<string, string> }>;
}

/** Adds the study's groups and label sets. One that the project already has by name is left as it is. */
export function addStarterCodebook(
  edit: Edit,
  { language }: { language: 'en' | 'fi' },
): StarterIds {
  edit.describe('Add the starter codebook');
  const { project } = edit;
  const ids: StarterIds = { groups: {}, sets: {} };
  for (const { key, name, definition } of STARTER_GROUPS) {
    ids.groups[key] =
      findNamed(project.groups.values(), name[language])?.id ??
      addGroup(edit, { name: name[language], definition: definition[language] });
  }
  for (const starter of STARTER_LABEL_SETS) {
    const setName = starter.name[language];
    const set =
      findNamed(project.labelSets.values(), setName)?.id ?? addLabelSet(edit, { name: setName });
    ids.sets[starter.key] = { id: set, classes: {} };
    for (const { key, name, definition } of starter.classes) {
      ids.sets[starter.key].classes[key] =
        findNamed(project.classes.by('set', set), name[language])?.id ??
        addClass(edit, { set, name: name[language], definition: definition[language] });
    }
  }
  return ids;
}
