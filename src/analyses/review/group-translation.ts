import { allPhrases } from '../../project/phrases.ts';
import type { Project } from '../../project/project.ts';
import type { KeptModel } from '../../project/records/kept-models.ts';
import type { Tag } from '../../project/records/tags.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { successorOf } from './classes-today.ts';

/** The model's group that most of a new group's known phrases were in. */
function originOf(project: Project, { phrases }: KeptModel, group: string): string | undefined {
  const votes = new Map<string, number>();
  for (const phrase of allPhrases(project)) {
    const old = phrase.group === group && phrases.get(phrase.folded)?.[0];
    if (old) votes.set(old, (votes.get(old) ?? 0) + phrase.uses);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/**
 * Reads a tag of today's codebook in the model's own: a position in its groups, or −1. A phrase that the
 * model knows goes back to its old group, unless it is still used there and the rater chose another of the
 * model's groups. Any other phrase follows its group, and a new group stands for the one that it was split
 * from or is nested under.
 */
export function groupTranslation(project: Project, model: KeptModel): (tag: Tag) => number {
  const positions = new Map(model.groups.ids.map((id, position) => [id, position]));
  const standIns = new Map<string, string | undefined>();

  function standInFor(group: string | null): string | undefined {
    if (group === null || positions.has(group)) return group ?? undefined;
    if (!standIns.has(group)) {
      const { parent } = project.groups.require(group);
      standIns.set(group, originOf(project, model, group) ?? standInFor(parent));
    }
    return standIns.get(group);
  }

  function oldGroupOf(folded: string, group: string | null): string | undefined {
    const known = model.phrases.get(folded);
    if (!known) return standInFor(group);
    if (group !== null && known.includes(group)) return group;
    const merged = known.find((old) => successorOf(project, 'groups', old) === group);
    if (merged || group === null || !positions.has(group)) return merged ?? known[0];
    const isStillUsed = project.tags.by('phrase', folded).some((tag) => tag.group === known[0]);
    return isStillUsed ? group : known[0];
  }

  const answers = new Map<string, number>();
  return ({ quote, group }) => {
    const key = `${group}/${quote}`;
    if (!answers.has(key))
      answers.set(key, positions.get(oldGroupOf(foldPhrase(quote), group) ?? '') ?? -1);
    return answers.get(key)!;
  };
}
