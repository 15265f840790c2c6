/** A case's ranked codes, each with its supporting words, and the search for any other. */
import { Check, X } from 'lucide-react';
import type { Ref } from 'react';
import { supportingWords, type CaseCodes, type CodeRow } from '../analyses/coding/case-codes.ts';
import { counted } from '../wording.ts';
import { Button, IconButton } from './button.tsx';
import styles from './code-panel.module.css';
import { CodeSearch, type Found } from './code-search.tsx';
import { Row, Spacer } from './layout.tsx';
import { Badge, Hint } from './text.tsx';

interface CodePanelProps extends Pick<CaseCodes, 'status' | 'hasWords'> {
  rows: CodeRow[];
  current: CodeRow | undefined;
  content: string;
  isSuggesting: boolean;
  isLooking: boolean;
  searchBox: Ref<HTMLInputElement>;
  searchCodes: (query: string) => Promise<Found[]>;
  open: (code: string) => void;
  decide: (row: CodeRow, decision: CodeRow['decision']) => void;
  add: (code: string) => void;
  mark: (isFinished: boolean) => void;
  /** Hands the keys back to the text. */
  onLeave: () => void;
  /** Without it, the panel leaves finishing to its surroundings. */
  onFinish?: () => void;
}

const reveal = (row: HTMLElement | null) => row?.scrollIntoView({ block: 'nearest' });

/** In words: a score orders the codes, but nothing has shown it to be a chance for these texts. */
function standingOf({ decided, negated }: NonNullable<CodeRow['candidate']>): string {
  if (decided) return negated ? 'Likely, though negated' : 'Likely';
  return negated ? 'Negated' : 'Possible';
}

function Code({ row, panel }: { row: CodeRow; panel: CodePanelProps }) {
  const { code, title, decision, candidate } = row;
  const isCurrent = row === panel.current;
  const click = (run: () => void) => (event: { detail: number }) => {
    if (event.detail > 0) panel.onLeave();
    run();
  };
  const answer = (given: NonNullable<CodeRow['decision']>, verb: string, icon: typeof X) => (
    <IconButton
      small
      icon={icon}
      label={`${verb} ${code}`}
      aria-pressed={decision === given}
      onClick={click(() => panel.decide(row, decision === given ? null : given))}
    />
  );
  return (
    <li
      ref={isCurrent ? reveal : undefined}
      aria-current={isCurrent}
      data-decision={decision}
      className={styles.code}
    >
      <button type="button" title={title} onClick={click(() => panel.open(code))}>
        <span>
          <b>{code}</b> {title}
        </span>
        <small>
          {!decision && candidate && (
            <em data-likely={candidate.decided}>{standingOf(candidate)}</em>
          )}
          {decision && <em>{decision === 'confirmed' ? 'Confirmed' : 'Rejected'}</em>}{' '}
          {supportingWords(panel.content, row)}
        </small>
      </button>
      {answer('confirmed', 'Accept', Check)}
      {answer('rejected', 'Reject', X)}
    </li>
  );
}

function whyNone({ hasWords, isSuggesting, isLooking, rows }: CodePanelProps): string | null {
  if (!hasWords) return 'This case has no text, so nothing can be suggested. Find its codes above.';
  if (isLooking) return 'Looking for codes…';
  if (!isSuggesting) return 'Suggestions are off.';
  return rows.some(({ candidate }) => candidate) ? null : 'Nothing in this text suggests a code.';
}

function Standing({ rows, status, mark, onFinish }: CodePanelProps) {
  const confirmed = rows.filter(({ decision }) => decision === 'confirmed').length;
  const isFinished = status === 'finished';
  return (
    <Row>
      <span role="status" aria-label="Coding" className={styles.standing}>
        {isFinished ? (
          <Badge tone="accent">Finished: {counted(confirmed, 'code')}</Badge>
        ) : (
          `${confirmed} confirmed`
        )}
        {status === 'reopened' && <Badge tone="caution">Text changed: check again</Badge>}
      </span>
      <Spacer />
      {isFinished && (
        <Button small onClick={() => mark(false)}>
          Reopen
        </Button>
      )}
      {!isFinished && onFinish && (
        <Button small aria-keyshortcuts="Shift+D" onClick={onFinish}>
          Finish coding<kbd aria-hidden>Shift+D</kbd>
        </Button>
      )}
    </Row>
  );
}

export function CodePanel(panel: CodePanelProps) {
  const { rows, searchBox, searchCodes, add, onLeave } = panel;
  const note = whyNone(panel);
  return (
    <section aria-label="Codes" className={styles.panel} translate="no">
      <CodeSearch ref={searchBox} search={searchCodes} onPick={add} onLeave={onLeave}>
        <div className={styles.list}>
          <ol aria-label="Ranked codes">
            {rows.map((row) => (
              <Code key={row.code} row={row} panel={panel} />
            ))}
          </ol>
          {note && <Hint>{note}</Hint>}
        </div>
      </CodeSearch>
      <Standing {...panel} />
    </section>
  );
}
