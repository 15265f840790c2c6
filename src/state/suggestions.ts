/** Suggested tags and groups. The tagger starts when first asked, and catches up with the project before each answer. */
import type { RankedGroup } from '../analyses/suggest/group-ranker.ts';
import type { Mention, TaggedDocument } from '../analyses/suggest/tagged-document.ts';
import type { Api } from '../workers/api.ts';
import { startThread } from '../workers/browser-threads.ts';
import type { Thread } from '../workers/thread.ts';
import { inProject, onProjectClosed, useStatus } from './project.ts';

export type Suggested = ReturnType<Api['suggestTags']>[number];

let session: { thread: Thread<Api>; revision?: number; taught: Promise<void> } | undefined;

function endSession(): void {
  session?.thread.stop(new DOMException('The tagger was stopped.', 'AbortError'));
  session = undefined;
}

onProjectClosed(endSession);

async function taughtThread(): Promise<Thread<Api>> {
  if (!session || session.thread.stopped)
    session = { thread: startThread(), taught: Promise.resolve() };
  const own = session;
  own.taught = own.taught.then(async () => {
    const { revision } = useStatus.getState();
    if (own !== session || own.revision === revision) return;
    const lessons = await inProject('takeLessons', own.revision === undefined);
    own.revision = revision;
    await own.thread.call('teachTagger', lessons);
  });
  try {
    await own.taught;
    return own.thread;
  } catch (error) {
    // A tagger that has missed a lesson is not asked again.
    if (own === session) endSession();
    throw error;
  }
}

/** In text order. None overlaps a tag or was rejected. */
export async function suggestTags(tagged: TaggedDocument): Promise<Suggested[]> {
  return (await taughtThread()).call('suggestTags', tagged);
}

/** For each phrase, alone or in its text, the five likeliest groups, likeliest first. */
export async function rankGroupsOfPhrases(phrases: (string | Mention)[]): Promise<RankedGroup[][]> {
  return (await taughtThread()).call('rankGroups', phrases);
}
