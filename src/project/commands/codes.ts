/** The dictionary, and people's decisions on codes. */
import { Refusal } from '../../refusal.ts';
import type { Follower } from '../../text/follow-span.ts';
import { parseCode } from '../../text/icd-codes.ts';
import { foldPhrase, type Span } from '../../text/tokens.ts';
import { quoted } from '../../wording.ts';
import { textOf } from '../case-values.ts';
import type { Edit } from '../edit.ts';
import type { Case } from '../records/cases.ts';
import { CODING, type Coding, type CodingSettings, type ConfirmedCode } from '../records/codes.ts';
import { caseShowing, wordsAt } from './tags.ts';

/** Confirmed codes are kept apart from it, so replacing it loses none. */
export function importDictionary(
  edit: Edit,
  { name, codes, terms }: { name: string; codes: string[]; terms: string[] },
): void {
  edit.describe('Import a dictionary');
  if (codes.length === 0)
    throw new Refusal('The dictionary is empty. Give a file of codes, each with its term.');
  edit.put('dictionaries', { id: CODING, name, stamp: edit.world.newId(), codes, terms });
}

export function removeDictionary(edit: Edit): void {
  edit.describe('Remove the dictionary');
  edit.remove('dictionaries', CODING);
}

export function chooseCodeRanking(edit: Edit, { ranking }: Pick<CodingSettings, 'ranking'>): void {
  edit.describe('Choose how codes are ranked');
  edit.put('codingSettings', { id: CODING, ranking });
}

export function codingOf({ project }: Edit, caseId: string): Coding {
  const { id } = project.cases.require(caseId);
  return project.codings.get(id) ?? { id, case: id, confirmed: [], rejected: [], status: 'begun' };
}

/** A case on which nothing has been decided has no record. */
export function putCoding(edit: Edit, coding: Coding): void {
  const { id, confirmed, rejected, status } = coding;
  if (JSON.stringify(coding) === JSON.stringify(edit.project.codings.get(id))) return;
  if (status !== 'finished' && confirmed.length + rejected.length === 0) edit.remove('codings', id);
  else edit.put('codings', coding);
}

function without(coding: Coding, code: string): Coding {
  return {
    ...coding,
    confirmed: coding.confirmed.filter((other) => other.code !== code),
    rejected: coding.rejected.filter((other) => other !== code),
  };
}

export interface Confirmation extends Pick<ConfirmedCode, 'origin' | 'sawSuggestions'> {
  case: string;
  /** The version of the text that the spans lie in. */
  text: string | null;
  codes: { code: string; spans: Span[] }[];
  /** For accepting several at once, from a screen that may not yet show the latest rejection. */
  sparesRejected?: boolean;
  /** Also marks the coding finished. */
  finishes?: boolean;
}

/** A code that is confirmed already stays as it is. */
export function confirmCodes(edit: Edit, confirmation: Confirmation): void {
  const { codes, origin, sawSuggestions, sparesRejected, finishes } = confirmation;
  edit.describe(finishes ? 'Finish coding a case' : 'Confirm a code');
  const record = caseShowing(edit, confirmation);
  let coding = codingOf(edit, record.id);
  for (const { code: written, spans } of codes) {
    const code = parseCode(written);
    if (!code) throw new Refusal(`${quoted(written)} is not an ICD-10 code. Write it like F32.1.`);
    if (coding.confirmed.some((other) => other.code === code)) continue;
    if (sparesRejected && coding.rejected.includes(code)) continue;
    const words = spans.map((span) => wordsAt(edit, record, span));
    coding = without(coding, code);
    coding.confirmed.push({
      code,
      spans: words.map(({ start, end }) => ({ start, end })),
      rater: edit.rater,
      origin,
      sawSuggestions,
    });
  }
  putCoding(edit, finishes ? { ...coding, status: 'finished' } : coding);
}

interface CodeOfCase {
  case: string;
  code: string;
}

export function rejectCode(edit: Edit, { case: id, code }: CodeOfCase): void {
  edit.describe('Reject a code');
  const coding = without(codingOf(edit, id), code);
  putCoding(edit, { ...coding, rejected: [...coding.rejected, code].sort() });
}

/** The code is then neither confirmed nor rejected. */
export function withdrawCode(edit: Edit, { case: id, code }: CodeOfCase): void {
  edit.describe('Take back a decision on a code');
  putCoding(edit, without(codingOf(edit, id), code));
}

export function markCoding(edit: Edit, args: { case: string; isFinished: boolean }): void {
  edit.describe(args.isFinished ? 'Finish coding a case' : 'Reopen a case’s coding');
  putCoding(edit, { ...codingOf(edit, args.case), status: args.isFinished ? 'finished' : 'begun' });
}

/**
 * Every code stays with a corrected text, and its words follow where they can. New wording may call
 * for other codes, so a finished coding is reopened.
 */
export function followCodes(edit: Edit, old: Case, content: string, follow: Follower): void {
  const coding = edit.project.codings.get(old.id);
  if (!coding) return;
  const isReworded =
    old.text !== null && foldPhrase(textOf(edit.project, old)) !== foldPhrase(content);
  edit.put('codings', {
    ...coding,
    confirmed: coding.confirmed.map((confirmed) => ({
      ...confirmed,
      spans: confirmed.spans.flatMap((span) => follow(span) ?? []),
    })),
    status: isReworded && coding.status === 'finished' ? 'reopened' : coding.status,
  });
}
