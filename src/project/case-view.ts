/** One case as its rater sees it while annotating. */
import type { Language } from '../text/languages.ts';
import { isNegated } from '../text/negation.ts';
import type { Span } from '../text/tokens.ts';
import { fieldReader, textOf } from './case-values.ts';
import { orderedFields } from './order.ts';
import { ownLabels, ownReading, ownRejections, ownTags, ownTagsToReview } from './own-work.ts';
import { aboutOf, type Project } from './project.ts';
import type { Tag } from './records/tags.ts';

export interface ShownTag extends Span {
  id: string;
  group: string | null;
  negated?: boolean;
}

/** Characters shown on each side of a tag that waits for review. */
const SURROUNDINGS = 40;

/** A tag's record and its text never change, so only a new tag's surroundings need reading. */
const negations = new WeakMap<Tag, { language: Language; negated: boolean }>();

function shownTag(tag: Tag, content: string, language: Language): ShownTag {
  if (negations.get(tag)?.language !== language)
    negations.set(tag, { language, negated: isNegated(content, tag, language) });
  const { id, start, end, group } = tag;
  return { id, start, end, group, negated: negations.get(tag)!.negated };
}

function inOldText(project: Project, { id, text, start, end, quote, group }: Tag) {
  const { content } = project.texts.require(text);
  const before = content.slice(Math.max(0, start - SURROUNDINGS), start);
  const after = content.slice(end, end + SURROUNDINGS);
  return {
    id,
    group,
    quote,
    before: start > SURROUNDINGS ? before.replace(/^\S*/, '…') : before,
    after: end + SURROUNDINGS < content.length ? after.replace(/\S*$/, '…') : after,
  };
}

/** Null if there is no such case. */
export function caseView(project: Project, id: string) {
  const record = project.cases.get(id);
  if (!record) return null;
  const { language } = aboutOf(project);
  const content = textOf(project, record);
  const { status = null, note = '' } = ownReading(project, record) ?? {};
  const fields = orderedFields(project).map((field) => ({
    name: field.name,
    value: fieldReader(project, field.id)(record),
  }));
  return {
    id,
    name: record.name,
    fields: [
      { name: 'Date', value: record.date },
      { name: 'Unit', value: record.unit },
      ...fields,
    ].filter(({ value }) => value !== null),
    text: record.text,
    content,
    phrasesOnly: record.text !== null && project.texts.require(record.text).phrasesOnly,
    tags: ownTags(project, record).map((tag) => shownTag(tag, content, language)),
    toReview: ownTagsToReview(project, record)
      .sort((a, b) => a.start - b.start)
      .map((tag) => inOldText(project, tag)),
    rejected: ownRejections(project, record),
    labels: ownLabels(project, record),
    status,
    note,
  };
}

export type CaseView = NonNullable<ReturnType<typeof caseView>>;
