import { foldPhrase } from '../../text/tokens.ts';
import type { Edit } from '../edit.ts';
import { findNamed } from '../names.ts';
import type { Project } from '../project.ts';
import { addGroup } from './groups.ts';
import { changeGroup } from './reorganise.ts';

/** A group as a file describes it. Groups are known by name, and '' says nothing. */
export interface DescribedGroup {
  name: string;
  definition: string;
  parent: string;
  phrases: string[];
}

/** What importing would change, to be shown first. */
export function codebookChanges(project: Project, { groups }: { groups: DescribedGroup[] }) {
  const own = groups.map(({ name }) => findNamed(project.groups.values(), name));
  const parentName = (parent: string | null) =>
    parent === null ? '' : project.groups.require(parent).name;
  const differs = ({ definition, parent }: DescribedGroup, index: number) => {
    const group = own[index];
    if (!group) return false;
    const isMoved = parent !== '' && foldPhrase(parent) !== foldPhrase(parentName(group.parent));
    return isMoved || (definition !== '' && definition !== group.definition);
  };
  return {
    added: groups.filter((_, index) => !own[index]).map(({ name }) => name),
    changed: groups.filter(differs).map(({ name }) => name),
    phrases: groups.reduce((count, { phrases }) => count + phrases.length, 0),
  };
}

/** Adds and updates groups, and remembers their phrases. It removes nothing and moves no tag. */
export function importCodebook(edit: Edit, { groups }: { groups: DescribedGroup[] }): void {
  edit.describe('Import a codebook');
  const { project } = edit;
  const idOf = (name: string) =>
    findNamed(project.groups.values(), name)?.id ?? addGroup(edit, { name });
  const ids = groups.map(({ name }) => idOf(name));
  groups.forEach(({ definition, parent, phrases }, index) => {
    const group = project.groups.require(ids[index]);
    changeGroup(edit, {
      ...group,
      definition: definition || group.definition,
      parent: parent ? idOf(parent) : group.parent,
    });
    for (const phrase of phrases) {
      const id = foldPhrase(phrase);
      if (project.listedPhrases.get(id)?.group !== group.id)
        edit.put('listedPhrases', { id, phrase, group: group.id });
    }
  });
}
