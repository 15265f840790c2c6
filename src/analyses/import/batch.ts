/** Gathers a table's rows into cases. Several rows are one case when they share an id and agree. */
import { tidy } from '../../formats/columns/spellings.ts';
import type { TextTag } from '../../formats/tagged-text.ts';
import { uniqueNamer } from '../../formats/unique-names.ts';
import { Refusal } from '../../refusal.ts';
import { cellAt, takeCells, type Column, type Table } from '../../table/table.ts';
import { lastAnswer } from '../../text/remembered.ts';
import { counted, quoted, wholeNumber } from '../../wording.ts';
import type { CastTable } from './cast-table.ts';
import type { Role } from './choices.ts';

/** A phrase that came without offsets that could be trusted. */
export interface Phrase extends Pick<TextTag, 'group' | 'rater'> {
  quote: string;
  /** About where it starts in the text, if the file says. */
  near?: number;
  rowNumber: number;
}

export interface Batch {
  /** Null for each case of a file with no ids. */
  names: (string | null)[];
  /** A row for each case. */
  columns: { role: Role; column: Column }[];
  /** By case; a case with none has no entry. */
  tags: TextTag[][];
  phrases: Phrase[][];
  notes: string[];
}

export class RepeatedId extends Refusal {}

const ROLES_OF_A_CASE: readonly Role[] = ['text', 'date', 'unit', 'label', 'field'];

function readerOf({ table, roles }: CastTable, role: Role): (row: number) => string | undefined {
  const column = table.columns[roles.indexOf(role)] as Column | undefined;
  return (row) => (column && cellAt(column, row)?.toString()) ?? undefined;
}

function checkRoles({ table, roles }: CastTable, hasTags: boolean): void {
  if (table.rows === 0)
    throw new Refusal(
      'The table has column names but no cases. Add rows below the names, or choose another file.',
    );
  if (roles.includes('phrase') && !roles.includes('id')) {
    throw new Refusal('Phrases need the id of their case. Choose the column that holds it.');
  }
  if (hasTags && table.columns[roles.indexOf('text')]?.name !== 'text') {
    throw new Refusal('The tags in this file point into “text”. Use that column as the text.');
  }
  const date = table.columns[roles.indexOf('date')] as Column | undefined;
  const isFilled = (column: Column) => column.type !== 'text' || column.values.some(Boolean);
  if (date && date.type !== 'date' && isFilled(date)) {
    throw new Refusal(
      `${quoted(date.name)} has values that are not dates. Count them as missing, or use the column as a field.`,
    );
  }
}

/** In a list of phrases, an id is typed many times and not always in one letter case, or only beside the first phrase. */
function groupRows(
  table: Table,
  cast: CastTable,
  numbersRepeats: boolean,
): { names: Batch['names']; caseOf: Int32Array } {
  const { roles, rowNumbers } = cast;
  const idAt = readerOf(cast, 'id');
  const [hasIds, isPhraseList] = [roles.includes('id'), roles.includes('phrase')];
  const names: Batch['names'] = [];
  const unique = uniqueNamer((name) => name);
  const indexOf = new Map<string, number>();
  const caseOf = new Int32Array(table.rows);
  for (let row = 0; row < table.rows; row++) {
    const name = tidy(idAt(row) ?? '');
    if (!hasIds) caseOf[row] = names.push(null) - 1;
    else if (name && numbersRepeats && !isPhraseList) caseOf[row] = names.push(unique(name)) - 1;
    else if (name) {
      const key = isPhraseList ? name.toLowerCase() : name;
      caseOf[row] = indexOf.get(key) ?? names.length;
      if (caseOf[row] === names.length) indexOf.set(key, names.push(name) - 1);
    } else if (row > 0 && isPhraseList) caseOf[row] = caseOf[row - 1];
    else {
      throw new Refusal(
        `Row ${wholeNumber(rowNumbers[row])} has no id. Give it one, or use that column as a field, and the cases will be numbered.`,
      );
    }
  }
  return { names, caseOf };
}

const rowsByCase = lastAnswer(groupRows, (_, { roles }, numbersRepeats) => [roles, numbersRepeats]);

function valuesByCase(
  column: Column,
  names: Batch['names'],
  caseOf: Int32Array,
  rowNumbers: Int32Array,
): Column {
  if (names.length === caseOf.length) return column;
  const rows = new Int32Array(names.length).fill(-1);
  for (const [row, index] of caseOf.entries()) {
    const held = rows[index] < 0 ? null : cellAt(column, rows[index]);
    const cell = cellAt(column, row);
    if (held === null) rows[index] = row;
    else if (cell !== null && cell !== held) {
      const [first, second] = [rows[index], row].map((at) => wholeNumber(rowNumbers[at]));
      throw new RepeatedId(
        `The id ${quoted(names[index]!)} is on two different cases: rows ${first} and ${second} differ in ${quoted(column.name)}. Give each case its own id, or if the id names a patient, use its column as the patient.`,
      );
    }
  }
  return takeCells(column, rows);
}

function phrasesByCase(cast: CastTable, caseOf: Int32Array): Phrase[][] {
  const [quoteAt, groupAt, raterAt, startAt] = (['phrase', 'group', 'rater', 'start'] as const).map(
    (role) => readerOf(cast, role),
  );
  const phrases: Phrase[][] = [];
  if (!cast.roles.includes('phrase')) return phrases;
  for (const [row, index] of caseOf.entries()) {
    const quote = quoteAt(row)?.trim();
    phrases[index] ??= [];
    if (!quote) continue;
    const near = Number(startAt(row));
    phrases[index].push({
      quote,
      group: groupAt(row) ?? '',
      rater: raterAt(row),
      near: Number.isNaN(near) ? undefined : near,
      rowNumber: cast.rowNumbers[row],
    });
  }
  return phrases;
}

/** `tagsByRow` is for a file of tagged text. */
export function batchOf(
  cast: CastTable,
  tagsByRow: readonly TextTag[][] | undefined,
  numbersRepeats = false,
): Batch {
  checkRoles(cast, !!tagsByRow);
  const { table, roles, rowNumbers } = cast;
  const { names, caseOf } = rowsByCase(table, cast, numbersRepeats);
  const tags: TextTag[][] = [];
  for (const [row, rowTags] of tagsByRow?.entries() ?? []) {
    tags[caseOf[row]] = (tags[caseOf[row]] ?? []).concat(rowTags);
  }
  const repeats = roles.includes('phrase') ? 0 : table.rows - names.length;
  return {
    names,
    columns: table.columns.flatMap((column, at) =>
      ROLES_OF_A_CASE.includes(roles[at])
        ? [{ role: roles[at], column: valuesByCase(column, names, caseOf, rowNumbers) }]
        : [],
    ),
    tags,
    phrases: phrasesByCase(cast, caseOf),
    notes:
      repeats > 0
        ? [`Merged ${counted(repeats, 'repeated row')} into the case of the same id.`]
        : [],
  };
}
