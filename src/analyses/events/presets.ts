import type { Definition } from '../../project/records/events.ts';

/** The windows that the form offers, in days. */
export const WINDOWS = [1, 3, 7, 30, 90, 180, 365, 730];

/** The cohort's rules are the paper's, without its dates. */
export const DEFAULTS: Pick<Definition, 'windows' | 'words' | 'cohort' | 'model'> = {
  windows: [1, 7, 30],
  words: { days: 3, weighting: 'tf-idf', most: 200 },
  cohort: {
    from: null,
    to: null,
    leastAge: 18,
    washoutDays: 365,
    predictionTime: '06:00',
    firstOutcomeOnly: true,
    mostDays: 60,
    lookAheadHours: 48,
    end: null,
  },
  model: {
    learners: ['logistic', 'boosting'],
    validation: '5-fold',
    keepPercent: 100,
    trials: 0,
    without: [],
    seed: 1,
  },
};

/** The paper's protocol on the user's own tables and dates. */
export function withPaperProtocol(definition: Definition): Definition {
  const { from, to, end } = definition.cohort;
  return {
    ...definition,
    windows: [1, 3, 7, 30, 180, 365, 730],
    words: { ...DEFAULTS.words, days: 7, weighting: 'both', most: 100 },
    cohort: { ...DEFAULTS.cohort, from, to, end },
    model: {
      ...definition.model,
      learners: DEFAULTS.model.learners,
      validation: 'hold-out',
      keepPercent: 30,
      trials: 8,
    },
  };
}
