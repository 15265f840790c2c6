import type { SparseMatrix } from '../../math/matrix.ts';
import type { Dataset } from '../../ml/dataset.ts';
import type { Column } from '../../table/table.ts';
import type { Language } from '../../text/languages.ts';
import type { Span } from '../../text/tokens.ts';

/** How many phrases of each group each case has. */
export interface GroupCounts {
  /** A fitted model finds its groups by id, so renaming or reordering them changes nothing. */
  ids: string[];
  names: string[];
  counts: SparseMatrix;
}

/** Raw cases, row by row. Only what a plan's predictors need is filled in. */
export interface CaseInputs {
  language: Language;
  texts?: string[];
  /** Each case's tags, with the group as a position in `groups.ids`, or −1 for none. */
  tags?: (Span & { group: number })[][];
  groups?: GroupCounts;
  fields?: Column[];
  /** Each case's confirmed ICD-10 codes. */
  codes?: string[][];
}

export type CaseDataset = Dataset<CaseInputs>;
