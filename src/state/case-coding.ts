/** Coding one case: its suggestions, the code that the keys act on, and each decision. */
import { useRef, useState } from 'react';
import { codeRows, wholeMention, type CodeRow } from '../analyses/coding/case-codes.ts';
import type { Span } from '../text/tokens.ts';
import { announce } from './notices.ts';
import { act, ask, inProject, useQuery, useStatus } from './project.ts';
import { pupil } from './pupil.ts';
import { useLatest } from './use-latest.ts';

const taughtCoder = pupil(async (thread, afresh) =>
  thread.call('teachCoder', await inProject('takeCodeLessons', afresh)),
);

/** Indexes the dictionary and learns from the coded cases ahead of the first question. */
export function warmCoder(): void {
  ask('codeRanking')
    .then(
      async (ranking) =>
        ranking && (await taughtCoder()).call('suggestCodes', 'Getting ready', ranking),
    )
    // Nobody has asked for anything yet. The first question meets the same fault, and shows it.
    .catch(() => {});
}

useStatus.subscribe(({ project }, previous) => {
  if (project && project.opening !== previous.project?.opening) warmCoder();
});

const searchCodes = async (query: string) => (await taughtCoder()).call('searchCodes', query);

/** The words selected in the text, to which a code that is searched for belongs. */
interface Selecting {
  selection: Span | undefined;
  clear: () => void;
}

/**
 * Undefined with no `id`, and until the case's decisions are known. Suggestions are asked for once, so
 * the list holds still; what a decision teaches shows in the next case.
 */
export function useCaseCoding(
  id: string | null,
  { text, content }: { text: string | null; content: string },
  isSuggesting = true,
  selecting?: Selecting,
) {
  const answer = useQuery('codesOfCase', { id: id ?? '' });
  const codes = answer?.id === id && answer.text === text ? answer : undefined;
  const question =
    codes?.hasWords && isSuggesting ? [id, text, codes.ranking, codes.coder].join(' ') : null;
  const latest = useLatest(question, 0, async () =>
    (await taughtCoder()).call('suggestCodes', content, codes!.ranking),
  );
  const [cursor, setCursor] = useState<{ case: string; code: string | null }>();
  const searchBox = useRef<HTMLInputElement>(null);
  if (!codes) return undefined;

  const candidates = latest && latest.question === question ? latest.answer : [];
  const rows = codeRows(codes, candidates);
  const hasMoved = cursor?.case === id;
  const current = rows.find(({ code, decision }) => (hasMoved ? code === cursor.code : !decision));
  const likely = rows.filter(({ decision, candidate }) => !decision && candidate?.decided);
  const shown = { case: codes.id, text, sawSuggestions: candidates.length > 0 };
  const asMentioned = ({ code, spans }: CodeRow) => ({ code, spans: wholeMention(spans) });

  function open(code: string | null): void {
    selecting?.clear();
    setCursor({ case: codes!.id, code });
  }

  function step(by: number): void {
    const from = current ? rows.indexOf(current) : Math.min(-by, 0);
    if (rows.length > 0) open(rows.at((from + by) % rows.length)!.code);
  }

  /** After the last undecided code the keys act on none, so one press too many changes nothing. */
  function decide(row: CodeRow | undefined, decision: CodeRow['decision']): void {
    if (!row) return announce('No code is chosen. Press S to choose one.');
    const { code } = row;
    if (decision === 'confirmed')
      act('confirmCodes', { ...shown, origin: 'accepted', codes: [asMentioned(row)] });
    else act(decision ? 'rejectCode' : 'withdrawCode', { case: shown.case, code });
    const next = rows.slice(rows.indexOf(row) + 1).find((other) => !other.decision);
    open(decision ? (next?.code ?? null) : code);
  }

  return {
    rows,
    current,
    /** The text scrolls only for the coder's own moves. */
    focus: hasMoved ? current?.spans.at(0) : undefined,
    likely: likely.length,
    status: codes.status,
    hasWords: codes.hasWords,
    content,
    isSuggesting,
    isLooking: question !== null && latest?.question !== question,
    searchBox,
    searchCodes,
    open,
    step,
    decide,
    add(code: string): void {
      const { start, end } = selecting?.selection ?? {};
      const suggested = rows.find((row) => row.code === code)?.spans ?? [];
      const spans = start === undefined ? wholeMention(suggested) : [{ start, end: end! }];
      act('confirmCodes', { ...shown, origin: 'typed', codes: [{ code, spans }] });
      selecting?.clear();
    },
    acceptLikely(finishes = false): void {
      act('confirmCodes', {
        ...shown,
        origin: 'accepted',
        codes: likely.map(asMentioned),
        sparesRejected: true,
        finishes,
      });
      open(rows.find((row) => !row.decision && !likely.includes(row))?.code ?? null);
    },
    mark: (isFinished: boolean) => act('markCoding', { case: shown.case, isFinished }),
  };
}

export type CaseCoding = NonNullable<ReturnType<typeof useCaseCoding>>;

/** The keys that mean the same wherever a case is coded. */
export function codeKeys(coding: CaseCoding): Record<string, (() => void) | undefined> {
  const { current, decide, step, searchBox } = coding;
  return {
    A: () => decide(current, 'confirmed'),
    X: () => decide(current, 'rejected'),
    Delete: () => decide(current, null),
    Backspace: () => decide(current, null),
    S: () => step(1),
    'Shift+S': () => step(-1),
    'Shift+A': () => coding.acceptLikely(),
    '/': () => searchBox.current?.focus(),
  };
}
