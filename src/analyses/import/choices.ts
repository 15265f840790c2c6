/** What the user can decide about an import. Whatever is left undecided is guessed. */
import type { Conventions } from '../../formats/columns/conventions.ts';
import type { ColumnType } from '../../table/table.ts';
import type { Language } from '../../text/languages.ts';

export type Role =
  | 'id'
  | 'text'
  | 'label'
  | 'date'
  | 'field'
  | 'unit'
  | 'phrase'
  | 'group'
  | 'rater'
  | 'start'
  | 'ignore';

/** Any other role belongs to one column at most. */
export const SHARED_ROLES: readonly Role[] = ['label', 'field', 'ignore'];

/** How one sheet is read. */
export interface ReadingChoices extends Conventions {
  headerRow?: number;
  types?: { column: string; type: ColumnType }[];
  /** With no column, a code applies to every label, date and field. */
  missing?: { column?: string; code: string }[];
  /** Words among numbers or dates that the user has agreed to count as missing. */
  strays?: { column: string; code: string }[];
}

export interface TableChoices extends ReadingChoices {
  /** The id of the linked table that takes the rows. */
  into?: 'new' | 'none' | (string & {});
  key?: string | null;
}

export interface ImportChoices extends ReadingChoices {
  /** Of the texts. The first import into a project sets the project's language. */
  language?: Language;
  sheet?: string;
  /** The sheets become linked tables, each with the choices at its position, rather than cases. */
  tables?: Partial<Record<number, TableChoices>>;
  /** In the order chosen, so that a later choice takes a role over. */
  roles?: { column: string; role: Role }[];
  /** Each row is a case of its own, and an id that comes again gets a number. */
  numbersRepeats?: boolean;
  /** Whether ids that the project lacks become cases. */
  addsCases?: boolean;
  /** Where the file and the project differ, the project's stand unless these say otherwise. */
  replacesTexts?: boolean;
  replacesValues?: boolean;
}
