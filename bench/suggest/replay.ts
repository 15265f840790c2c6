/**
 * Replays the tagging of documents by a rater who ends with exactly their tags, and counts the actions.
 * Reading and moving to the next phrase are free, with suggestions and without.
 */
import { read, stretchOf } from '../../src/analyses/suggest/reading.ts';
import type { GroupedSpan, TaggedDocument } from '../../src/analyses/suggest/tagged-document.ts';
import { Tagger } from '../../src/analyses/suggest/tagger.ts';
import type { Language } from '../../src/text/languages.ts';
import type { Span } from '../../src/text/tokens.ts';

/** Accepting and rejecting cost 1 each, and so does confirming a group that is listed first. */
interface Costs {
  select: number;
  chooseGroup: number;
}

/** A selection is marked at each end, and a group is chosen by a letter and Enter. */
export const KEYS: Costs = { select: 2, chooseGroup: 2 };
/** Selecting and choosing count as one step each. Faultless suggestions would reach exactly a half. */
export const STEPS: Costs = { select: 1, chooseGroup: 1 };

/** How a tag came about, or that a suggestion was rejected. */
type Event =
  | { kind: 'rejected' }
  | { kind: 'by hand'; groupFirst: boolean }
  | { kind: 'accepted'; wordsOff: number; groupRight: boolean; groupFirst: boolean };

function costOf(event: Event, { select, chooseGroup }: Costs): number {
  if (event.kind === 'rejected') return 1;
  const byHand = select + (event.groupFirst ? 1 : chooseGroup);
  if (event.kind === 'by hand') return byHand;
  // An edge costs a key for each word that it moves, unless rejecting and starting again is cheaper.
  return 1 + Math.min(byHand, event.wordsOff + (event.groupRight ? 0 : chooseGroup));
}

export function countActions(events: Event[], costs: Costs): { unaided: number; aided: number } {
  const tags = events.filter(({ kind }) => kind !== 'rejected').length;
  return {
    unaided: tags * (costs.select + costs.chooseGroup),
    aided: events.reduce((total, event) => total + costOf(event, costs), 0),
  };
}

/** The rater works from the top, and the tagger learns after every answer. */
function replayDocument(
  tagger: Tagger,
  id: string,
  { text, tags: wanted }: TaggedDocument,
): Event[] {
  const reading = read(text);
  const waiting = wanted.toSorted((a, b) => a.start - b.start);
  const tags: GroupedSpan[] = [];
  const rejected: Span[] = [];
  const events: Event[] = [];
  for (;;) {
    const offered = tagger.suggest({ text, tags, rejected }).at(0);
    const tag = waiting.at(0);
    if (offered && (!tag || offered.end <= tag.start)) {
      rejected.push(offered);
      events.push({ kind: 'rejected' });
    } else if (tag) {
      const groupFirst = tagger.rankGroups({ text, ...tag }).at(0)?.group === tag.group;
      if (offered && offered.start < tag.end) {
        const [ours, theirs] = [stretchOf(reading, offered), stretchOf(reading, tag)];
        const wordsOff = Math.abs(ours.from - theirs.from) + Math.abs(ours.to - theirs.to);
        events.push({
          kind: 'accepted',
          wordsOff,
          groupRight: offered.group === tag.group,
          groupFirst,
        });
      } else events.push({ kind: 'by hand', groupFirst });
      tags.push(waiting.shift()!);
    } else break;
    tagger.learn(id, { text, tags: [...tags], rejected: [...rejected] });
  }
  tagger.learn(id, { text, tags, rejected, complete: true });
  return events;
}

/** Starts from a tagger that knows nothing. */
export function replay(documents: TaggedDocument[], language: Language): Event[] {
  const tagger = new Tagger(language);
  return documents.flatMap((tagged, index) => replayDocument(tagger, String(index), tagged));
}
