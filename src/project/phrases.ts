/** The distinct phrases of a project, and where each is used. */
import { foldPhrase } from '../text/tokens.ts';
import { inOrder } from './order.ts';
import { derived, type Project } from './project.ts';
import type { Tag } from './records/tags.ts';

/** One wording in one group, or with `group` null in the inbox. */
export interface PhraseKey {
  folded: string;
  group: string | null;
}

export interface Phrase extends PhraseKey {
  key: string;
  /** As it is written in one of its uses. */
  wording: string;
  /** 0 for a phrase that only an imported codebook lists. */
  uses: number;
}

/** A tag on an earlier version of its text waits for review, and counts nowhere. */
function isCurrent(project: Project, tag: Tag): boolean {
  return project.cases.get(tag.case)?.text === tag.text;
}

export function phraseKey({ folded, group }: PhraseKey): string {
  return `${group ?? ''}/${folded}`;
}

/** The commonest first. */
export const allPhrases = derived(['tags', 'cases', 'listedPhrases'], (project): Phrase[] => {
  const phrases = new Map<string, Phrase>();
  // Most uses repeat a wording, which is then found without folding it or building a key.
  const written = new Map<string, Phrase[]>();
  const entry = (wording: string, group: string | null) => {
    const inGroups = written.get(wording);
    const known = inGroups?.find((phrase) => phrase.group === group);
    if (known) return known;
    const folded = inGroups?.[0].folded ?? foldPhrase(wording);
    const key = phraseKey({ folded, group });
    if (!phrases.has(key)) phrases.set(key, { key, folded, group, wording, uses: 0 });
    const phrase = phrases.get(key)!;
    if (!inGroups?.push(phrase)) written.set(wording, [phrase]);
    return phrase;
  };
  for (const tag of project.tags.values())
    if (isCurrent(project, tag)) entry(tag.quote, tag.group).uses++;
  for (const { phrase, group } of project.listedPhrases.values()) entry(phrase, group);
  return [...phrases.values()].sort((a, b) => b.uses - a.uses || (a.folded < b.folded ? -1 : 1));
});

/** Every rater's tags of a phrase, in the order of the cases. */
export function tagsOfPhrase(project: Project, { folded, group }: PhraseKey): Tag[] {
  const tags = project.tags
    .by('phrase', folded)
    .filter((tag) => tag.group === group && isCurrent(project, tag));
  const placed = tags.map((tag) => ({
    id: tag.id,
    position: project.cases.require(tag.case).position,
    tag,
  }));
  return inOrder(placed).map(({ tag }) => tag);
}
