import type { ListName } from '../../analyses/review/worklist.ts';
import { usePlace } from '../../state/place.ts';

export type Tab = 'worklist' | 'check' | 'locked' | 'model';

/** Without a `model`, the newest is shown. */
interface ReviewPlace {
  model?: string;
  tab?: Tab;
  list?: ListName;
  case?: string;
  /** The label set whose test set shows. */
  set?: string;
  /** The run whose model the user has asked to keep. */
  keep?: string;
}

export function useReviewPlace(): ReviewPlace {
  return usePlace((place) => place.at);
}
