import { rowOf, takeRows, zeros } from '../../math/matrix.ts';
import type { Featuriser } from '../../ml/dataset.ts';
import type { Predictor } from '../../ml/plan.ts';
import { Refusal } from '../../refusal.ts';
import type { CaseInputs, GroupCounts } from './inputs.ts';

/** A column for each group: the number of its phrases in the case. `without` holds group ids. */
export function openGroups(
  { groups }: CaseInputs,
  { without = [] }: Predictor,
): Featuriser<Pick<GroupCounts, 'ids' | 'names'>> {
  if (!groups)
    throw new Refusal('These cases have no grouped phrases. Tag some, or predict from words.');
  const { starts, indices, values } = groups.counts;
  const isUsed = (_: string, group: number) => !without.includes(groups.ids[group]);
  if (!groups.ids.some(isUsed))
    throw new Refusal('No phrase group is left to learn from. Include one, or predict from words.');
  return {
    fit: () => ({ ids: groups.ids.filter(isUsed), names: groups.names.filter(isUsed) }),
    names: ({ names }) => names,
    transform({ ids }, rows) {
      if (ids.length === groups.ids.length && ids.every((id, group) => id === groups.ids[group]))
        return takeRows(groups.counts, rows);
      const columnOf = groups.ids.map((id) => ids.indexOf(id));
      const matrix = zeros(rows.length, ids.length);
      rows.forEach((row, index) => {
        const counts = rowOf(matrix, index);
        for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
          const column = columnOf[indices[entry]];
          if (column >= 0) counts[column] += values[entry];
        }
      });
      return matrix;
    },
  };
}
