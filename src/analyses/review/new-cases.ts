/** Cases as a kept model reads them, and which of them wait for it. */
import { fingerprint } from '../../math/fingerprint.ts';
import { fieldColumn, textOf } from '../../project/case-values.ts';
import { finishedCodes } from '../../project/codes.ts';
import { orderedCases } from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import type { KeptModel } from '../../project/records/kept-models.ts';
import { keyOf } from '../../project/records/kind.ts';
import type { Kind } from '../../project/schema.ts';
import { isRead, settledClass, settledTags, TAG_KINDS } from '../../project/settled.ts';
import type { Column } from '../../table/table.ts';
import type { Span } from '../../text/tokens.ts';
import { comparableText, whatIsLacking } from '../classify/project-dataset.ts';
import { groupTranslation } from './group-translation.ts';

export interface NewCase {
  id: string;
  stamp: string;
  text: string;
  /** With the group as a position in the model's groups, or −1. Null while nobody has read the case. */
  tags: (Span & { group: number })[] | null;
  /** Null while its coding is not finished, or if the model reads no codes. */
  codes: string[] | null;
  /** The run's filter on the number of phrases would have left it out. */
  isFiltered: boolean;
}

export interface NewCases {
  cases: NewCase[];
  fields: Column[];
}

/** The kinds that decide what a model reads in a case. */
export const INPUT_KINDS: readonly Kind[] = [
  ...TAG_KINDS,
  'readings',
  'groups',
  'keptModels',
  'codings',
];

const readerOf = derived(INPUT_KINDS, (project, id: string) => {
  const model = project.keptModels.require(id);
  const translate = groupTranslation(project, model);
  const { predictors, phraseFilter } = model.selection;
  const readsTags = predictors.includes('groups') || phraseFilter;
  const tagsOf = (record: Case): NewCase['tags'] =>
    readsTags && isRead(project, record)
      ? settledTags(project, record).map((tag) => ({
          start: tag.start,
          end: tag.end,
          group: translate(tag),
        }))
      : null;
  const codesOf = (record: Case) =>
    predictors.includes('codes') ? finishedCodes(project, record.id) : null;
  const stamps = new Map<Case, string>();
  function stampOf(record: Case): string {
    const cells = model.fields.length > 0 && record.cells;
    if (!stamps.has(record)) {
      const codes = codesOf(record);
      stamps.set(
        record,
        fingerprint([record.text, cells, tagsOf(record), ...(codes ? [codes] : [])]),
      );
    }
    return stamps.get(record)!;
  }
  return { tagsOf, codesOf, stampOf };
});

/** A digest of all that the model would read in a case today. */
export function stamper(project: Project, model: string): (record: Case) => string {
  return readerOf(project, model).stampOf;
}

/** Cases that have been deleted meanwhile are passed over. */
export function newCases(project: Project, args: { model: string; cases: string[] }): NewCases {
  const { fields, selection } = project.keptModels.require(args.model);
  const { tagsOf, codesOf, stampOf } = readerOf(project, args.model);
  const records = args.cases.flatMap((id) => project.cases.get(id) ?? []);
  const filter = { predictors: [], phraseFilter: selection.phraseFilter };
  return {
    cases: records.map((record) => ({
      id: record.id,
      stamp: stampOf(record),
      text: textOf(project, record),
      tags: tagsOf(record),
      codes: codesOf(record),
      isFiltered: whatIsLacking(project, record, filter) !== null,
    })),
    fields: fields.map((field) => fieldColumn(project, field, records)),
  };
}

/** Nobody has labelled the case, and it is not locked away. */
export function isNew(project: Project, caseId: string, set: string): boolean {
  if (settledClass(project, caseId, set) !== null) return false;
  return project.lockedCases.size === 0 || !project.lockedCases.get(keyOf(caseId, set));
}

const unanswered = derived([...INPUT_KINDS, 'predictions'], (project, model: string) => {
  const stampOf = stamper(project, model);
  return orderedCases(project).filter((record) => {
    const stored = project.predictions.get(keyOf(record.id, model));
    return !stored || stored.stamp !== stampOf(record);
  });
});

/** The new cases that the model has not classified, or that have changed since it did. */
export function waitingCases(project: Project, { model }: { model: string }): string[] {
  const { set } = project.keptModels.require(model).selection;
  if (!project.labelSets.get(set)) return [];
  return unanswered(project, model)
    .map(({ id }) => id)
    .filter((id) => isNew(project, id, set));
}

/** What ties a case to others: its named unit, or else its text. */
export function unitKey(project: Project, record: Case): string {
  return record.unit || comparableText(project, record) || record.id;
}

const learnedUnits = derived(['cases', 'keptModels'], (project, id: string) => {
  const { cases } = project.keptModels.require(id);
  const records = cases.flatMap((caseId) => project.cases.get(caseId) ?? []);
  return new Set(records.map((record) => unitKey(project, record)));
});

/** The model learned neither from the case nor from another of its unit, so the case may be scored. */
export function isStranger(project: Project, model: KeptModel, record: Case): boolean {
  return !learnedUnits(project, model.id).has(unitKey(project, record));
}
