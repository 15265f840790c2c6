/** What an import does to each case's text and tags. */
import type { TextTag } from '../../formats/tagged-text.ts';
import { textOf } from '../../project/case-values.ts';
import { findNamed } from '../../project/names.ts';
import { aboutOf, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { currentTags } from '../../project/settled.ts';
import { foldPhrase } from '../../text/tokens.ts';
import type { Phrase } from './batch.ts';
import { tagsInText, tagsOnLines } from './place-phrases.ts';

export interface IncomingText {
  name: string;
  text: string | null;
  tags?: TextTag[];
  phrases?: Phrase[];
}

export interface TextPlan {
  /** The text to store, or null to leave the case's text as it is. */
  content: string | null;
  phrasesOnly: boolean;
  /** The tags to add, on the text that the case has afterwards. */
  tags: TextTag[];
  /** The project and the file both have a text, and they differ. */
  differs: boolean;
}

/** The project's id for a rater whom the file names, if it has one. A tag with no rater is the user's own. */
export function knownRater(project: Project, name: string | undefined): string | undefined {
  return name === undefined ? aboutOf(project).rater : findNamed(project.raters.values(), name)?.id;
}

const isRepeat = (a: TextTag, b: TextTag) =>
  a.end === b.end && a.rater === b.rater && foldPhrase(a.group) === foldPhrase(b.group);

/** Leaves out repeats, and tags on words that their rater has tagged already, perhaps regrouping them since. */
export function newTags(project: Project, record: Case | undefined, tags: TextTag[]): TextTag[] {
  if (tags.length === 0) return tags;
  const present = record ? currentTags(project, record) : [];
  const taken = new Set(present.map(({ start, end, rater }) => `${start} ${end} ${rater}`));
  const startingAt = new Map<number, TextTag[]>();
  return tags.filter((tag) => {
    const { start, end, rater } = tag;
    const earlier = startingAt.get(start);
    if (earlier?.some((other) => isRepeat(tag, other))) return false;
    if (!earlier?.push(tag)) startingAt.set(start, [tag]);
    return taken.size === 0 || !taken.has(`${start} ${end} ${knownRater(project, rater)}`);
  });
}

/** The tags of a changed text come with it or not at all, since they point into it. */
export function planText(
  project: Project,
  record: Case | undefined,
  { name, text, tags = [], phrases }: IncomingText,
  replacesTexts: boolean,
): TextPlan {
  const old = record ? textOf(project, record) : '';
  const wasPhrases = record?.text ? project.texts.require(record.text).phrasesOnly : true;
  if (text === null && phrases && wasPhrases) {
    const lines = tagsOnLines(phrases, old);
    const content = lines.content === old && record?.text ? null : lines.content;
    return {
      content,
      phrasesOnly: true,
      tags: newTags(project, record, lines.tags),
      differs: false,
    };
  }
  const differs = text !== null && old !== '' && text !== old;
  const unchanged = { content: null, phrasesOnly: false, tags: [], differs };
  const target = text ?? old;
  if ((differs && !replacesTexts) || target === '') return unchanged;
  const placed = phrases ? tags.concat(tagsInText(phrases, target, name)) : tags;
  if (target === old) return { ...unchanged, tags: newTags(project, record, placed) };
  return { ...unchanged, content: target, tags: newTags(project, undefined, placed) };
}
