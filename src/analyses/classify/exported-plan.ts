/**
 * A plan file and a table that together give the page's figures again. The plan file says how to read
 * the table, so nothing in the table is guessed, trimmed or folded. The plan file holds no case data.
 */
import * as v from 'valibot';
import { fileText } from '../../formats/file-text.ts';
import type { InputFile } from '../../formats/input-file.ts';
import type { Sheet } from '../../formats/sheets/sheet.ts';
import { columnOf, toDense, toSparse, zeros } from '../../math/matrix.ts';
import { planSchema, type Plan } from '../../ml/plan.ts';
import { Refusal } from '../../refusal.ts';
import { toCategory, type Column, type Table } from '../../table/table.ts';
import { parseCodes } from '../../text/icd-codes.ts';
import { LANGUAGE_CODES } from '../../text/languages.ts';
import { exactColumn, ExactSheet, exactTexts } from './exact-cells.ts';
import type { CaseDataset, CaseInputs } from './inputs.ts';

const FORMAT = 'claimbench-plan';
const VERSION = 1;

const planFileSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  plan: planSchema,
  language: v.picklist(LANGUAGE_CODES),
  classes: v.array(v.string()),
  /** Which of the optional columns the table has. */
  columns: v.array(v.picklist(['year', 'text', 'tags', 'codes'])),
  groups: v.optional(v.array(v.object({ id: v.string(), name: v.string() }))),
  fields: v.optional(
    v.array(
      v.object({ name: v.string(), type: v.picklist(['number', 'date', 'category', 'text']) }),
    ),
  ),
});
const tagsSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ start: v.number(), end: v.number(), group: v.number() })),
);

export type PlanFile = v.InferOutput<typeof planFileSchema>;

/** Numbered, since two names may differ only in ways that a header does not keep. */
function headerOf(kind: 'group' | 'field', index: number, name: string): string {
  return `${kind} ${index + 1} ${name.replaceAll(/[^\p{L}\p{M}\p{N}_]+/gu, ' ')}`.trim();
}

/** `planFile` is the text of a JSON file, and `table` is to be written as CSV. */
export function exportPlan(
  plan: Plan,
  { classes, labels, units, years, inputs }: CaseDataset,
  caseIds: readonly string[],
): { planFile: string; table: Table } {
  const { language, texts, tags, groups, fields, codes } = inputs;
  const numbers = (name: string, values: ArrayLike<number>): Column => ({
    type: 'number',
    name,
    values: Float64Array.from(values),
  });
  const optional = [
    years && numbers('year', years),
    texts && exactTexts('text', texts),
    tags &&
      exactTexts(
        'tags',
        tags.map((ofCase) => JSON.stringify(ofCase)),
      ),
    codes &&
      exactTexts(
        'codes',
        codes.map((ofCase) => ofCase.join(' ') || null),
      ),
  ].filter((column) => !!column);
  const counts = groups && toDense(groups.counts);
  const columns = [
    exactTexts('id', caseIds),
    exactTexts(
      'label',
      Array.from(labels, (label) => classes[label]),
    ),
    numbers('unit', units),
    ...optional,
    ...(groups?.names ?? []).map((name, group) =>
      numbers(headerOf('group', group, name), columnOf(counts!, group)),
    ),
    ...(fields ?? []).map((field, index) =>
      exactColumn(headerOf('field', index, field.name), field),
    ),
  ];
  const file = {
    format: FORMAT,
    version: VERSION,
    plan,
    language,
    classes,
    columns: optional.map(({ name }) => name),
    groups: groups?.ids.map((id, group) => ({ id, name: groups.names[group] })),
    fields: fields?.map(({ name, type }) => ({ name, type })),
  };
  return {
    planFile: `${JSON.stringify(file, null, 2)}\n`,
    table: { rows: labels.length, columns },
  };
}

export function readPlanFile(file: InputFile): PlanFile {
  const header = v.pipe(
    v.string(),
    v.parseJson(),
    v.looseObject({ format: v.literal(FORMAT), version: v.number() }),
  );
  const opened = v.safeParse(header, fileText(file));
  if (!opened.success) {
    throw new Refusal(
      `${file.name} is not a Claimbench plan. Give the exported JSON file first, then its table.`,
    );
  }
  if (opened.output.version > VERSION) {
    throw new Refusal(`${file.name} comes from a newer Claimbench. Run it with that version.`);
  }
  const { success, output, issues } = v.safeParse(planFileSchema, opened.output);
  if (success) return output;
  throw new Refusal(
    `${file.name} has a fault at ${v.getDotPath(issues[0])} (${issues[0].message}). Export it again.`,
  );
}

function inputsOf({ language, columns, groups, fields }: PlanFile, sheet: ExactSheet): CaseInputs {
  const inputs: CaseInputs = { language };
  if (columns.includes('text')) inputs.texts = sheet.texts('text').map((text) => text ?? '');
  if (columns.includes('tags')) {
    inputs.tags = sheet.read('tags', 'a list of tags', (cell) => {
      const tags = v.safeParse(tagsSchema, cell);
      return tags.success ? tags.output : undefined;
    });
  }
  if (columns.includes('codes'))
    inputs.codes = sheet.read('codes', 'a list of codes', (cell) => (cell ? parseCodes(cell) : []));
  if (groups) {
    const counts = zeros(sheet.rows, groups.length);
    groups.forEach(({ name }, group) =>
      sheet.wholeNumbers(headerOf('group', group, name)).forEach((count, row) => {
        counts.values[row * groups.length + group] = count;
      }),
    );
    inputs.groups = {
      ids: groups.map(({ id }) => id),
      names: groups.map(({ name }) => name),
      counts: toSparse(counts),
    };
  }
  if (fields) {
    inputs.fields = fields.map(({ name, type }, index): Column => {
      const header = headerOf('field', index, name);
      if (type === 'number' || type === 'date')
        return { type, name, values: sheet.figures(header, type) };
      const column: Column = { type: 'text', name, values: sheet.texts(header) };
      return type === 'text' ? column : toCategory(column);
    });
  }
  return inputs;
}

/** The cases that `exportPlan` was given, from the untyped cells of its table. */
export function exportedDataset(file: PlanFile, cells: Sheet): CaseDataset {
  const sheet = new ExactSheet(cells);
  const { classes } = file;
  const classOf = new Map<string | null, number>(classes.map((name, label) => [name, label]));
  return {
    classes,
    labels: Int32Array.from(
      sheet.read('label', "one of the plan's classes", (cell) => classOf.get(cell)),
    ),
    units: sheet.wholeNumbers('unit'),
    years: file.columns.includes('year') ? sheet.wholeNumbers('year') : null,
    inputs: inputsOf(file, sheet),
  };
}
