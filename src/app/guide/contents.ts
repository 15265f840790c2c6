import type { ScreenName } from '../../state/place.ts';

/** The page that the guide opens at, in the order of its contents. */
export const PAGE_OF: Record<ScreenName, string> = {
  start: 'guide',
  import: 'importing',
  cases: 'cases',
  tables: 'linked-tables',
  annotate: 'annotating',
  codebook: 'codebook',
  raters: 'raters',
  models: 'evaluating',
  events: 'event-windows',
  review: 'review',
  screening: 'screening',
  unusual: 'unusual-claims',
  codes: 'codes',
  trends: 'trends',
};

export const CONTENTS = [...Object.values(PAGE_OF), 'saving', 'formats', 'security', 'methods'];
