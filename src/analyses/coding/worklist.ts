/** Which cases a coder reads next. */
import { deriveSeed } from '../../math/random.ts';
import { textOf } from '../../project/case-values.ts';
import { codeTitles, finishedCodes, isCoded, rankingOf } from '../../project/codes.ts';
import { orderedCases } from '../../project/order.ts';
import { derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { CODING } from '../../project/records/codes.ts';
import { codingBasis } from './lessons.ts';
import {
  casesWithWords,
  openSuggestions,
  suggestionFor,
  waitingForCodes,
} from './whole-project.ts';

/** After so many unsure cases comes one of the others, drawn at random: a sure answer can be wrong too. */
const UNSURE_IN_A_ROW = 4;
const FEWEST_DRAWN = 3;

export type CodeList = 'unsure' | 'sure' | 'finished';

/** It is fixed by the suggestions alone, so finishing a case never reorders the rest. */
const readingOrder = derived(['cases', 'codeSuggestions'], (project) => {
  const suggested = orderedCases(project).flatMap((record) => {
    const stored = suggestionFor(project, record);
    return stored ? { record, doubt: stored.doubt } : [];
  });
  const unsure = suggested.filter(({ doubt }) => doubt > 0).sort((a, b) => b.doubt - a.doubt);
  const sure = suggested.filter(({ doubt }) => doubt === 0).map(({ record }) => record);
  const drawn = sure
    .map((record) => ({ record, lot: deriveSeed(0, record.id) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, Math.max(FEWEST_DRAWN, Math.floor(unsure.length / UNSURE_IN_A_ROW)))
    .map(({ record }) => record);
  const mixed: Case[] = [];
  let next = 0;
  unsure.forEach(({ record }, at) => {
    mixed.push(record);
    if ((at + 1) % UNSURE_IN_A_ROW === 0 && next < drawn.length) mixed.push(drawn[next++]);
  });
  const isDrawn = new Set(drawn);
  return {
    unsure: mixed.concat(drawn.slice(next)),
    sure: sure.filter((record) => !isDrawn.has(record)),
    isDrawn,
  };
});

const codeLists = derived(
  ['cases', 'codeSuggestions', 'codings'],
  (project): Record<CodeList, Case[]> => {
    const { unsure, sure } = readingOrder(project);
    const isOpen = ({ id }: Case) => !isCoded(project, id);
    return {
      unsure: unsure.filter(isOpen),
      sure: sure.filter(isOpen),
      finished: orderedCases(project).filter(({ id }) => isCoded(project, id)),
    };
  },
);

function rowOf(project: Project, record: Case) {
  const { id, name } = record;
  const codes =
    finishedCodes(project, id) ?? openSuggestions(project, record).map(({ code }) => code);
  return { id, name, codes, isDrawn: readingOrder(project).isDrawn.has(record) };
}

export type CodeListRow = ReturnType<typeof rowOf>;

/** The rows in view, and the open case: the one asked for, or else the first. */
export function codeListPage(
  project: Project,
  request: { list: CodeList; case?: string; start: number; end: number },
) {
  const cases = codeLists(project)[request.list];
  const index = Math.max(
    0,
    cases.findIndex(({ id }) => id === request.case),
  );
  const idAt = (at: number): string | undefined => cases[at]?.id;
  const record = cases.at(index);
  return {
    request,
    total: cases.length,
    rows: cases.slice(request.start, request.end).map((one) => rowOf(project, one)),
    open: record && {
      ...rowOf(project, record),
      text: record.text,
      content: textOf(project, record),
      index,
      previous: idAt(index - 1),
      next: idAt(index + 1),
    },
  };
}

/** Confirmed codes that the given ones do not include, in order. */
export function codesOutside(
  project: Project,
  known: { has: (code: string) => boolean },
): string[] {
  const outside = new Set<string>();
  for (const { confirmed } of project.codings.values())
    for (const { code } of confirmed) if (!known.has(code)) outside.add(code);
  return [...outside].sort();
}

export function codingOverview(project: Project) {
  const { unsure, sure, finished } = codeLists(project);
  const { fresh, outOfDate } = waitingForCodes(project);
  const withWords = casesWithWords(project).filter(({ id }) => !isCoded(project, id)).length;
  const dictionary = project.dictionaries.get(CODING);
  const check = project.codingChecks.get(CODING);
  return {
    dictionary: dictionary && {
      name: dictionary.name,
      codes: codeTitles(project).size,
      terms: dictionary.terms.length,
    },
    cases: project.cases.size,
    begun: project.codings.size - finished.length,
    reopened: project.codings.count('status', 'reopened'),
    noText: project.cases.size - finished.length - withWords,
    sizes: { unsure: unsure.length, sure: sure.length, finished: finished.length },
    waiting: { fresh: fresh.length, outOfDate: outOfDate.length },
    ranking: rankingOf(project),
    check: check && { ...check, isOutOfDate: check.basis !== codingBasis(project) },
  };
}

export type CodingOverview = ReturnType<typeof codingOverview>;
