/** A long list of cases, the open one to read, and the answers that a person can give it. */
import type { RowData } from '@tanstack/react-table';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useEffect, useRef, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { wholeNumber } from '../wording.ts';
import { IconButton } from './button.tsx';
import { DataTable } from './data-table.tsx';
import { isTyping } from './keys.ts';
import { Row, Spacer } from './layout.tsx';
import { Hint } from './text.tsx';
import styles from './worklist.module.css';

interface Choice {
  value: string;
  label: string;
  /** Shown at its end, such as a probability. */
  note?: string;
}

interface OpenItem {
  key: string;
  title: string;
  /** Its position in the whole list, and the keys of its neighbours. */
  index: number;
  previous?: string;
  next?: string;
  actions?: ReactNode;
  /** What there is to read. */
  content: ReactNode;
  /** Shown above the choices, and below them. */
  heading: ReactNode;
  details?: ReactNode;
  choices: Choice[];
  /** The choice that Enter gives, and the one that has been given. */
  proposed?: string;
  chosen?: string;
}

type TableProps<Item extends RowData> = ComponentProps<typeof DataTable<Item>>;

interface WorklistProps<Item extends RowData> extends Pick<
  TableProps<Item>,
  'label' | 'columns' | 'rows' | 'keyOf'
> {
  /** Only the rows in view are given, so the list may be of any length. */
  paged: NonNullable<TableProps<Item>['paged']>;
  open: OpenItem;
  onOpen: (key: string) => void;
  onChoose: (value: string) => void;
}

const DIGITS = 9;

function Choices({ open, onChoose }: { open: OpenItem; onChoose: (value: string) => void }) {
  return (
    <div role="group" aria-label="Answers" className={styles.choices} translate="no">
      {open.choices.map(({ value, label, note }, position) => (
        <button
          key={value}
          type="button"
          aria-pressed={open.chosen === undefined ? undefined : value === open.chosen}
          aria-keyshortcuts={position < DIGITS ? String(position + 1) : undefined}
          data-proposed={value === open.proposed || undefined}
          // The second click of a double click would answer the next case unread.
          onClick={({ detail }) => detail < 2 && onChoose(value)}
        >
          {position < DIGITS && <kbd aria-hidden>{position + 1}</kbd>}
          <span>{label}</span>
          {note && <small>{note}</small>}
        </button>
      ))}
    </div>
  );
}

/** Keys work while the focus is inside it: a digit answers, Enter confirms, N and P move. */
export function Worklist<Item extends RowData>({
  open,
  onOpen,
  onChoose,
  ...table
}: WorklistProps<Item>) {
  const pane = useRef<HTMLDivElement>(null);
  const focusPane = () => pane.current?.focus({ preventScroll: true });
  useEffect(() => {
    // The keys work at once, unless the user is finding their way by keyboard or is in a dialog.
    if (!document.activeElement?.matches(':focus-visible, [role=dialog] *'))
      pane.current?.focus({ preventScroll: true });
  }, []);
  const move = (key?: string) => key !== undefined && onOpen(key);
  function choose(value: string): void {
    focusPane();
    onChoose(value);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || isTyping(event.nativeEvent)) return;
    if (/^[np]$/i.test(key)) move(key.toLowerCase() === 'n' ? open.next : open.previous);
    const confirmed = key === 'Enter' && target === pane.current ? open.proposed : undefined;
    const value = /^[1-9]$/.test(key) ? open.choices.at(Number(key) - 1)?.value : confirmed;
    if (value !== undefined && !repeat) choose(value);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- shortcuts for the controls inside
    <div className={styles.worklist} onKeyDown={onKeyDown}>
      <div className={styles.list}>
        <DataTable
          {...table}
          current={open.key}
          reveal={open.index}
          onOpen={(row) => {
            focusPane();
            onOpen(table.keyOf(row));
          }}
        />
      </div>
      <div className={styles.reading}>
        <Row>
          <h2 aria-live="polite" translate="no">
            {open.title}
          </h2>
          <Hint>
            {wholeNumber(open.index + 1)} of {wholeNumber(table.paged.total)}
          </Hint>
          <Spacer />
          {open.actions}
          <IconButton
            small
            icon={ChevronUp}
            label="Previous (P)"
            disabled={!open.previous}
            onClick={() => move(open.previous)}
          />
          <IconButton
            small
            icon={ChevronDown}
            label="Next (N)"
            disabled={!open.next}
            onClick={() => move(open.next)}
          />
        </Row>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
        <div ref={pane} role="region" aria-label="Open case" tabIndex={0} className={styles.pane}>
          <div key={open.key} ref={toTop}>
            {open.content}
          </div>
        </div>
      </div>
      <div className={styles.side}>
        {open.heading}
        <Choices open={open} onChoose={choose} />
        {open.details}
      </div>
    </div>
  );
}

function toTop(content: HTMLElement | null): void {
  content?.parentElement?.scrollTo({ top: 0 });
}
