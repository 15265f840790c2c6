import type { SparseMatrix } from '../../math/matrix.ts';
import type { Dataset } from '../../ml/dataset.ts';
import type { Column } from '../../table/table.ts';
import type { Language } from '../../text/languages.ts';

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
  groups?: GroupCounts;
  fields?: Column[];
}

export type CaseDataset = Dataset<CaseInputs>;
