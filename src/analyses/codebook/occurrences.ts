/** A phrase in its context: where it is tagged, and where it could be. */
import { textOf } from '../../project/case-values.ts';
import type { Passage } from '../../project/commands/tags.ts';
import { orderedCases } from '../../project/order.ts';
import { allPhrases, tagsOfPhrase, type PhraseKey } from '../../project/phrases.ts';
import { aboutOf, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { currentTags, isRead, settledTags } from '../../project/settled.ts';
import { isNegated } from '../../text/negation.ts';
import { longestMatches, PhraseMatcher } from '../../text/phrase-matcher.ts';
import { overlap, sameSpan } from '../../text/selection.ts';
import type { Span } from '../../text/tokens.ts';
import { frequentPhrases, sampleOf } from '../suggest/frequent-phrases.ts';

const CONTEXT = 80;
const MOST_SHOWN = 5000;

export interface Occurrence extends Passage {
  key: string;
  caseName: string;
  before: string;
  quote: string;
  after: string;
  negated: boolean;
}

function occurrenceAt(
  project: Project,
  record: Case,
  key: string,
  { start, end }: Span,
): Occurrence {
  const text = textOf(project, record);
  return {
    key,
    case: record.id,
    caseName: record.name,
    text: record.text!,
    start,
    end,
    before: text.slice(Math.max(0, start - CONTEXT), start),
    quote: text.slice(start, end),
    after: text.slice(end, end + CONTEXT),
    negated: isNegated(text, { start, end }, aboutOf(project).language),
  };
}

/** Each use's `key` is its tag's id. */
export function phraseUses(project: Project, phrase: PhraseKey) {
  const tags = tagsOfPhrase(project, phrase);
  const uses = tags
    .slice(0, MOST_SHOWN)
    .map((tag) => occurrenceAt(project, project.cases.require(tag.case), tag.id, tag));
  return { total: tags.length, uses };
}

/**
 * Where a phrase stands, in any inflection, outside the rater's tags and rejections. One tag would make
 * an unread case count as read, with all its other phrases missing, so those are left out unless asked for.
 */
export function otherOccurrences(
  project: Project,
  { wording, inUnread }: { wording: string; inUnread: boolean },
) {
  const { language, rater } = aboutOf(project);
  const matcher = new PhraseMatcher<true>(language);
  matcher.add(wording, true);
  const found: Occurrence[] = [];
  for (const record of orderedCases(project)) {
    if (found.length >= MOST_SHOWN) return { found, isComplete: false };
    if (!inUnread && !isRead(project, record)) continue;
    const matches = longestMatches(matcher.find(textOf(project, record)));
    if (matches.length === 0) continue;
    const tags = currentTags(project, record).filter((tag) => tag.rater === rater);
    const rejected = project.rejections
      .by('case', record.id)
      .filter((one) => one.rater === rater && one.text === record.text);
    for (const match of matches) {
      if (tags.some((tag) => overlap(tag, match)) || rejected.some((span) => sameSpan(span, match)))
        continue;
      found.push(occurrenceAt(project, record, `${record.id}/${match.start}`, match));
    }
  }
  return { found, isComplete: true };
}

/** What `untaggedPhrases` reads, which is bounded however large the project is. */
export function phraseSample(project: Project) {
  const texts = orderedCases(project)
    .filter(({ text }) => text !== null)
    .map((record) => ({ record, text: textOf(project, record) }));
  return {
    cases: sampleOf(texts).map(({ record, text }) => ({
      text,
      tags: settledTags(project, record).map(({ start, end }) => ({ start, end })),
    })),
    language: aboutOf(project).language,
    known: allPhrases(project).map(({ wording }) => wording),
  };
}

export function untaggedPhrases({ cases, language, known }: ReturnType<typeof phraseSample>) {
  return frequentPhrases(cases, language, { known, most: 200 });
}
