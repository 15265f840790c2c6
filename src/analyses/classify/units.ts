import { gather, sum, tally } from '../../math/vectors.ts';
import { split } from '../../ml/evaluate.ts';
import type { Plan } from '../../ml/plan.ts';
import type { Fold } from '../../ml/splitters/fold.ts';
import type { Cell } from '../../table/table.ts';
import { foldPhrase } from '../../text/tokens.ts';
import type { CaseDataset } from './inputs.ts';

/** Gives cases with equal keys one unit number. A case with a missing or empty key is its own unit. */
export function numberUnits(keys: readonly Cell[]): Int32Array {
  const unitOf = new Map<Cell, number>();
  let next = 0;
  return Int32Array.from(keys, (key) => {
    if (key === null || key === '') return next++;
    if (!unitOf.has(key)) unitOf.set(key, next++);
    return unitOf.get(key)!;
  });
}

/** Gives cases one unit number when their texts differ at most in capitals and spacing. */
export function unitsOfTexts(texts: readonly string[]): Int32Array {
  return numberUnits(texts.map(foldPhrase));
}

/**
 * How many tested cases have their text among the cases they were trained on, in the first pass. It can
 * happen only when a named unit or date decides the split.
 */
export function equalTextsAcrossSplit(plan: Plan, dataset: CaseDataset): number {
  if (!dataset.inputs.texts) return 0;
  const textOf = unitsOfTexts(dataset.inputs.texts);
  const uses = tally(textOf, textOf.length);
  const crossings = ({ test, train }: Fold) => {
    const tested = gather(textOf, test);
    if (train) {
      const trained = new Set(gather(textOf, train));
      return tested.filter((text) => trained.has(text)).length;
    }
    for (const text of tested) uses[text]--;
    const crossing = tested.filter((text) => uses[text] > 0).length;
    for (const text of tested) uses[text]++;
    return crossing;
  };
  return sum(
    split(plan, dataset)
      .filter(({ repeat }) => repeat === 0)
      .map(crossings),
  );
}
