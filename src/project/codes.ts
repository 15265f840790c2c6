/** The dictionary, and the codes that people have confirmed. */
import { derived, type Project } from './project.ts';
import { CODING, type CodingSettings } from './records/codes.ts';

/** Each of the dictionary's codes with its title. */
export const codeTitles = derived(['dictionaries'], (project) => {
  const { codes = [], terms = [] } = project.dictionaries.get(CODING) ?? {};
  const titles = new Map<string, string>();
  codes.forEach((code, at) => titles.has(code) || titles.set(code, terms[at]));
  return titles;
});

export function hasCodes({ dictionaries, codings }: Project): boolean {
  return dictionaries.size > 0 || codings.size > 0;
}

export function rankingOf(project: Project): CodingSettings['ranking'] {
  return project.codingSettings.get(CODING)?.ranking ?? 'logistic';
}

export function isCoded(project: Project, caseId: string): boolean {
  return project.codings.get(caseId)?.status === 'finished';
}

/** In alphabetical order. Null until the case's coding is finished: not yet coded is not "no codes". */
export function finishedCodes(project: Project, caseId: string): string[] | null {
  const coding = project.codings.get(caseId);
  return coding?.status === 'finished' ? coding.confirmed.map(({ code }) => code).sort() : null;
}
