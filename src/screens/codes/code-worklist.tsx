import { Highlighter } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { CodeList, CodeListRow } from '../../analyses/coding/worklist.ts';
import { codeKeys, useCaseCoding } from '../../state/case-coding.ts';
import { go, moveTo, usePlace } from '../../state/place.ts';
import { useQuery } from '../../state/project.ts';
import { IconButton } from '../../ui/button.tsx';
import { activeCodeMark, codeMarks, codeOfMark } from '../../ui/code-marks.ts';
import { CodePanel } from '../../ui/code-panel.tsx';
import type { TableColumn } from '../../ui/data-table.tsx';
import { isTyping, keyName } from '../../ui/keys.ts';
import { TaggedText } from '../../ui/tagged-text.tsx';
import { Badge, Hint } from '../../ui/text.tsx';
import { Worklist } from '../../ui/worklist.tsx';
import { counted } from '../../wording.ts';
import styles from './codes.module.css';

function columnsOf(list: CodeList): TableColumn<CodeListRow>[] {
  return [
    { id: 'name', header: 'Case', width: 6, grows: true, cell: ({ name }) => name },
    {
      id: 'codes',
      header: list === 'finished' ? 'Confirmed' : 'Suggested',
      cell: ({ codes }) => codes.join(', ') || 'None',
    },
  ];
}

export function CodeWorklist({ list, empty }: { list: CodeList; empty: ReactNode }) {
  const [range, setRange] = useState({ start: 0, end: 0 });
  const wanted = usePlace(({ at }) => at.case);
  const page = useQuery('codeListPage', { list, case: wanted, ...range });
  const open = page?.open;
  const coding = useCaseCoding(open?.id ?? null, open ?? { text: null, content: '' });
  const frame = useRef<HTMLDivElement>(null);
  if (!page) return null;
  if (!open) return empty;

  // A key pressed before the next case and its codes show must not answer for either.
  const ready = page.request.case === wanted && coding && !coding.isLooking ? coding : undefined;
  const focusCase = () =>
    frame.current?.querySelector<HTMLElement>('[role=region][aria-label="Open case"]')?.focus();
  function finish(choice: string): void {
    if (!ready) return;
    if (choice === 'likely') ready.acceptLikely(true);
    else ready.mark(true);
    moveTo({ case: open!.next ?? open!.previous });
  }
  function onKeyDown({ nativeEvent: event }: KeyboardEvent): void {
    const run = ready && codeKeys(ready)[keyName(event) ?? ''];
    if (!run || isTyping(event)) return;
    event.preventDefault();
    if (!event.repeat) run();
  }

  const confirmed = coding?.rows.filter(({ decision }) => decision === 'confirmed').length ?? 0;
  const choices = [
    {
      value: 'confirmed',
      label: `Finish with ${confirmed > 0 ? counted(confirmed, 'code') : 'no code'}`,
    },
    { value: 'likely', label: `Accept ${coding?.likely ?? 0} likely and finish` },
  ];
  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- shortcuts for the controls inside
    <div ref={frame} className={styles.worklist} data-looking={!ready} onKeyDown={onKeyDown}>
      <Worklist
        label="Worklist"
        columns={columnsOf(list)}
        rows={page.rows}
        keyOf={({ id }) => id}
        paged={{ total: page.total, start: page.request.start, onRange: setRange }}
        onOpen={(id) => moveTo({ case: id })}
        onChoose={finish}
        open={{
          key: open.id,
          title: `Case ${open.name}`,
          index: open.index,
          previous: open.previous,
          next: open.next,
          actions: (
            <>
              {open.isDrawn && list === 'unsure' && <Badge>Random check</Badge>}
              <IconButton
                small
                icon={Highlighter}
                label="Open in Annotate"
                onClick={() => go('annotate', { case: open.id })}
              />
            </>
          ),
          content: open.content ? (
            <TaggedText
              text={open.content}
              marks={coding ? codeMarks(coding) : []}
              active={coding && activeCodeMark(coding)}
              focus={coding?.focus}
              onPick={(id) => coding?.open(codeOfMark(id))}
            />
          ) : (
            <Hint>This case has no text.</Hint>
          ),
          heading: (
            <Hint>
              <kbd>A</kbd> accepts, <kbd>X</kbd> rejects, <kbd>S</kbd> skips
            </Hint>
          ),
          choices: list === 'finished' ? [] : choices,
          details: coding && <CodePanel key={open.id} {...coding} onLeave={focusCase} />,
        }}
      />
    </div>
  );
}
