/** Codes that people gave elsewhere: in columns of the cases, or in a file of coded cases. */
import type { CodedText } from '../../formats/coded-jsonl.ts';
import { fieldReader, textOf } from '../../project/case-values.ts';
import { putCase } from '../../project/commands/cases.ts';
import { codingOf, putCoding } from '../../project/commands/codes.ts';
import { replaceText } from '../../project/commands/texts.ts';
import type { Edit } from '../../project/edit.ts';
import {
  nextPosition,
  orderedCases,
  orderedFields,
  orderedLabelSets,
} from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import { ABOUT } from '../../project/records/about.ts';
import type { Case } from '../../project/records/cases.ts';
import { LABEL_KINDS, settledClass } from '../../project/settled.ts';
import { Refusal } from '../../refusal.ts';
import { followWords } from '../../text/follow-span.ts';
import { parseCodes } from '../../text/icd-codes.ts';
import { remembered } from '../../text/remembered.ts';
import { foldPhrase, type Span } from '../../text/tokens.ts';
import { counted, listed, quoted } from '../../wording.ts';
import { guessLanguage } from '../import/guess-language.ts';
import type { CodedCase } from './engine/coded-case.ts';

/** A column is offered when one of its first values is a code. */
const VALUES_TRIED = 200;
const EXAMPLES = 3;

type Given = Pick<CodedCase, 'codes' | 'spans'>;

/** Adds to what was decided here, and overrules none of it. */
function takeCodes(edit: Edit, caseId: string, given: Given, isComplete: boolean): void {
  const coding = codingOf(edit, caseId);
  const decided = new Set([...coding.rejected, ...coding.confirmed.map(({ code }) => code)]);
  const added = [...new Set(given.codes)]
    .filter((code) => !decided.has(code))
    .map((code) => ({
      code,
      spans: (given.spans ?? []).flatMap(({ start, end, ...span }) =>
        span.code === code ? { start, end } : [],
      ),
      rater: edit.rater,
      origin: 'imported' as const,
      sawSuggestions: false,
    }));
  putCoding(edit, {
    ...coding,
    confirmed: [...coding.confirmed, ...added],
    status: isComplete ? 'finished' : coding.status,
  });
}

/** A column with few values may have been imported as a label set. */
function columnReader(project: Project, id: string): (record: Case) => string | null {
  if (project.fields.get(id)) {
    const read = fieldReader(project, id);
    return (record) => read(record)?.toString() ?? null;
  }
  return (record) => {
    const given = settledClass(project, record.id, id);
    return typeof given === 'string' ? project.classes.require(given).name : null;
  };
}

export const codeColumns = derived(
  ['cases', 'chunks', 'fields', 'labelSets', 'classes', ...LABEL_KINDS],
  (project) =>
    [...orderedFields(project), ...orderedLabelSets(project)]
      .filter(({ id }) => {
        const read = columnReader(project, id);
        let tried = 0;
        for (const record of orderedCases(project)) {
          const cell = read(record);
          if (cell !== null && parseCodes(cell)?.length) return true;
          if (cell !== null && ++tried === VALUES_TRIED) break;
        }
        return false;
      })
      .map(({ id, name }) => ({ id, name })),
);

/** A case with a cell that cannot be read is left out whole, since its other codes are not all that it has. */
function readColumns(project: Project, columns: string[]) {
  const readers = columns.map((id) => columnReader(project, id));
  const codesIn = remembered((cell: string) => parseCodes(cell) ?? null);
  const coded: { id: string; codes: string[] }[] = [];
  const faults: string[] = [];
  for (const record of orderedCases(project)) {
    const cells = readers.flatMap((read) => read(record) ?? []);
    const faulty = cells.find((cell) => !codesIn(cell));
    const codes = [...new Set(cells.flatMap((cell) => codesIn(cell) ?? []))];
    if (faulty !== undefined) faults.push(`${quoted(faulty)} in case ${quoted(record.name)}`);
    else if (codes.length > 0) coded.push({ id: record.id, codes });
  }
  return { coded, faults };
}

function accountOf(project: Project, coded: (Given & { id: string | undefined })[]): string[] {
  const codes = coded.reduce((total, one) => total + one.codes.length, 0);
  const begun = coded.filter(({ id }) => id && project.codings.get(id)).length;
  return [
    `${counted(codes, 'code')} for ${counted(coded.length, 'case')}.`,
    ...(begun > 0
      ? [
          `${counted(begun, 'case has', 'cases have')} decisions on codes already. Those stay, and other codes are added.`,
        ]
      : []),
  ];
}

export function previewCodeColumns(project: Project, { columns }: { columns: string[] }) {
  const { coded, faults } = readColumns(project, columns);
  const blank = project.cases.size - coded.length - faults.length;
  const notes = accountOf(project, coded);
  if (blank > 0)
    notes.push(
      `${counted(blank, 'case has', 'cases have')} no code there, which is not taken as “no codes”.`,
    );
  if (faults.length > 0)
    notes.push(
      `Left out ${counted(faults.length, 'case')} with something that is not a code: ${listed(faults, EXAMPLES)}.`,
    );
  return { cases: coded.length, notes };
}

export function importCodeColumns(
  edit: Edit,
  { columns, isComplete }: { columns: string[]; isComplete: boolean },
): void {
  edit.describe('Take codes from columns');
  const { coded } = readColumns(edit.project, columns);
  if (coded.length === 0) throw new Refusal('No case has a code there. Choose another column.');
  for (const given of coded) takeCodes(edit, given.id, given, isComplete);
}

/** A line goes to the case with its id. One whose text is not that case's may be about someone else. */
function matchTexts(project: Project, texts: readonly CodedText[]) {
  const contents = new Map<string, string>();
  const differing: string[] = [];
  const matched = texts.flatMap((given) => {
    const name = String(given.id).trim();
    const record = project.cases.by('name', name).at(0);
    const known = contents.get(name) || (record && textOf(project, record));
    if (
      known &&
      given.text &&
      known !== given.text &&
      foldPhrase(known) !== foldPhrase(given.text)
    ) {
      differing.push(quoted(name));
      return [];
    }
    contents.set(name, known || given.text);
    return { ...given, name, id: record?.id };
  });
  return { matched, differing };
}

export function previewCodedTexts(project: Project, { texts }: { texts: readonly CodedText[] }) {
  const { matched, differing } = matchTexts(project, texts);
  const added = new Set(matched.flatMap(({ id, name }) => (id ? [] : name))).size;
  const notes = accountOf(project, matched);
  if (added > 0) notes.push(`${counted(added, 'case is', 'cases are')} new to the project.`);
  if (differing.length > 0)
    notes.push(
      `Left out ${counted(differing.length, 'case')} whose id belongs to another text: ${listed(differing, EXAMPLES)}.`,
    );
  return { cases: matched.length, notes };
}

export function importCodedTexts(edit: Edit, { texts }: { texts: readonly CodedText[] }): void {
  edit.describe('Import coded cases');
  const { project } = edit;
  const { matched } = matchTexts(project, texts);
  if (project.cases.size === 0)
    edit.update('about', ABOUT, { language: guessLanguage(texts.map(({ text }) => text)) });
  let position = nextPosition(project.cases.values());
  for (const { name, text: content, ...given } of matched) {
    const record =
      project.cases.by('name', name).at(0) ??
      putCase(edit, { name, position: position++, content });
    const own = textOf(project, record);
    if (content && !own) replaceText(edit, record, content);
    // The two texts may differ in spacing.
    const follow = own && own !== content ? followWords(content, own) : (span: Span) => span;
    const spans = given.spans.flatMap((span) => {
      const words = follow(span);
      return words ? { ...words, code: span.code } : [];
    });
    takeCodes(edit, record.id, { codes: given.codes, spans }, true);
  }
}
