import { describeStrays } from '../../formats/interpret-sheet.ts';
import type { Source } from '../../formats/read-source.ts';
import { addLinkedTable, putLinkedRows } from '../../project/commands/linked-tables.ts';
import type { Edit } from '../../project/edit.ts';
import { linkedTable, orderedLinkedTables } from '../../project/linked-tables.ts';
import type { Project } from '../../project/project.ts';
import { ABOUT } from '../../project/records/about.ts';
import { Refusal } from '../../refusal.ts';
import type { Table } from '../../table/table.ts';
import { quoted } from '../../wording.ts';
import type { ImportChoices } from '../import/choices.ts';
import { guessLanguage } from '../import/guess-language.ts';
import { examplesOf } from '../import/preview.ts';
import { guessParent } from './guess-links.ts';
import { planTables } from './plan-tables.ts';

/** What the Import screen shows of each sheet. It stays small, however large they are. */
export function previewTables(project: Project, { sheets }: Source, choices: ImportChoices) {
  return planTables(project, sheets, choices).map(({ table, strays, alike, ...plan }) => ({
    name: plan.name,
    into: plan.into,
    key: plan.key,
    problem: plan.problem,
    notes: plan.notes,
    questions: plan.questions,
    rows: table.rows,
    alike: alike.map(({ id, name }) => ({ id, name })),
    strays: strays.map((found) => ({ ...found, message: describeStrays(found) })),
    columns: table.columns.map((column) => ({
      name: column.name,
      type: column.type,
      isTypeFree: plan.into === 'new',
      examples: examplesOf(column, table.rows),
    })),
  }));
}

export type TablePreview = ReturnType<typeof previewTables>[number];

const ROWS_READ = 100;
const SENTENCE = /\S+(\s+\S+){4}/;

/** With no cases to go by, the project takes the language of the tables' notes. */
function adoptLanguage(edit: Edit, tables: Table[]): void {
  const notes = tables
    .flatMap(({ columns }) => columns)
    .flatMap((column) => {
      if (column.type === 'category') return column.levels.slice(0, ROWS_READ);
      return column.type === 'text' ? column.values.slice(0, ROWS_READ) : [];
    })
    .filter((text) => text !== null && SENTENCE.test(text.slice(0, 200)));
  if (edit.project.cases.size === 0 && notes.length > 0)
    edit.update('about', ABOUT, { language: guessLanguage(notes) });
}

/** All or nothing, and one undo step. Returns how many rows it added, and the first table it touched. */
export function importTables(
  edit: Edit,
  { source, choices }: { source: Source; choices: ImportChoices },
) {
  edit.describe('Import linked tables');
  const { project } = edit;
  const plans = planTables(project, source.sheets, choices).filter(({ into }) => into !== 'none');
  const ids = plans.map(({ name, into, key, table, problem, questions: [question] }) => {
    if (problem) throw new Refusal(problem);
    if (question)
      throw new Refusal(`Say what ${quoted(question.example)} in ${quoted(name)} means.`);
    if (into === 'new') return addLinkedTable(edit, { name, key, table });
    putLinkedRows(edit, into, table);
    return into;
  });
  adoptLanguage(
    edit,
    plans.flatMap(({ into, table }) => (into === 'new' ? table : [])),
  );
  const tables = orderedLinkedTables(project).map(({ id }) => linkedTable(project, id));
  for (const table of tables.filter(({ id }) => plans[ids.indexOf(id)]?.into === 'new')) {
    const parent = guessParent(table, tables);
    const hasOwnKey = parent?.column !== table.key;
    if (parent)
      edit.update('linkedTables', table.id, { parent, key: hasOwnKey ? table.key : null });
  }
  return { rows: plans.reduce((rows, { table }) => rows + table.rows, 0), first: ids.at(0) };
}
