import { useEffect, useEffectEvent, useState } from 'react';
import { showProblem } from '../../state/notices.ts';
import { useProject, useQuery, type Answer } from '../../state/project.ts';
import { rankGroupsOfPhrases } from '../../state/suggestions.ts';
import { runTask } from '../../state/tasks.ts';
import type { Groups } from './group-name.tsx';

type Waiting = Answer<'inbox'>['phrases'][number];

export interface InboxPhrase extends Waiting {
  /** Group ids, the proposed one first. */
  likeliest: string[];
  /** From 0 to 1. */
  confidence: number;
}

/** Each phrase's place among its like. It is worked out again only for new phrases, so rows hold still. */
function useSimilarOrder(phrases: Waiting[]): Map<string, number> {
  const { language } = useProject();
  const [places, setPlaces] = useState(new Map<string, number>());
  const unplaced = phrases.find(({ key }) => !places.has(key))?.key;
  const place = useEffectEvent(async () => {
    const wordings = phrases.map(({ wording }) => wording);
    const order = await runTask('inbox', 'Sorting the inbox', ({ pool, signal }) =>
      pool.use((thread) => thread.call('orderBySimilarity', wordings, language), signal),
    );
    return order && new Map(order.map((position, index) => [phrases[position].key, index]));
  });
  useEffect(() => {
    if (unplaced) void place().then((found) => found && setPlaces(found));
  }, [unplaced]);
  return places;
}

type Rankings = Map<string, { group: string; probability: number }[]>;

function useRankings(phrases: Waiting[] | undefined): Rankings {
  const [rankings, setRankings] = useState<Rankings>(new Map());
  useEffect(() => {
    let isLatest = true;
    if (!phrases?.length) return;
    rankGroupsOfPhrases(phrases.map(({ wording }) => wording)).then(
      (ranked) =>
        isLatest && setRankings(new Map(phrases.map(({ key }, index) => [key, ranked[index]]))),
      (error) => isLatest && showProblem(error),
    );
    return () => {
      isLatest = false;
    };
  }, [phrases]);
  return rankings;
}

/** The ungrouped phrases, similar ones together, each with a proposed group. */
export function useInbox(groups: Groups): { total: number; phrases: InboxPhrase[] } | undefined {
  const inbox = useQuery('inbox');
  const places = useSimilarOrder(inbox?.phrases ?? []);
  const rankings = useRankings(inbox?.phrases);
  if (!inbox) return undefined;
  const exists = new Set(groups.map(({ id }) => id));
  const phrases = inbox.phrases.map((phrase) => {
    const known = phrase.known ? [{ group: phrase.known, probability: 1 }] : [];
    const ranked = [...known, ...(rankings.get(phrase.key) ?? [])].filter(({ group }) =>
      exists.has(group),
    );
    return {
      ...phrase,
      likeliest: [...new Set(ranked.map(({ group }) => group))],
      confidence: ranked.at(0)?.probability ?? 0,
    };
  });
  const placeOf = ({ key }: Waiting) => places.get(key) ?? places.size;
  return { total: inbox.total, phrases: phrases.sort((a, b) => placeOf(a) - placeOf(b)) };
}
