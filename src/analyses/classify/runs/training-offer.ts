/** What a label set's cases have to learn from, which decides the form's choices and defaults. */
import { byCase } from '../../../project/by-case.ts';
import { finishedCodes } from '../../../project/codes.ts';
import { orderedFields } from '../../../project/order.ts';
import { derived } from '../../../project/project.ts';
import type { Selection } from '../../../project/records/runs.ts';
import type { PredictorKind } from '../plans.ts';
import { selectCases } from '../project-dataset.ts';
import { DATASET_KINDS } from './run-inputs.ts';

/** Phrase groups are the default once this share of the labelled cases has a grouped phrase. */
const ENOUGH_TAGGED = 0.8;

const haveGroup = byCase(['tags'], (project, { id, text }) =>
  project.tags.by('case', id).some((tag) => tag.text === text && tag.group !== null),
);
const caseYears = byCase([], (_, { date }) => (date ? Number(date.slice(0, 4)) : null));

export const trainingOffer = derived(DATASET_KINDS, (project, { set }: { set: string }) => {
  const { records, inUse } = selectCases(project, { set, predictors: [] });
  const tagged = inUse(haveGroup(project)).filter(Boolean).length;
  const hasText = records.some(({ text }) => text !== null);
  const fields = orderedFields(project).map(({ name }) => name);
  const available: Record<PredictorKind, boolean> = {
    groups: tagged > 0,
    words: hasText,
    fields: fields.length > 0,
    'suggested-groups': tagged > 0,
    codes: project.codings.size > 0 && records.some(({ id }) => finishedCodes(project, id)?.length),
  };
  const other = hasText ? 'words' : 'fields';
  const best: PredictorKind = tagged >= ENOUGH_TAGGED * records.length ? 'groups' : other;
  const years = [...new Set(inUse(caseYears(project)))].filter((year) => year !== null);
  return {
    set,
    labelled: records.length,
    available,
    best,
    fields,
    years: years.sort((a, b) => a - b),
  };
});

export type TrainingOffer = ReturnType<typeof trainingOffer>;

export const caseFlow = derived(
  DATASET_KINDS,
  (project, selection: Selection) => selectCases(project, selection).flow,
);
