import type { Featurisers } from '../../ml/dataset.ts';
import { openSuggestedGroups } from '../suggest/suggested-groups.ts';
import { openCodes } from './codes.ts';
import { openFields } from './fields.ts';
import { openGroups } from './groups.ts';
import type { CaseInputs } from './inputs.ts';
import { openWords } from './words.ts';

/** The menu of predictors. */
export const featurisers: Featurisers<CaseInputs> = {
  groups: openGroups,
  'suggested-groups': openSuggestedGroups,
  words: openWords,
  fields: openFields,
  codes: openCodes,
};
