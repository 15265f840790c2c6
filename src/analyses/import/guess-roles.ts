/** Guesses what each column is for, from its name, its values and the project that it joins. */
import { isIdName, isPhraseName, isTextName, nameWords } from '../../formats/columns/names.ts';
import { findNamed } from '../../project/names.ts';
import type { Project } from '../../project/project.ts';
import { cellAt, type Cell, type Column, type Table } from '../../table/table.ts';
import type { Role } from './choices.ts';

const NAMES = {
  ownId:
    /^((case|claim|record) ?)?(id|no|nr|number)$|^(case|claim|nro|tapaus|tunnus|tunniste)$|^(diaari|asia|tapaus)n? ?(numero|tunnus|nro)$/,
  unit: /^(patient|person|subject|member|claimant|potilas|potilaan|henkilö)( ?(id|no|nr|number|code|numero|tunnus|tunniste|nro))?$|^hetu$/,
  label:
    /(^| )(labels?|class|category|decision|outcome|target|role|condition|verdict|accepted|beslut|klass|clase)$|(luokka|luokitus|päätös|ratkaisu|lopputulos)$/,
  notLabel:
    /(^| )(sex|gender|ward|unit|hospital|site|region|country|setting|status|set|split|language|rater|sukupuoli|osasto|sairaala)$/,
  group: /(^| )(group|code|theme|category|tag|grupp|grupo)$|(ryhmä|koodi|teema|kategoria)$/,
  rater: /^(rater|annotator|coder|arvioija)$/,
  notCaseDate: /birth|dob|death|syntym|kuol/,
};
const MOST_CLASSES_GUESSED = 50;
const ROWS_READ = 5000;

interface Profile {
  column: Column;
  words: string;
  /** The first filled cells. */
  cells: Cell[];
  distinct: number;
  meanLength: number;
  isUnique: boolean;
}

function profileOf(column: Column, rows: number): Profile {
  const cells: Cell[] = [];
  let row = 0;
  for (; row < rows && cells.length < ROWS_READ; row++) {
    const cell = cellAt(column, row);
    if (cell !== null) cells.push(cell);
  }
  const distinct = new Set(cells).size;
  const length = cells.reduce<number>((sum, cell) => sum + String(cell).length, 0);
  const words = nameWords(column.name);
  return {
    column,
    words,
    cells,
    distinct,
    meanLength: length / cells.length,
    isUnique: distinct === row,
  };
}

const named = (pattern: RegExp) => (profile: Profile) => pattern.test(profile.words);
const hasIdName = ({ column }: Profile) => isIdName(column.name);
const isProse = ({ column, meanLength }: Profile) => column.type === 'text' && meanLength >= 20;
const canBeLabel = ({ column, distinct, cells }: Profile) =>
  distinct <= MOST_CLASSES_GUESSED &&
  column.type !== 'date' &&
  (column.type !== 'number' || cells.every(Number.isInteger));

/** Row numbers, or codes such as C-101. */
function looksLikeIds({ cells, isUnique }: Profile): boolean {
  const isCode = (cell: Cell, row: number) =>
    typeof cell === 'number'
      ? row === 0 || cell === Number(cells[row - 1]) + 1
      : /^\S*\d\S*$/.test(cell!);
  return isUnique && cells.every(isCode);
}

function variesWithin({ column }: Profile, ids: Column, rows: number): boolean {
  const valueOf = new Map<Cell, Cell>();
  for (let row = 0, id: Cell = null; row < Math.min(rows, ROWS_READ); row++) {
    id = cellAt(ids, row) ?? id;
    const cell = cellAt(column, row);
    if (cell === null) continue;
    if ((valueOf.get(id) ?? cell) !== cell) return true;
    valueOf.set(id, cell);
  }
  return false;
}

/** Deals out roles. A column takes the first one offered, and an empty column none. */
class Casting {
  readonly profiles: Profile[];
  readonly roles = new Map<Profile, Role>();

  constructor({ columns, rows }: Table) {
    this.profiles = columns.map((column) => profileOf(column, rows));
    this.giveAll('ignore', ({ distinct }) => distinct === 0);
  }

  get free(): Profile[] {
    return this.profiles.filter((profile) => !this.roles.has(profile));
  }

  /** The role goes to the first free column that passes the earliest test that any passes. */
  give(
    role: Role,
    tests: ((profile: Profile) => boolean)[],
    among = this.free,
  ): Profile | undefined {
    const chosen = tests.map((test) => among.find(test)).find(Boolean);
    if (chosen) this.roles.set(chosen, role);
    return chosen;
  }

  giveAll(role: Role, test: (profile: Profile) => boolean): number {
    const chosen = this.free.filter(test);
    for (const profile of chosen) this.roles.set(profile, role);
    return chosen.length;
  }
}

function castId(casting: Casting, project: Project, hasPhrases: boolean): Profile | undefined {
  const isFirst = (profile: Profile) =>
    profile === casting.profiles[0] && profile.column.type !== 'date';
  const namesCases = ({ cells }: Profile) =>
    cells.some((cell) => project.cases.count('name', String(cell)) > 0);
  return casting.give('id', [
    named(NAMES.ownId),
    (profile) => hasIdName(profile) && profile.isUnique,
    (profile) => hasPhrases && (hasIdName(profile) || isFirst(profile)),
    // A few repeats are mistakes to be shown; many make it a unit.
    (profile) =>
      hasIdName(profile) &&
      !NAMES.unit.test(profile.words) &&
      profile.distinct > 0.95 * profile.cells.length,
    (profile) => isFirst(profile) && looksLikeIds(profile),
    (profile) =>
      isFirst(profile) &&
      profile.isUnique &&
      profile.column.type !== 'number' &&
      namesCases(profile),
  ]);
}

export function guessRoles(table: Table, project: Project, hasTags: boolean): Role[] {
  const casting = new Casting(table);
  casting.giveAll('label', ({ column }) => !!findNamed(project.labelSets.values(), column.name));
  casting.giveAll('field', ({ column }) => !!findNamed(project.fields.values(), column.name));

  const phrase = hasTags
    ? undefined
    : casting.give('phrase', [({ column }) => isPhraseName(column.name)]);
  const id = castId(casting, project, !!phrase);
  const longestFirst = casting.free.toSorted((a, b) => b.meanLength - a.meanLength);
  const text = casting.give(
    'text',
    [
      ({ column }) => column.name === 'text',
      ({ column, words }) => isTextName(column.name) && !/(notes?|comments?)$/.test(words),
      (profile) => !phrase && isProse(profile) && !hasIdName(profile),
      ({ column }) => !phrase && isTextName(column.name) && project.cases.size === 0,
    ],
    longestFirst,
  );
  if (phrase) {
    casting.give('group', [named(NAMES.group)]);
    casting.give('rater', [named(NAMES.rater)]);
    if (casting.give('start', [named(/^start$/)]))
      casting.giveAll('ignore', named(/^(end|origin)$/));
  }
  casting.give('date', [
    ({ column, words }) => column.type === 'date' && !NAMES.notCaseDate.test(words),
  ]);
  casting.give('unit', [
    named(NAMES.unit),
    ({ words, distinct, cells }) => words === 'unit' && distinct > Math.min(20, cells.length / 3),
    (profile) => hasIdName(profile) && !profile.isUnique && profile.distinct > 20 && !phrase,
  ]);

  const labels = casting.giveAll(
    'label',
    (profile) => NAMES.label.test(profile.words) && canBeLabel(profile),
  );
  if (phrase && id)
    casting.giveAll('ignore', (profile) => variesWithin(profile, id.column, table.rows));
  if (labels === 0 && project.labelSets.size === 0 && (text || phrase)) {
    const isLikely = (profile: Profile) =>
      profile.column.type === 'category' &&
      canBeLabel(profile) &&
      profile.distinct > 1 &&
      !NAMES.notLabel.test(profile.words);
    casting.give('label', [isLikely], casting.free.toReversed());
  }
  return casting.profiles.map((profile) => casting.roles.get(profile) ?? 'field');
}
