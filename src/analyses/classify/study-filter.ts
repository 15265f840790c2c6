import { compactUnits } from '../../math/bootstrap.ts';
import { takeRows } from '../../math/matrix.ts';
import { rowTotals } from '../../math/neighbours.ts';
import { gather, range } from '../../math/vectors.ts';
import { Refusal } from '../../refusal.ts';
import { takeCells } from '../../table/table.ts';
import { counted, wholeNumber } from '../../wording.ts';
import type { CaseDataset, CaseInputs } from './inputs.ts';

const FEWEST_PHRASES = 3;
const MOST_PHRASES = 15;

export interface Filtered {
  dataset: CaseDataset;
  /** Rows of the original dataset. */
  kept: Int32Array;
  tooFew: Int32Array;
  tooMany: Int32Array;
  /** What was removed, in one sentence. */
  note: string;
}

function takeCases({ classes, labels, units, years, inputs }: CaseDataset, rows: Int32Array) {
  const { language, texts, tags, groups, fields } = inputs;
  return {
    classes,
    labels: gather(labels, rows),
    units: compactUnits(gather(units, rows)).unitOf,
    years: years && gather(years, rows),
    inputs: {
      language,
      texts: texts && Array.from(rows, (row) => texts[row]),
      tags: tags && Array.from(rows, (row) => tags[row]),
      groups: groups && { ...groups, counts: takeRows(groups.counts, rows) },
      fields: fields?.map((column) => takeCells(column, rows)),
    },
  };
}

function phraseCounts({ tags, groups }: CaseInputs): ArrayLike<number> {
  if (groups) return rowTotals(groups.counts, (count) => count);
  if (tags) return tags.map((ofCase) => ofCase.filter(({ group }) => group >= 0).length);
  throw new Refusal('These cases have no phrases to count. Tag some, or turn the filter off.');
}

/** The study's rule of inclusion: cases with 3 to 15 grouped phrases. */
export function filterByPhrases(dataset: CaseDataset): Filtered {
  const counts = phraseCounts(dataset.inputs);
  const rows = range(dataset.labels.length);
  const tooFew = rows.filter((row) => counts[row] < FEWEST_PHRASES);
  const tooMany = rows.filter((row) => counts[row] > MOST_PHRASES);
  const kept = rows.filter((row) => counts[row] >= FEWEST_PHRASES && counts[row] <= MOST_PHRASES);
  const rule = `${FEWEST_PHRASES} to ${MOST_PHRASES} grouped phrases`;
  if (kept.length === 0) {
    throw new Refusal(`No labelled case has ${rule}. Group more phrases, or turn the filter off.`);
  }
  const note =
    `Kept ${wholeNumber(kept.length)} of ${counted(rows.length, 'case')}, those with ${rule}; ` +
    `removed ${wholeNumber(tooFew.length)} with fewer and ${wholeNumber(tooMany.length)} with more.`;
  return { dataset: takeCases(dataset, kept), kept, tooFew, tooMany, note };
}
