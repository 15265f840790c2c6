/** Reads a sheet with each column typed for its role. */
import { isIdName } from '../../formats/columns/names.ts';
import { interpretSheet, type Interpretation } from '../../formats/interpret-sheet.ts';
import { chooseSheet } from '../../formats/read-sheets.ts';
import type { Source } from '../../formats/read-source.ts';
import { findNamed } from '../../project/names.ts';
import type { Project } from '../../project/project.ts';
import type { Column, ColumnType } from '../../table/table.ts';
import { lastAnswer } from '../../text/remembered.ts';
import { quoted } from '../../wording.ts';
import { SHARED_ROLES, type ImportChoices, type Role } from './choices.ts';
import { guessRoles } from './guess-roles.ts';

export interface CastTable extends Interpretation {
  /** For each column. */
  roles: Role[];
}

const TYPE_OF_ROLE: Partial<Record<Role, ColumnType>> = {
  id: 'text',
  text: 'text',
  unit: 'category',
  phrase: 'text',
  label: 'category',
  group: 'category',
  rater: 'category',
  date: 'date',
  start: 'number',
};

const ROLES_WITH_MISSING_CODES: readonly Role[] = ['label', 'date', 'field', 'group'];

function chosenRoles(
  names: string[],
  guessed: Role[],
  { roles: chosen = [] }: ImportChoices,
): Role[] {
  const roles = [...guessed];
  for (const { column, role } of chosen) {
    const former = SHARED_ROLES.includes(role) ? -1 : roles.indexOf(role);
    if (former >= 0) roles[former] = 'field';
    roles[names.indexOf(column)] = role;
  }
  return roles;
}

/** A field keeps the type that it has in the project. Ids in a field are not numbers to predict from. */
function fieldType(
  { name }: Column,
  project: Project,
  { types }: ImportChoices,
): ColumnType | undefined {
  return (
    findNamed(project.fields.values(), name)?.type ??
    types?.findLast(({ column }) => column === name)?.type ??
    (isIdName(name) ? 'text' : undefined)
  );
}

/** Each preview and the import itself ask again, mostly with the same options. */
const readPlainly = lastAnswer(interpretSheet);
const readForRoles = lastAnswer(interpretSheet);

export function castTable(project: Project, source: Source, choices: ImportChoices): CastTable {
  const sheet = chooseSheet(source.sheets, choices.sheet);
  const { headerRow, decimal, dateOrder } = choices;
  const missing = [...(choices.missing ?? []), ...(choices.strays ?? [])];
  const plain = readPlainly(sheet, { headerRow, decimal, dateOrder }).table;
  const names = plain.columns.map(({ name }) => name);
  const roles = chosenRoles(names, guessRoles(plain, project, !!source.tags), choices);
  const cast = readForRoles(sheet, {
    headerRow,
    decimal,
    dateOrder,
    types: plain.columns.flatMap((column, at) => {
      const type =
        roles[at] === 'field' ? fieldType(column, project, choices) : TYPE_OF_ROLE[roles[at]];
      return type ? [{ column: column.name, type }] : [];
    }),
    missing: names
      .filter((_, at) => ROLES_WITH_MISSING_CODES.includes(roles[at]))
      .flatMap((name) =>
        missing
          .filter(({ column = name }) => column === name)
          .map(({ code }) => ({ column: name, code })),
      ),
  });
  const roleOf = (column: string) => roles[names.indexOf(column)];
  const unmet = cast.table.columns.flatMap(({ name, type }, at) => {
    const wanted =
      roles[at] === 'field' && choices.types?.findLast(({ column }) => column === name)?.type;
    const isExplained = cast.strays.some(({ column }) => column === name);
    return wanted && wanted !== type && !isExplained
      ? [`Too few values of ${quoted(name)} are ${wanted}s to read it so.`]
      : [];
  });
  return {
    ...cast,
    roles,
    notes: [...unmet, ...cast.notes],
    questions: cast.questions.filter(({ column }) => roleOf(column) !== 'ignore'),
    strays: cast.strays.filter(({ column }) => ['field', 'date'].includes(roleOf(column))),
  };
}
