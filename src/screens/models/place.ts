import { go, usePlace } from '../../state/place.ts';

export type View = 'result' | 'leaderboard' | 'protocol';

/** Without a `run`, the label set's newest is shown. */
export interface ModelsPlace {
  set?: string;
  view?: View;
  run?: string;
  tab?: string;
  /** The open cell of the confusion matrix, as `2-0`, and the open case. */
  cell?: string;
  case?: string;
}

export function useModelsPlace(): ModelsPlace {
  return usePlace((place) => place.at);
}

export function show(place: ModelsPlace): void {
  go('models', { ...place });
}
