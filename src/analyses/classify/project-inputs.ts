/** Any of a project's cases, labelled or not, as a model reads them. */
import { allocateSparse, type SparseMatrix } from '../../math/matrix.ts';
import { fieldColumn, textOf } from '../../project/case-values.ts';
import { finishedCodes } from '../../project/codes.ts';
import { orderedFields, orderedGroups } from '../../project/order.ts';
import { aboutOf, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import type { Selection } from '../../project/records/runs.ts';
import { settledTags } from '../../project/settled.ts';
import { isNegated } from '../../text/negation.ts';
import type { CaseInputs } from './inputs.ts';

type Reading = Pick<Selection, 'predictors' | 'negatedApart'>;
type CaseTags = NonNullable<CaseInputs['tags']>;

/** Follows a group's id in that of its twin for denied phrases. */
export const DENIED = '/denied';

export function readsText({ predictors }: Reading): boolean {
  return predictors.includes('words') || predictors.includes('suggested-groups');
}

function countGroups(tags: CaseTags, groups: number): SparseMatrix {
  const room = tags.reduce((total, { length }) => total + length, 0);
  const counts = allocateSparse(tags.length, groups, room);
  let end = 0;
  tags.forEach((ofCase, row) => {
    let previous = -1;
    for (const group of ofCase.map((tag) => tag.group).sort((a, b) => a - b)) {
      if (group < 0) continue;
      if (group !== previous) counts.indices[end++] = previous = group;
      counts.values[end - 1]++;
    }
    counts.starts[row + 1] = end;
  });
  return { ...counts, indices: counts.indices.slice(0, end), values: counts.values.slice(0, end) };
}

/** With `negatedApart`, each group has a twin for its denied phrases, and the twins come last. */
function groupInputs(project: Project, cases: readonly Case[], negatedApart: boolean) {
  const { language } = aboutOf(project);
  const groups = orderedGroups(project);
  const positionOf = new Map(groups.map(({ id }, position) => [id, position]));
  const tags: CaseTags = cases.map((record) =>
    settledTags(project, record).map(({ start, end, group }) => {
      if (group === null) return { start, end, group: -1 };
      const isDenied = negatedApart && isNegated(textOf(project, record), { start, end }, language);
      return { start, end, group: positionOf.get(group)! + (isDenied ? groups.length : 0) };
    }),
  );
  const twins = negatedApart ? groups : [];
  const ids = [...groups.map(({ id }) => id), ...twins.map(({ id }) => id + DENIED)];
  const names = [...groups.map(({ name }) => name), ...twins.map(({ name }) => `${name} (denied)`)];
  return { tags, groups: { ids, names, counts: countGroups(tags, ids.length) } };
}

/** Fills in only what the given kinds of predictor need. A run's `selection` serves as `reading`. */
export function caseInputs(project: Project, cases: readonly Case[], reading: Reading): CaseInputs {
  const { predictors, negatedApart = false } = reading;
  const inputs: CaseInputs = { language: aboutOf(project).language };
  if (readsText(reading)) inputs.texts = cases.map((record) => textOf(project, record));
  if (predictors.includes('groups') || predictors.includes('suggested-groups')) {
    const { tags, groups } = groupInputs(project, cases, negatedApart);
    inputs.groups = groups;
    inputs.tags = tags;
  }
  if (predictors.includes('fields'))
    inputs.fields = orderedFields(project).map((field) => fieldColumn(project, field, cases));
  if (predictors.includes('codes'))
    inputs.codes = cases.map(({ id }) => finishedCodes(project, id) ?? []);
  return inputs;
}
