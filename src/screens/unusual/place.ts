import type { ListName } from '../../analyses/anomalies/worklist.ts';
import { usePlace } from '../../state/place.ts';

export type Tab = 'worklist' | 'scores' | 'compare' | 'setup';

interface UnusualPlace {
  tab?: Tab;
  list?: ListName;
  /** The key of the open claim, and of the last one that was searched for. */
  claim?: string;
  found?: string;
}

export function useUnusualPlace(): UnusualPlace {
  return usePlace((place) => place.at);
}
