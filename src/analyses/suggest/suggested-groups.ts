import { rowOf, zeros } from '../../math/matrix.ts';
import type { Featuriser } from '../../ml/dataset.ts';
import type { Predictor } from '../../ml/plan.ts';
import { Refusal } from '../../refusal.ts';
import type { CaseInputs } from '../classify/inputs.ts';
import { Suggester, type TaggerModel } from './suggester.ts';
import { trainTagger } from './tagger.ts';

interface Fitted {
  ids: string[];
  names: string[];
  tagger: TaggerModel;
}

/**
 * A column for each group: the number of its phrases that a tagger suggests in the case. The tagger
 * learns from the training cases' tags; no other case needs any. `without` holds group ids.
 */
export function openSuggestedGroups(
  { language, texts, tags, groups }: CaseInputs,
  { without = [] }: Predictor,
): Featuriser<Fitted> {
  if (!texts) throw new Refusal('These cases have no text to suggest tags in. Import their texts.');
  return {
    fit(rows) {
      const taggedRows = [...rows].filter((row) => tags?.[row].some(({ group }) => group >= 0));
      if (!tags || !groups || taggedRows.length === 0) {
        throw new Refusal(
          'Too few of these cases have grouped phrases to learn from. Tag some more, or predict from words.',
        );
      }
      const documents = taggedRows.map((row) => ({
        text: texts[row],
        tags: tags[row].map(({ start, end, group }) => ({
          start,
          end,
          group: group < 0 ? null : groups.ids[group],
        })),
        complete: true,
      }));
      const isUsed = (_: string, group: number) => !without.includes(groups.ids[group]);
      return {
        ids: groups.ids.filter(isUsed),
        names: groups.names.filter(isUsed),
        tagger: trainTagger(language, documents).model(),
      };
    },
    names: ({ names }) => names.map((name) => `${name} (suggested)`),
    transform({ ids, tagger }, rows) {
      const suggester = new Suggester(tagger);
      const columns = new Map<string | null, number>(ids.map((id, column) => [id, column]));
      const matrix = zeros(rows.length, ids.length);
      rows.forEach((row, index) => {
        for (const { group } of suggester.suggest({ text: texts[row] }))
          if (columns.has(group)) rowOf(matrix, index)[columns.get(group)!]++;
      });
      return matrix;
    },
  };
}
