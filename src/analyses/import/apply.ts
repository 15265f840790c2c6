/** Carries out an import's plan as one command. */
import type { Source } from '../../formats/read-source.ts';
import type { TextTag } from '../../formats/tagged-text.ts';
import { range } from '../../math/vectors.ts';
import { fieldColumn, textOf } from '../../project/case-values.ts';
import { putChunks, putFreeCase } from '../../project/commands/cases.ts';
import { importCodebook } from '../../project/commands/import-codebook.ts';
import { addClass, addLabelSet } from '../../project/commands/label-sets.ts';
import { labelCases } from '../../project/commands/labels.ts';
import { putTag } from '../../project/commands/tags.ts';
import { replaceText } from '../../project/commands/texts.ts';
import type { Edit } from '../../project/edit.ts';
import { knownGroupOf } from '../../project/known-phrases.ts';
import { findNamed } from '../../project/names.ts';
import { nextPosition } from '../../project/order.ts';
import { ABOUT } from '../../project/records/about.ts';
import type { Case } from '../../project/records/cases.ts';
import { Refusal } from '../../refusal.ts';
import { compareCells } from '../../table/compare.ts';
import { cellAt, takeCells, toCategory, type Column } from '../../table/table.ts';
import { remembered } from '../../text/remembered.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { quoted } from '../../wording.ts';
import { castTable } from './cast-table.ts';
import type { ImportChoices } from './choices.ts';
import { knownRater, newTags } from './plan-texts.ts';
import type { ValuePlan } from './plan-values.ts';
import { caseCounts, planImport, type ImportPlan, type Step } from './plan.ts';

export interface Imported {
  added: number;
  changed: number;
  /** Tags that could not follow their words into a new text, and wait for review. */
  tagsToReview: number;
}

/** A newer chunk hides an older one's whole column, so the values that stay are written again. */
function mergedColumn(
  edit: Edit,
  { column, target, writes }: ValuePlan,
  steps: Step[],
  rows: Int32Array,
): Column {
  const incoming = takeCells(column, rows);
  if (target === undefined) return incoming;
  const records = Array.from(
    rows,
    (row) => steps[row].record ?? ({ cells: [] } as unknown as Case),
  );
  const old = fieldColumn(edit.project, edit.project.fields.require(target), records);
  const from = (at: number) => (writes[rows[at]] ? incoming : old);
  if (old.type === 'number' || old.type === 'date') {
    return { ...old, values: old.values.map((_, at) => (from(at) as typeof old).values[at]) };
  }
  const values = records.map((_, at) => cellAt(from(at), at) as string | null);
  const text: Column = { type: 'text', name: old.name, values };
  return old.type === 'text' ? text : toCategory(text);
}

/** Returns each step's new entries for `Case.cells`. */
function storeFields(edit: Edit, { steps, values }: ImportPlan): Case['cells'][] {
  const fields = values.filter(({ role, writes }) => role === 'field' && writes.includes(1));
  const rows = range(steps.length).filter((row) => fields.some(({ writes }) => writes[row]));
  const first = nextPosition(edit.project.fields.values());
  const columns = fields.map((plan, at) => {
    const { name, type } = plan.column;
    const id = plan.target ?? edit.add('fields', { name, type, position: first + at }).id;
    return { ...mergedColumn(edit, plan, steps, rows), name: id };
  });
  const cellsOf = putChunks(edit, columns, rows.length);
  const cells: Case['cells'][] = [];
  rows.forEach((row, at) => (cells[row] = cellsOf(at)));
  return cells;
}

function storeCases(edit: Edit, plan: ImportPlan): { records: Case[]; tagsToReview: number } {
  const cells = storeFields(edit, plan);
  const ownValues = plan.values.filter(({ role }) => role === 'date' || role === 'unit');
  let position = nextPosition(edit.project.cases.values());
  let tagsToReview = 0;
  const records = plan.steps.map(({ name, record, content, phrasesOnly }, row) => {
    const values: Partial<Pick<Case, 'date' | 'unit' | 'cells'>> = {};
    for (const { role, column, writes } of ownValues) {
      if (writes[row]) values[role as 'date' | 'unit'] = String(cellAt(column, row));
    }
    if (cells[row]) values.cells = record?.cells.concat(cells[row]) ?? cells[row];
    if (!record)
      return putFreeCase(edit, { name, position: position++, content, phrasesOnly, ...values });
    const updated = edit.update('cases', record.id, values);
    if (content === null) return updated;
    const replaced = replaceText(edit, updated, content, phrasesOnly);
    tagsToReview += replaced.left;
    return replaced.record;
  });
  return { records, tagsToReview };
}

function storeLabels(edit: Edit, { column, target, writes }: ValuePlan, records: Case[]): void {
  const casesOf = new Map<string, string[]>();
  records.forEach(({ id }, row) => {
    const name = String(cellAt(column, row));
    if (writes[row] && !casesOf.get(name)?.push(id)) casesOf.set(name, [id]);
  });
  const set = target ?? addLabelSet(edit, { name: column.name });
  for (const name of [...casesOf.keys()].sort(compareCells)) {
    const chosen =
      findNamed(edit.project.classes.by('set', set), name)?.id ?? addClass(edit, { set, name });
    labelCases(edit, { cases: casesOf.get(name)!, set, class: chosen, origin: 'imported' });
  }
}

/** Grouped tags go first, so that a listed phrase with no group can take the one it has elsewhere in the file. */
function storeTags(edit: Edit, { steps, groups, isPhraseList }: ImportPlan, records: Case[]): void {
  const { project } = edit;
  importCodebook(edit, { groups });
  const groupIds = new Map(
    Array.from(project.groups.values(), ({ id, name }) => [foldPhrase(name), id]),
  );
  const groupNamed = remembered((name: string) => groupIds.get(foldPhrase(name)) ?? null);
  const knownGroup = remembered((phrase: string) => knownGroupOf(project, phrase));
  const raterNamed = remembered(
    (name: string | undefined) =>
      knownRater(project, name) ??
      edit.add('raters', { name: name!, position: nextPosition(project.raters.values()) }).id,
  );
  const put = (record: Case, { start, end, rater }: TextTag, group: string | null) =>
    putTag(edit, record, { start, end, group, rater: raterNamed(rater), origin: 'imported' });

  const ungrouped: [Case, TextTag][] = [];
  steps.forEach(({ tags, differs }, row) => {
    const record = records[row];
    // The case's own tags have just followed their words into a changed text.
    for (const tag of differs ? newTags(project, record, tags) : tags) {
      const group = groupNamed(tag.group);
      if (group === null && isPhraseList) ungrouped.push([record, tag]);
      else put(record, tag, group);
    }
  });
  for (const [record, tag] of ungrouped)
    put(record, tag, knownGroup(textOf(project, record).slice(tag.start, tag.end)));
}

export function importSource(
  edit: Edit,
  { source, choices }: { source: Source; choices: ImportChoices },
): Imported {
  edit.describe('Import');
  const cast = castTable(edit.project, source, choices);
  const [open] = cast.questions;
  if (open)
    throw new Refusal(`Say how to read ${quoted(open.example)} in ${quoted(open.column)} first.`);
  const plan = planImport(edit.project, source, cast, choices);
  const { language } = choices;
  if (language && edit.project.cases.size === 0) edit.update('about', ABOUT, { language });
  const { records, tagsToReview } = storeCases(edit, plan);
  for (const values of plan.values) if (values.role === 'label') storeLabels(edit, values, records);
  storeTags(edit, plan, records);
  return { ...caseCounts(plan), tagsToReview };
}
