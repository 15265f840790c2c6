/** What a project teaches the coder: its dictionary, and people's decisions on its cases. */
import { deriveSeed, seededRandom, shuffle } from '../../math/random.ts';
import type { Dictionary } from '../../formats/dictionary/dictionary.ts';
import { textOf } from '../../project/case-values.ts';
import { rankingOf } from '../../project/codes.ts';
import { orderedCases } from '../../project/order.ts';
import { aboutOf, derived, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { CODING, type Coding } from '../../project/records/codes.ts';
import type { Language } from '../../text/languages.ts';
import type { CodedCase } from './engine/coded-case.ts';

/** The coder learns from no more than this, whatever the project's size. */
const MOST_CHARACTERS = 3_000_000;
const MOST_CASES = 20_000;

export interface CodeLessons {
  /** Given when the coder is to start afresh. */
  start?: { language: Language; dictionary: Dictionary };
  /** By case id. Null for a case to forget. */
  cases: [string, CodedCase | null][];
}

export function hasWords(project: Project, record: Case): boolean {
  return /\S/.test(textOf(project, record));
}

export function codedCaseOf(project: Project, coding: Coding): CodedCase {
  const { confirmed, rejected, status } = coding;
  return {
    text: textOf(project, project.cases.require(coding.case)),
    codes: confirmed.map(({ code }) => code),
    spans: confirmed.flatMap(({ code, spans }) => spans.map((span) => ({ ...span, code }))),
    rejected,
    complete: status === 'finished',
  };
}

const shuffledCases = derived(['cases'], (project) =>
  shuffle([...orderedCases(project)], seededRandom(1)),
);

/** As many of the wanted codings as the coder takes, drawn at random. Those that `leads` are drawn first. */
export function sampledCodings(
  project: Project,
  isWanted: (coding: Coding) => boolean,
  leads: (coding: Coding) => boolean = () => false,
): Coding[] {
  const [first, rest]: Coding[][] = [[], []];
  for (const record of shuffledCases(project)) {
    const coding = project.codings.get(record.id);
    if (coding && isWanted(coding) && hasWords(project, record))
      (leads(coding) ? first : rest).push(coding);
  }
  let characters = 0;
  const drawn = [...first, ...rest].slice(0, MOST_CASES).filter((coding) => {
    const fits = characters < MOST_CHARACTERS;
    characters += textOf(project, project.cases.require(coding.case)).length;
    return fits;
  });
  // In the cases' order, so that the page learns just what the command does from their export.
  const positionOf = (coding: Coding) => project.cases.require(coding.case).position;
  return drawn.sort((a, b) => positionOf(a) - positionOf(b));
}

const wasDecidedHere = ({ confirmed, rejected }: Coding) =>
  rejected.length > 0 || confirmed.some(({ origin }) => origin !== 'imported');

const taughtCodings = derived(['cases', 'codings'], (project) =>
  sampledCodings(project, () => true, wasDecidedHere),
);

export function coderStart(project: Project): NonNullable<CodeLessons['start']> {
  const { codes = [], terms = [] } = project.dictionaries.get(CODING) ?? {};
  return { language: aboutOf(project).language, dictionary: { codes, terms } };
}

/** Changes when the coder must index its dictionary again. */
export function startStamp(project: Project): string {
  return `${aboutOf(project).language} ${project.dictionaries.get(CODING)?.stamp}`;
}

/** Hands out just what one coder has not yet been taught. */
export class CodeLessonBook {
  #stamp: string | undefined;
  #taught = new Map<string, Coding>();

  take(project: Project): CodeLessons {
    const isFresh = this.#stamp !== startStamp(project);
    const before = isFresh ? new Map<string, Coding>() : this.#taught;
    const now = new Map(taughtCodings(project).map((coding) => [coding.id, coding]));
    [this.#stamp, this.#taught] = [startStamp(project), now];
    const cases: CodeLessons['cases'] = [];
    for (const id of before.keys()) if (!now.has(id)) cases.push([id, null]);
    for (const [id, coding] of now)
      if (before.get(id) !== coding) cases.push([id, codedCaseOf(project, coding)]);
    return { start: isFresh ? coderStart(project) : undefined, cases };
  }
}

const digests = new WeakMap<Coding, number>();

/** A digest of all that suggestions rest on. They are out of date once the project gives another. */
export const codingBasis = derived(
  ['about', 'dictionaries', 'codingSettings', 'codings'],
  (project) => {
    let decisions = 0;
    for (const coding of project.codings.values()) {
      if (!digests.has(coding)) {
        const { text } = project.cases.require(coding.case);
        const codes = coding.confirmed.map(({ code }) => code);
        digests.set(
          coding,
          deriveSeed(0, `${text} ${coding.status}`, ...codes, '', ...coding.rejected),
        );
      }
      decisions = (decisions + digests.get(coding)!) | 0;
    }
    return deriveSeed(decisions, startStamp(project), rankingOf(project)).toString(36);
  },
);
