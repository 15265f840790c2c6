/** Which columns tie tables to people and to each other, judged by names and by shared values. */
import { isIdName, nameWords } from '../../formats/columns/names.ts';
import { positionsIn } from '../../table/keys.ts';
import { toCategory, type Column, type Table } from '../../table/table.ts';

const PERSON =
  /(^| )(patient|member|person|subject|beneficiary|client|entity|pid|mrn|hetu|paciente)(id)?( |$)|^(potila|henkilö|jäsen|asiakas)/;

const isIdColumn = ({ name, type }: Column) =>
  isIdName(name) ||
  (type !== 'date' &&
    PERSON.test(nameWords(name)) &&
    /^\S+( (no|nr|number))?$/.test(nameWords(name)));

const namesake = ({ columns }: Table, { name }: Column) =>
  columns.find((column) => nameWords(column.name) === nameWords(name));

function mostlyAmong(ids: readonly string[], column: Column): boolean {
  const positions = positionsIn(ids, column);
  return positions.filter((position) => position >= 0).length > positions.length / 2;
}

/** The column with the id of the patient or member. `known` are the ids that the project has already. */
export function guessKey(
  table: Table,
  others: readonly Table[],
  known: readonly string[],
): string | null {
  const weigh = (column: Column) =>
    4 * Number(PERSON.test(nameWords(column.name))) +
    2 * Number(known.length > 0 && mostlyAmong(known, column)) +
    others.filter((other) => namesake(other, column)).length / (others.length + 1);
  const weighed = table.columns
    .filter(isIdColumn)
    .map((column) => ({ column, weight: weigh(column) }));
  return weighed.sort((a, b) => b.weight - a.weight).at(0)?.column.name ?? null;
}

export interface Keyed extends Table {
  id: string;
  key: string | null;
}

/** A table whose rows each gather several of these, as claims gather their lines. */
export function guessParent(table: Keyed, others: readonly Keyed[]) {
  for (const column of table.columns.filter(isIdColumn)) {
    for (const other of others) {
      const target = namesake(other, column);
      if (!target || target.name === other.key || other.rows >= table.rows) continue;
      const { levels } = toCategory(target);
      if (levels.length > 0.9 * other.rows && mostlyAmong(levels, column))
        return { table: other.id, column: column.name, to: target.name };
    }
  }
  return null;
}
