/** The tagger, which lives in a worker of its own so that learning never delays an edit. */
import type { Lessons } from '../analyses/suggest/project-lessons.ts';
import type { Mention, TaggedDocument } from '../analyses/suggest/tagged-document.ts';
import { Tagger } from '../analyses/suggest/tagger.ts';
import type { Language } from '../text/languages.ts';
import { isNegated } from '../text/negation.ts';

const GROUPS_RANKED = 5;

let taught: { tagger: Tagger; language: Language };

function teachTagger({ language, documents, groups }: Lessons): void {
  if (language) taught = { tagger: new Tagger(language, documents), language };
  else for (const [id, tagged] of documents) taught.tagger.learn(id, tagged);
  taught.tagger.describeGroups(groups);
}

function suggestTags(tagged: TaggedDocument) {
  return taught.tagger.suggest(tagged).map(({ start, end, group }) => ({
    start,
    end,
    group,
    negated: isNegated(tagged.text, { start, end }, taught.language),
  }));
}

function rankGroups(phrases: (string | Mention)[]) {
  return phrases.map((phrase) => taught.tagger.rankGroups(phrase).slice(0, GROUPS_RANKED));
}

export const suggestionJobs = { teachTagger, suggestTags, rankGroups };
