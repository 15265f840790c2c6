import { useRef, useState } from 'react';
import type { QueueRow, Showing } from '../../project/queue.ts';
import { moveTo } from '../../state/place.ts';
import { useProject, useQuery } from '../../state/project.ts';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { Select, TextInput, type Option } from '../../ui/inputs.tsx';
import { Badge } from '../../ui/text.tsx';
import { counted, wholeNumber } from '../../wording.ts';
import { focusText, leaveOnEscape, useKeys } from './keys.ts';
import { openCase, redrawQueue, stepQueue, useQueue } from './queue-state.ts';
import styles from './screen.module.css';

const SHOWINGS: Option<Showing>[] = [
  { value: 'all', label: 'All cases' },
  { value: 'open', label: 'Not done' },
  { value: 'untagged', label: 'Not tagged' },
  { value: 'unlabelled', label: 'Not fully labelled' },
  { value: 'uncoded', label: 'Not yet coded' },
  { value: 'unsure', label: 'Unsure' },
  { value: 'done', label: 'Done' },
  { value: 'noted', label: 'With a note' },
  { value: 'review', label: 'With tags to review' },
];

function stateOf({ status, needsReview, tags, isLabelled, isCoded }: QueueRow) {
  if (needsReview) return <Badge tone="caution">Review</Badge>;
  if (status)
    return status === 'done' ? (
      <Badge tone="accent">Done</Badge>
    ) : (
      <Badge tone="caution">Unsure</Badge>
    );
  if (isCoded) return <Badge>Coded</Badge>;
  return <small>{tags > 0 ? counted(tags, 'tag') : isLabelled ? 'Labelled' : ''}</small>;
}

const COLUMNS: TableColumn<QueueRow>[] = [
  { id: 'name', header: 'Case', cell: ({ name }) => name, width: 7 },
  { id: 'state', header: 'State', cell: stateOf, width: 5.5 },
];

export function QueuePanel({ current, hasCodes }: { current: string; hasCodes: boolean }) {
  const search = useRef<HTMLInputElement>(null);
  const queue = useQueue();
  const { cases } = useProject();
  const [range, setRange] = useState({ start: 0, end: 50 });
  const page = useQuery('queuePage', { queue, current, ...range });
  useKeys({ F: () => search.current!.select() });

  function show(showing: Showing) {
    moveTo({ show: showing });
    redrawQueue();
    stepQueue(0);
  }

  return (
    <>
      <TextInput
        ref={search}
        label="Find a case"
        hideLabel
        type="search"
        placeholder="Find an id or words (F)"
        value={queue.search}
        onChange={(typed) => redrawQueue({ search: typed })}
        onKeyDown={(event) => {
          leaveOnEscape(event);
          if (event.key !== 'Enter') return;
          event.preventDefault();
          focusText();
          stepQueue(0);
        }}
      />
      <Select
        label="Show"
        hideLabel
        options={SHOWINGS.filter(
          ({ value }) => value !== 'uncoded' || hasCodes || queue.show === value,
        )}
        value={queue.show}
        onChange={show}
        onKeyDown={leaveOnEscape}
      />
      <div className={styles.cases} translate="no">
        <DataTable
          label="Case queue"
          columns={COLUMNS}
          rows={page?.rows ?? []}
          keyOf={({ id }) => id}
          paged={{ total: page?.total ?? 0, start: page?.start ?? 0, onRange: setRange }}
          current={current}
          reveal={page?.place}
          onOpen={({ id }) => openCase(id)}
          empty={page ? 'No case fits.' : ''}
        />
      </div>
      <p role="status" aria-label="Progress" className={styles.quiet}>
        {page &&
          `${page.place >= 0 ? `${wholeNumber(page.place + 1)} of ` : ''}${counted(page.total, 'case')} · ${wholeNumber(page.done)}${page.total === cases ? '' : ` of all ${wholeNumber(cases)}`} done`}
      </p>
    </>
  );
}
