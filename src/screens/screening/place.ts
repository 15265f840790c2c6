import type { ListName } from '../../analyses/screen/worklist.ts';
import { usePlace } from '../../state/place.ts';
import type { Answer } from '../../state/project.ts';

export type Tab = 'set-up' | 'filters' | 'results' | 'worklist';
export type View = 'workload' | 'years' | 'calibration' | 'importance' | 'methods';

export type Offer = Answer<'screeningOffer'>;
export type SetUp = NonNullable<Offer['setUp']>;
export type Outlook = NonNullable<Answer<'screeningOutlook'>>;
export type Run = NonNullable<Answer<'screeningRun'>>;

export function useScreeningPlace(): { tab?: Tab; view?: View; list?: ListName; case?: string } {
  return usePlace((place) => place.at);
}
