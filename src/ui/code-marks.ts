/** The words behind a case's codes, as marks in its text. */
import type { CodeRow } from '../analyses/coding/case-codes.ts';
import type { Mark } from './tagged-text.tsx';

interface Coding {
  rows: readonly CodeRow[];
  current: CodeRow | undefined;
}

const markId = (code: string, part: number) => `code ${code} ${part}`;

export const codeOfMark = (id: string) => id.split(' ')[1];
export const activeCodeMark = ({ current }: Coding) => current && markId(current.code, 0);

/** The confirmed codes, the likely and the negated ones, and the current one. All candidates at once would bury the text. */
export function codeMarks({ rows, current }: Coding): Mark[] {
  return rows.flatMap((row) => {
    const { code, decision, candidate, spans } = row;
    const isConfirmed = decision === 'confirmed';
    if (
      !isConfirmed &&
      row !== current &&
      (decision || !(candidate?.decided || candidate?.negated))
    )
      return [];
    return spans.map(({ start, end }, part): Mark => ({
      id: markId(code, part),
      start,
      end,
      kind: isConfirmed ? 'tag' : 'suggestion',
      name: code,
      colour: isConfirmed ? 0 : 2,
      negated: !isConfirmed && candidate?.negated,
    }));
  });
}
