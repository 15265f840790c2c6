import type { ScreenName } from '../state/place.ts';

/** The top bar's sections, each with its screens. A section opens at the first. */
export const SECTIONS: Record<string, Partial<Record<ScreenName, string>>> = {
  Cases: { cases: 'All cases', tables: 'Linked tables' },
  Annotate: { annotate: 'Annotate' },
  Codebook: { codebook: 'Codebook' },
  Raters: { raters: 'Raters' },
  Models: { models: 'Classifier', events: 'Event windows' },
  Review: {
    review: 'Classified cases',
    screening: 'Screening',
    unusual: 'Unusual claims',
    codes: 'ICD-10 codes',
  },
  Trends: { trends: 'Trends' },
};
