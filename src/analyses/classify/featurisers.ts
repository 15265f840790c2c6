import type { Featurisers } from '../../ml/dataset.ts';
import { openFields } from './fields.ts';
import { openGroups } from './groups.ts';
import type { CaseInputs } from './inputs.ts';

/** The menu of predictors. */
export const featurisers: Featurisers<CaseInputs> = {
  groups: openGroups,
  fields: openFields,
};
