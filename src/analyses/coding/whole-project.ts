/** Suggestions for every case whose coding is not finished. */
import { sum } from '../../math/vectors.ts';
import { textOf } from '../../project/case-values.ts';
import { isCoded, rankingOf } from '../../project/codes.ts';
import type { Edit } from '../../project/edit.ts';
import { orderedCases } from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import type { CodeSuggestion } from '../../project/records/codes.ts';
import { candidatesToShow } from './case-codes.ts';
import type { Candidate, Ranking } from './engine/candidate.ts';
import type { Coder } from './engine/coder.ts';
import { CodeLessonBook, codingBasis, hasWords } from './lessons.ts';

/** A code that would be given is in doubt below the first score, and any other above the second. */
const SURE = 0.9;
const POSSIBLE = 0.2;
/** The paper's scores have another scale. There, a code left out is in doubt this close to one given. */
const CLOSE = 0.1;
/** The doubt of a case for which no code would be given. */
const NOTHING_GIVEN = 0.5;

const REPORTED_TOGETHER = 25;

export interface CaseToCode {
  case: string;
  text: string;
  content: string;
}

export type Suggested = Omit<CodeSuggestion, 'id' | 'basis'>;

/** The stored suggestion, unless the text has changed since. */
export function suggestionFor(project: Project, { id, text }: Case): CodeSuggestion | undefined {
  const stored = project.codeSuggestions.get(id);
  return stored?.text === text ? stored : undefined;
}

/** The suggested codes on which nobody has decided. */
export function openSuggestions(project: Project, record: Case): { code: string; score: number }[] {
  const { codes = [], scores = [] } = suggestionFor(project, record) ?? {};
  const { confirmed = [], rejected = [], status } = project.codings.get(record.id) ?? {};
  if (status === 'finished') return [];
  return codes
    .map((code, at) => ({ code, score: scores[at] }))
    .filter(({ code }) => !rejected.includes(code) && !confirmed.some((one) => one.code === code));
}

export const casesWithWords = derived(['cases'], (project) =>
  orderedCases(project).filter((record) => hasWords(project, record)),
);

/** The unfinished cases with no suggestions, then those whose suggestions are out of date. */
export function waitingForCodes(project: Project): { fresh: string[]; outOfDate: string[] } {
  const basis = codingBasis(project);
  const [fresh, outOfDate]: string[][] = [[], []];
  for (const record of casesWithWords(project)) {
    if (isCoded(project, record.id)) continue;
    const stored = suggestionFor(project, record);
    if (stored?.basis !== basis) (stored ? outOfDate : fresh).push(record.id);
  }
  return { fresh, outOfDate };
}

/** All that coding the project needs, as of one moment. */
export function codingJob(project: Project) {
  const { fresh, outOfDate } = waitingForCodes(project);
  return {
    cases: [...fresh, ...outOfDate],
    lessons: new CodeLessonBook().take(project),
    ranking: rankingOf(project),
    basis: codingBasis(project),
  };
}

/** Cases that have been deleted meanwhile are passed over. */
export function textsToCode(project: Project, { cases }: { cases: string[] }): CaseToCode[] {
  return cases.flatMap((id) => {
    const record = project.cases.get(id);
    return record?.text ? { case: id, text: record.text, content: textOf(project, record) } : [];
  });
}

export function doubtOf(candidates: readonly Candidate[], ranking: Ranking): number {
  const given = candidates.filter(({ decided }) => decided).map(({ score }) => score);
  const others = candidates.flatMap((one) => (one.decided || one.negated ? [] : one.score));
  const doubts =
    ranking === 'logistic'
      ? [
          ...given.flatMap((score) => (score < SURE ? 1 - score : [])),
          ...others.filter((score) => score > POSSIBLE),
        ]
      : others.filter((score) => score > Math.min(...given) - CLOSE);
  return sum(doubts) + (given.length > 0 ? 0 : NOTHING_GIVEN);
}

/** `onCoded` is told each time that so many more cases are done. */
export function codeTexts(
  coder: Coder,
  texts: CaseToCode[],
  ranking: Ranking,
  onCoded?: (cases: number) => void,
): Suggested[] {
  return texts.map(({ content, ...version }, at) => {
    if ((at + 1) % REPORTED_TOGETHER === 0) onCoded?.(REPORTED_TOGETHER);
    const candidates = candidatesToShow(coder, content, ranking);
    const given = candidates.filter(({ decided }) => decided);
    return {
      ...version,
      codes: given.map(({ code }) => code),
      scores: given.map(({ score }) => Math.round(score * 1000) / 1000),
      doubt: doubtOf(candidates, ranking),
    };
  });
}

export function saveCodeSuggestions(
  edit: Edit,
  { basis, results }: { basis: string; results: Suggested[] },
): void {
  edit.describe('Suggest codes', { undoable: false });
  for (const result of results) {
    if (edit.project.cases.get(result.case)?.text === result.text)
      edit.put('codeSuggestions', { id: result.case, basis, ...result });
  }
}
