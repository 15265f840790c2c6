/** Suggested tags and groups. The tagger starts when first asked, and catches up with the project before each answer. */
import type { RankedGroup } from '../analyses/suggest/group-ranker.ts';
import type { Mention, TaggedDocument } from '../analyses/suggest/tagged-document.ts';
import type { Api } from '../workers/api.ts';
import { inProject } from './project.ts';
import { pupil } from './pupil.ts';

export type Suggested = ReturnType<Api['suggestTags']>[number];

const taughtThread = pupil(async (thread, afresh) =>
  thread.call('teachTagger', await inProject('takeLessons', afresh)),
);

/** In text order. None overlaps a tag or was rejected. */
export async function suggestTags(tagged: TaggedDocument): Promise<Suggested[]> {
  return (await taughtThread()).call('suggestTags', tagged);
}

/** For each phrase, alone or in its text, the five likeliest groups, likeliest first. */
export async function rankGroupsOfPhrases(phrases: (string | Mention)[]): Promise<RankedGroup[][]> {
  return (await taughtThread()).call('rankGroups', phrases);
}
