/** Confirmed and suggested codes on their way out. They are never in one column. */
import { writeTaggedJsonl } from '../../formats/tagged-jsonl.ts';
import { codeTitles } from '../../project/codes.ts';
import { orderedCases } from '../../project/order.ts';
import type { Project } from '../../project/project.ts';
import { Refusal } from '../../refusal.ts';
import { tableOfRecords } from '../../table/from-records.ts';
import type { Table } from '../../table/table.ts';
import { codedCaseOf } from './lessons.ts';
import { openSuggestions } from './whole-project.ts';

const STATUS_WORDS = { begun: 'Begun', finished: 'Finished', reopened: 'Text changed since' };

/** A row for each case. */
export function codesTable(project: Project): Table {
  const titles = codeTitles(project);
  const rows = orderedCases(project).map((record) => {
    const { confirmed = [], rejected = [], status } = project.codings.get(record.id) ?? {};
    const codes = confirmed.map(({ code }) => code);
    return { record, codes, rejected, status, suggested: openSuggestions(project, record) };
  });
  const joined = (parts: string[]) => parts.join('; ') || null;
  return tableOfRecords(rows, {
    id: ({ record }) => record.name,
    Coding: ({ status }) => (status ? STATUS_WORDS[status] : 'Not begun'),
    'Confirmed codes': ({ codes }) => joined(codes),
    'Confirmed titles': ({ codes }) =>
      codes.map((code) => `${code} ${titles.get(code) ?? ''}`.trim()).join(' | ') || null,
    'Suggested codes (not confirmed)': ({ suggested }) => joined(suggested.map(({ code }) => code)),
    'Ranking scores (not probabilities)': ({ suggested }) =>
      joined(suggested.map(({ score }) => score.toFixed(2))),
    'Rejected codes': ({ rejected }) => joined(rejected),
  });
}

/** The finished cases alone, since a reader takes each line's codes to be all that it has. */
export function codedJsonl(project: Project): string {
  const texts = orderedCases(project).flatMap(({ id, name }) => {
    const coding = project.codings.get(id);
    if (coding?.status !== 'finished') return [];
    const { text, codes, spans = [] } = codedCaseOf(project, coding);
    const tags = spans.map(({ start, end, code }) => ({ start, end, group: code }));
    return { id: name, text, tags, fields: { codes } };
  });
  if (texts.length === 0)
    throw new Refusal('No case’s coding is finished. Finish some, or export a spreadsheet.');
  return writeTaggedJsonl(texts);
}
