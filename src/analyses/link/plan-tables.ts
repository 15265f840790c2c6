/** What each sheet of an import becomes, when it is taken as linked tables. */
import { isIdName } from '../../formats/columns/names.ts';
import {
  interpretSheet,
  type Interpretation,
  type SheetOptions,
} from '../../formats/interpret-sheet.ts';
import { holdsTable } from '../../formats/read-sheets.ts';
import type { Sheet } from '../../formats/sheets/sheet.ts';
import { uniqueNamer } from '../../formats/unique-names.ts';
import { linkedTable, orderedLinkedTables } from '../../project/linked-tables.ts';
import { findNamed } from '../../project/names.ts';
import type { Project } from '../../project/project.ts';
import type { LinkedTableRecord } from '../../project/records/linked.ts';
import { isRefusal, Refusal } from '../../refusal.ts';
import { columnNamed, toCategory, type Column, type Table } from '../../table/table.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { counted, quoted } from '../../wording.ts';
import type { ImportChoices, TableChoices } from '../import/choices.ts';
import { guessKey } from './guess-links.ts';
import { newRows } from './new-rows.ts';

export interface TablePlan extends Omit<Interpretation, 'rowNumbers'> {
  name: string;
  into: NonNullable<TableChoices['into']>;
  /** The project's tables with the same columns, which could take the rows. */
  alike: LinkedTableRecord[];
  key: string | null;
  /** Why it cannot be imported with these choices. */
  problem?: string;
}

const NOTHING = { table: { rows: 0, columns: [] }, notes: [], questions: [], strays: [] };

/** Ids are text, even when all are digits, so that nobody adds them up and later ones may hold letters. */
function interpretWithIds(sheet: Sheet, options: SheetOptions): Interpretation {
  const reading = interpretSheet(sheet, options);
  const isChosen = (name: string) => options.types?.some(({ column }) => column === name);
  const columns = reading.table.columns.map((column): Column => {
    if (column.type !== 'number' || !isIdName(column.name) || isChosen(column.name)) return column;
    const { levels, codes } = toCategory(column);
    return {
      type: 'text',
      name: column.name,
      values: Array.from(codes, (code) => levels[code] ?? null),
    };
  });
  return { ...reading, table: { ...reading.table, columns } };
}

/** The preview asks again after each choice, and the import once more. */
const readings = new WeakMap<Sheet, Map<string, Interpretation>>();

function read(sheet: Sheet, choices: TableChoices) {
  const { headerRow, decimal, dateOrder, types, missing = [], strays = [] } = choices;
  const options = { headerRow, decimal, dateOrder, types, missing: [...missing, ...strays] };
  const key = JSON.stringify(options);
  const known = readings.get(sheet)?.get(key) ?? interpretWithIds(sheet, options);
  const latest = [...(readings.get(sheet) ?? [])].filter(([other]) => other !== key).slice(-1);
  readings.set(sheet, new Map([...latest, [key, known]]));
  return known;
}

/** The rows that `held` lacks, with its columns in its order and of its types. */
function readFor(held: Table, sheet: Sheet, choices: TableChoices): Interpretation {
  const types = held.columns.map(({ name, type }) => ({ column: name, type }));
  const reading = read(sheet, { ...choices, types });
  const columns = held.columns.map(({ name }) => ({ ...columnNamed(reading.table, name), name }));
  const unlike = held.columns.find(({ type }, at) => type !== columns[at].type);
  if (unlike && reading.strays.length === 0) {
    throw new Refusal(
      `${quoted(unlike.name)} holds ${unlike.type}s in the project, and not in this file. Import it as a new table.`,
    );
  }
  const table = newRows({ ...reading.table, columns }, held);
  const repeats = reading.table.rows - table.rows;
  const notes =
    repeats > 0 ? [`Passes over ${counted(repeats, 'row')} that the table has already.`] : [];
  const problem = unlike && {
    problem: `${quoted(unlike.name)} must hold ${unlike.type}s, as it does in the project.`,
  };
  return { ...reading, table, notes: [...notes, ...reading.notes], ...problem };
}

function planSheet(
  project: Project,
  sheet: Sheet,
  choices: TableChoices,
  isOnly: boolean,
): TablePlan {
  const name = sheet.name.replace(/\.(csv|tsv|txt|xlsx|jsonl?)$/i, '');
  const isLeftOut = (choices.into ?? (isOnly || holdsTable(sheet) ? 'new' : 'none')) === 'none';
  const plan: TablePlan = {
    ...NOTHING,
    name,
    into: isLeftOut ? 'none' : 'new',
    alike: [],
    key: null,
  };
  try {
    Object.assign(plan, read(sheet, choices));
    const { columns } = plan.table;
    const named = columns.map((column) => ({ id: '', name: column.name }));
    plan.alike = orderedLinkedTables(project).filter(
      (held) =>
        held.columns.length === named.length &&
        held.columns.every((column) => findNamed(named, column.name)),
    );
    const target = choices.into
      ? plan.alike.find(({ id }) => id === choices.into)
      : findNamed(plan.alike, name);
    if (!target || isLeftOut) return plan;
    Object.assign(plan, { into: target.id, key: target.key });
    return { ...plan, ...readFor(linkedTable(project, target.id), sheet, choices) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { ...plan, problem: error.message };
  }
}

export function planTables(
  project: Project,
  sheets: Sheet[],
  { tables = {} }: ImportChoices,
): TablePlan[] {
  const plans = sheets.map((sheet, at) =>
    planSheet(project, sheet, tables[at] ?? {}, sheets.length === 1),
  );
  const held = orderedLinkedTables(project).map(({ id }) => linkedTable(project, id));
  const known = [...project.cases.values()].flatMap(({ name, unit }) =>
    unit === null ? name : [name, unit],
  );
  const unique = uniqueNamer(foldPhrase);
  for (const { name } of held) unique(name);
  return plans.map((plan, at) => {
    if (plan.into !== 'new') return plan;
    const others = [...held, ...plans.filter((other) => other !== plan).map(({ table }) => table)];
    const chosen = tables[at]?.key;
    const isValid = chosen === null || plan.table.columns.some(({ name }) => name === chosen);
    return {
      ...plan,
      name: unique(plan.name),
      key: isValid ? chosen! : guessKey(plan.table, others, known),
    };
  });
}
