/** Where the user is. Back and reload keep it. */
import { create } from 'zustand';

export type ScreenName =
  | 'start'
  | 'import'
  | 'cases'
  | 'annotate'
  | 'codebook'
  | 'raters'
  | 'models'
  | 'review'
  | 'trends'
  | 'tables'
  | 'screening'
  | 'events'
  | 'unusual'
  | 'codes';

export interface Place {
  screen: ScreenName;
  /** Record ids and fixed words only: the browser writes these to disk unencrypted. */
  at: Readonly<Record<string, string | undefined>>;
}

const placeInHistory = (): Place => (history.state as Place | null) ?? { screen: 'cases', at: {} };

export const usePlace = create<Place>(placeInHistory);

addEventListener('popstate', () => usePlace.setState(placeInHistory()));

/** Where each screen was left, so that coming back to it continues there. */
const lastAt = new Map<ScreenName, Place['at']>();
usePlace.subscribe((_, left) => lastAt.set(left.screen, left.at));

/** Moves to a screen, as a step that Back undoes. */
export function go(screen: ScreenName, at = lastAt.get(screen) ?? {}): void {
  history.pushState({ screen, at }, '');
  usePlace.setState({ screen, at });
}

/** Moves within the screen, with no new step for Back. */
export function moveTo(changes: Place['at']): void {
  const { screen, at } = usePlace.getState();
  const place = { screen, at: { ...at, ...changes } };
  history.replaceState(place, '');
  usePlace.setState(place);
}
