/** The lists of phrases that the Codebook shows. */
import { knownGroupOf } from '../../project/known-phrases.ts';
import { allPhrases, phraseKey, type Phrase } from '../../project/phrases.ts';
import { aboutOf, derived, type Project } from '../../project/project.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { nearDuplicates } from '../suggest/similar-phrases.ts';

/** A list holds the commonest phrases only, so that it reaches the page at once. */
const MOST_LISTED = 3000;

function capped(phrases: Phrase[]) {
  return { total: phrases.length, phrases: phrases.slice(0, MOST_LISTED) };
}

/** The phrases of one group, or of all groups and the inbox, that hold `search`. */
export function phraseList(
  project: Project,
  { group, search = '' }: { group?: string; search?: string },
) {
  const folded = foldPhrase(search);
  return capped(
    allPhrases(project).filter(
      (phrase) => (!group || phrase.group === group) && phrase.folded.includes(folded),
    ),
  );
}

export function inboxSize(project: Project): number {
  return allPhrases(project).reduce((count, { group }) => count + Number(group === null), 0);
}

/** Ungrouped phrases, each with the group that the same words have elsewhere. */
export function inbox(project: Project) {
  const { total, phrases } = capped(allPhrases(project).filter(({ group }) => group === null));
  return {
    total,
    phrases: phrases.map((phrase) => ({ ...phrase, known: knownGroupOf(project, phrase.wording) })),
  };
}

export function phraseOfTag(project: Project, { id }: { id: string | undefined }): Phrase | null {
  const tag = project.tags.get(id ?? '');
  const key = tag && phraseKey({ folded: foldPhrase(tag.quote), group: tag.group });
  return (tag && allPhrases(project).find((phrase) => phrase.key === key)) ?? null;
}

/** Sets of phrases that are nearly the same. Those that lie in different groups come first. */
export const lookAlikes = derived(['tags', 'cases', 'listedPhrases', 'about'], (project) => {
  const phrases = allPhrases(project).slice(0, 10 * MOST_LISTED);
  const sets = nearDuplicates(
    phrases.map(({ wording }) => wording),
    aboutOf(project).language,
  )
    .map((positions) => positions.toSorted((a, b) => a - b).map((position) => phrases[position]))
    .map((members) => ({
      members,
      isDivided: members.some(({ group }) => group !== members[0].group),
    }));
  return sets.sort((a, b) => Number(b.isDivided) - Number(a.isDivided)).slice(0, MOST_LISTED);
});
