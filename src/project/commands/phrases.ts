/** Changes to every use of a phrase at once. */
import { partsOf } from '../../text/phrase-parts.ts';
import type { Edit } from '../edit.ts';
import { knownGroupOf } from '../known-phrases.ts';
import { tagsOfPhrase, type PhraseKey } from '../phrases.ts';
import { addTag, chosenGroup, putTag, regroupTag, type GroupChoice, type Passage } from './tags.ts';

/** Moves each set of phrases to a group, a new group, or back to the inbox. */
export function movePhrases(
  edit: Edit,
  { moves }: { moves: { phrases: PhraseKey[]; to: GroupChoice }[] },
): void {
  edit.describe('Move phrases');
  const { project } = edit;
  for (const { phrases, to } of moves) {
    const group = chosenGroup(edit, to);
    for (const phrase of phrases) {
      for (const { id } of tagsOfPhrase(project, phrase))
        if (project.tags.get(id)) regroupTag(edit, { id, group });
      if (project.listedPhrases.get(phrase.folded)?.group !== phrase.group) continue;
      if (group === null) edit.remove('listedPhrases', phrase.folded);
      else edit.update('listedPhrases', phrase.folded, { group });
    }
  }
}

/** Each part takes the group that it is known by, and otherwise stays where the whole was. */
export function splitPhrase(
  edit: Edit,
  { phrase, word }: { phrase: PhraseKey; word: number },
): void {
  edit.describe('Split a phrase');
  const { project } = edit;
  const groupOf = new Map<number, string | null>();
  for (const tag of tagsOfPhrase(project, phrase)) {
    partsOf(tag.quote, word)?.forEach(({ start, end }, part) => {
      if (!groupOf.has(part))
        groupOf.set(part, knownGroupOf(project, tag.quote.slice(start, end)) ?? tag.group);
      edit.remove('tags', tag.id);
      const place = {
        start: tag.start + start,
        end: tag.start + end,
        group: groupOf.get(part) ?? null,
      };
      // Regrouping absorbs a tag that the rater already had on just these words.
      regroupTag(edit, putTag(edit, project.cases.require(tag.case), { ...tag, ...place }));
    });
  }
}

export function tagOccurrences(
  edit: Edit,
  { passages, group }: { passages: Passage[]; group: GroupChoice },
): void {
  edit.describe('Tag other occurrences');
  const chosen = chosenGroup(edit, group);
  for (const passage of passages) addTag(edit, { ...passage, group: chosen, origin: 'accepted' });
}
