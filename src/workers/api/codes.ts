import { casesToCheck, checkCoding, saveCodingCheck } from '../../analyses/coding/accuracy.ts';
import {
  candidatesToShow,
  codesOfCase,
  type TitledCandidate,
} from '../../analyses/coding/case-codes.ts';
import { offerDictionary } from '../../analyses/coding/dictionary-sheets.ts';
import type { Ranking } from '../../analyses/coding/engine/candidate.ts';
import { Coder } from '../../analyses/coding/engine/coder.ts';
import { codedJsonl, codesTable } from '../../analyses/coding/export-codes.ts';
import {
  codeColumns,
  importCodeColumns,
  importCodedTexts,
  previewCodeColumns,
  previewCodedTexts,
} from '../../analyses/coding/import-codes.ts';
import { CodeLessonBook, type CodeLessons } from '../../analyses/coding/lessons.ts';
import {
  codeTexts,
  codingJob,
  saveCodeSuggestions,
  textsToCode,
  type CaseToCode,
} from '../../analyses/coding/whole-project.ts';
import { codeListPage, codesOutside, codingOverview } from '../../analyses/coding/worklist.ts';
import { readCodedJsonl } from '../../formats/coded-jsonl.ts';
import type { DictionaryOptions } from '../../formats/dictionary/read-dictionary.ts';
import type { InputFile } from '../../formats/input-file.ts';
import { checkFileSizes } from '../../formats/limits.ts';
import { hasCodes, rankingOf } from '../../project/codes.ts';
import {
  chooseCodeRanking,
  confirmCodes,
  importDictionary,
  markCoding,
  rejectCode,
  removeDictionary,
  withdrawCode,
} from '../../project/commands/codes.ts';
import type { Project } from '../../project/project.ts';
import { openEditor } from '../open-project.ts';

const CODES_FOUND = 20;

/** In the project's worker: what the page's coder has been taught. */
const books = new WeakMap<Project, CodeLessonBook>();
/** In any other worker: its coder. */
let coder: Coder | undefined;

async function opened(file: File): Promise<InputFile> {
  checkFileSizes([file]);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export const commands = {
  chooseCodeRanking,
  confirmCodes,
  importCodeColumns,
  importCodedTexts,
  importDictionary,
  markCoding,
  rejectCode,
  removeDictionary,
  saveCodeSuggestions,
  saveCodingCheck,
  withdrawCode,
};

export const queries = {
  casesToCheck,
  codeColumns,
  codedJsonl,
  codeListPage,
  codeRanking: (project: Project) => (hasCodes(project) ? rankingOf(project) : null),
  codesOfCase,
  codesOutside: (project: Project, { codes }: { codes: string[] }) =>
    codesOutside(project, new Set(codes)),
  codesTable,
  codingJob,
  codingOverview,
  hasCodes,
  previewCodeColumns,
  previewCodedTexts,
  textsToCode,
};

export const jobs = {
  checkCoding,
  readDictionary: async (file: File, options: DictionaryOptions) =>
    offerDictionary(await opened(file), options),
  readCodedTexts: async (file: File) => readCodedJsonl(await opened(file)),
  takeCodeLessons(afresh: boolean): CodeLessons {
    const { project } = openEditor();
    if (afresh || !books.has(project)) books.set(project, new CodeLessonBook());
    return books.get(project)!.take(project);
  },
  teachCoder({ start, cases }: CodeLessons): void {
    if (start) coder = new Coder(start.language, start.dictionary);
    for (const [id, coded] of cases) {
      if (coded) coder!.learn(id, coded);
      else coder!.forget(id);
    }
  },
  dismissCoder(): void {
    coder = undefined;
  },
  suggestCodes: (text: string, ranking: Ranking): TitledCandidate[] =>
    candidatesToShow(coder!, text, ranking).map(({ code, term, decided, negated, spans }) => {
      return { code, title: coder!.titleOf(code) ?? term, decided, negated, spans };
    }),
  searchCodes: (query: string) => coder!.search(query, CODES_FOUND),
  codeTexts: (texts: CaseToCode[], ranking: Ranking, onCoded: (cases: number) => void) =>
    codeTexts(coder!, texts, ranking, onCoded),
};
