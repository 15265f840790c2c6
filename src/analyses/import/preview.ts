/** What the Import screen shows. It stays small, however large the file. */
import { describeStrays, type Question, type Strays } from '../../formats/interpret-sheet.ts';
import { chooseSheet } from '../../formats/read-sheets.ts';
import type { Source } from '../../formats/read-source.ts';
import type { TextTag } from '../../formats/tagged-text.ts';
import { textOf } from '../../project/case-values.ts';
import { findNamed } from '../../project/names.ts';
import type { Project } from '../../project/project.ts';
import { isRefusal } from '../../refusal.ts';
import { cellAt, type Column, type ColumnType } from '../../table/table.ts';
import type { Language } from '../../text/languages.ts';
import { counted } from '../../wording.ts';
import { RepeatedId } from './batch.ts';
import { castTable, type CastTable } from './cast-table.ts';
import type { ImportChoices, Role } from './choices.ts';
import { guessLanguage } from './guess-language.ts';
import type { Difference } from './plan-values.ts';
import { caseCounts, planImport, type ImportPlan } from './plan.ts';

export interface ColumnPreview {
  name: string;
  role: Role;
  type: ColumnType;
  /** The user may choose the type: it is a field that the project does not have yet. */
  isTypeFree: boolean;
  examples: string[];
}

export interface CasePreview {
  name: string;
  text: string;
  tags: TextTag[];
  values: { name: string; value: string }[];
}

/** How many there are, and the first few. */
export interface Some<Item> {
  count: number;
  first: Item[];
}

export interface Changes {
  added: number;
  changed: number;
  /** Cases that the project has, changed or not. */
  matched: number;
  tags: number;
  newGroups: number;
  labelSets: { name: string; isNew: boolean; labels: number }[];
  newFields: string[];
  /** Values that the project's cases gain. */
  fills: number;
  unknown: Some<string>;
  addsCases: boolean;
  differingTexts: Some<string>;
  differingValues: Some<Difference>;
  cases: CasePreview[];
}

export interface Preview {
  sheets: string[];
  sheet: string;
  rows: number;
  columns: ColumnPreview[];
  language: Language;
  notes: string[];
  questions: Question[];
  strays: (Strays & { message: string })[];
  /** Either what would change, or why nothing can be imported with these choices. */
  changes?: Changes;
  problem?: string;
  /** The problem is one that `numbersRepeats` settles. */
  canNumberRepeats?: boolean;
}

const FEW = 5;
const CASES_SHOWN = 10;
const TEXT_SHOWN = 1200;
const VALUE_SHOWN = 120;

const some = <Item>(items: readonly Item[]): Some<Item> => ({
  count: items.length,
  first: items.slice(0, FEW),
});

export function examplesOf(column: Column, rows: number): string[] {
  const examples = new Set<string>();
  for (let row = 0; row < Math.min(rows, 2000) && examples.size < FEW; row++) {
    const cell = cellAt(column, row);
    if (cell !== null) examples.add(String(cell).slice(0, VALUE_SHOWN));
  }
  return [...examples];
}

function casesOf(project: Project, { steps, values }: ImportPlan): CasePreview[] {
  return steps.slice(0, CASES_SHOWN).map(({ name, record, content, tags }, row) => {
    const text = content ?? (record ? textOf(project, record) : '');
    return {
      name,
      text: text.length > TEXT_SHOWN ? `${text.slice(0, TEXT_SHOWN)}…` : text,
      tags: tags.filter(({ end }) => end <= TEXT_SHOWN),
      values: values
        .map(({ column }) => ({
          name: column.name,
          value: String(cellAt(column, row) ?? '').slice(0, VALUE_SHOWN),
        }))
        .filter(({ value }) => value !== '')
        .slice(0, 2 * FEW),
    };
  });
}

function changesOf(project: Project, plan: ImportPlan): Changes {
  const { steps, values, groups } = plan;
  const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);
  return {
    ...caseCounts(plan),
    matched: steps.filter(({ record }) => record).length,
    tags: total(steps.map(({ tags }) => tags.length)),
    newGroups: groups.length,
    labelSets: values
      .filter(({ role }) => role === 'label')
      .map(({ column, target, writes }) => ({
        name: column.name,
        isNew: !target,
        labels: writes.filter(Boolean).length,
      })),
    newFields: values
      .filter(({ role, target, writes }) => role === 'field' && !target && writes.includes(1))
      .map(({ column }) => column.name),
    fills: total(values.map(({ fills }) => fills)),
    unknown: some(plan.unknown),
    addsCases: plan.addsCases,
    differingTexts: some(steps.filter(({ differs }) => differs).map(({ name }) => name)),
    differingValues: {
      count: total(values.map(({ differences }) => differences)),
      first: values.flatMap(({ example }) => example ?? []).slice(0, FEW),
    },
    cases: casesOf(project, plan),
  };
}

/** Without ids nothing can be matched, so the same file imported twice would double its cases. */
function numberingNotes(project: Project, { roles }: CastTable, { steps }: ImportPlan): string[] {
  if (roles.includes('id')) return [];
  const known = new Set(Array.from(project.cases.values(), (record) => textOf(project, record)));
  const repeats = steps.filter(({ content }) => content && known.has(content)).length;
  return [
    `No column is the case id, so the cases are numbered from ${steps[0].name}.`,
    ...(repeats > 0
      ? [
          `The project already has ${counted(repeats, 'text')} of these, which would be added again.`,
        ]
      : []),
  ];
}

function describeCast(project: Project, cast: CastTable): Partial<Preview> {
  const { table, roles, notes, questions, strays } = cast;
  const words = table.columns.find((_, at) => roles[at] === 'text' || roles[at] === 'phrase');
  return {
    rows: table.rows,
    columns: table.columns.map((column, at) => ({
      name: column.name,
      role: roles[at],
      type: column.type,
      isTypeFree: roles[at] === 'field' && !findNamed(project.fields.values(), column.name),
      examples: examplesOf(column, table.rows),
    })),
    language: guessLanguage(words?.type === 'text' ? words.values : []),
    notes,
    questions,
    strays: strays.map((found) => ({ ...found, message: describeStrays(found) })),
  };
}

/** A refusal becomes the preview's `problem`, beside as much as could be read, so that the user can mend it. */
export function previewImport(project: Project, source: Source, choices: ImportChoices): Preview {
  const sheet = chooseSheet(source.sheets, choices.sheet);
  const preview: Preview = {
    sheets: source.sheets.map(({ name }) => name),
    sheet: sheet.name,
    rows: 0,
    columns: [],
    language: 'en',
    notes: [],
    questions: [],
    strays: [],
  };
  try {
    const cast = castTable(project, source, choices);
    Object.assign(preview, describeCast(project, cast));
    const plan = planImport(project, source, cast, choices);
    preview.notes = [...cast.notes, ...plan.notes, ...numberingNotes(project, cast, plan)];
    return { ...preview, changes: changesOf(project, plan) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const isPhraseList = preview.columns.some(({ role }) => role === 'phrase');
    return {
      ...preview,
      problem: error.message,
      canNumberRepeats: error instanceof RepeatedId && !isPhraseList,
    };
  }
}
