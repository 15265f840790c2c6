/** Takes out of a run all that comes from the cases' texts and fields. Names of groups, classes and fields stay. */
import type { Importance } from '../../../ml/explain/importance.ts';
import { countedWords, wordsLeftOut, type RunResult } from './run-views.ts';

function giveAwaysWithoutWords(giveAways: RunResult['giveAways']): RunResult['giveAways'] {
  const words = giveAways.filter(({ kind }) => kind === 'words').map(({ id }) => id);
  const picks = words.length > 1 ? 'each nearly pick' : 'alone nearly picks';
  return [
    ...giveAways.filter(({ kind }) => kind !== 'words'),
    ...countedWords(words).map((subject) => ({
      kind: 'words',
      id: '',
      note: `${subject} ${picks} out a class. This report names no such words.`,
    })),
  ];
}

export function resultWithoutWords(result: RunResult): RunResult {
  const { plan, giveAways, wordlessVariant } = result;
  const words = wordsLeftOut(plan);
  const predictors = plan.predictors.map((predictor) =>
    predictor.kind === 'words' && predictor.without
      ? {
          ...predictor,
          without: predictor.without.map((word) => `(withheld word ${words.indexOf(word) + 1})`),
        }
      : predictor,
  );
  return {
    ...result,
    plan: { ...plan, predictors },
    variant: wordlessVariant,
    giveAways: giveAwaysWithoutWords(giveAways),
  };
}

/**
 * `Ward: north` becomes `Ward: value 1`. Every field's values are numbered, since free text that repeats
 * may have been imported as a category.
 */
export function importanceWithoutValues(
  importance: readonly Importance[],
  fields: readonly string[],
): Importance[] {
  const longestFirst = fields.toSorted((a, b) => b.length - a.length);
  const counts = new Map<string, number>();
  return importance.map((entry) => {
    const { kind, name } = entry;
    if (kind !== 'fields' || fields.includes(name)) return entry;
    const field = longestFirst.find((known) => name.startsWith(`${known}: `)) ?? 'A field';
    if (name === `${field}: missing`) return entry;
    const number = (counts.get(field) ?? 0) + 1;
    counts.set(field, number);
    return { ...entry, name: `${field}: value ${number}` };
  });
}
