import { BedDouble, Download } from 'lucide-react';
import { useState } from 'react';
import type { ListName } from '../../analyses/events/project-run.ts';
import type { RunView } from '../../analyses/events/run-view.ts';
import { VERDICTS, type Verdict } from '../../project/records/events.ts';
import { exportTable } from '../../state/export.ts';
import { moveTo } from '../../state/place.ts';
import { act, ask, useQuery, type Answer } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import type { TableColumn } from '../../ui/data-table.tsx';
import { Segmented } from '../../ui/inputs.tsx';
import { Empty, Row, Spacer } from '../../ui/layout.tsx';
import { Badge, Hint } from '../../ui/text.tsx';
import { Worklist } from '../../ui/worklist.tsx';
import { wholeNumber } from '../../wording.ts';
import { alikeSentence, DayReasons, DayView, outcomeSentence, scoreText } from './day-view.tsx';
import { useEventsPlace } from './place.ts';
import { RunChoices } from './run-choices.tsx';

type Page = NonNullable<Answer<'eventsWorklist'>>;

const COLUMNS: TableColumn<Page['rows'][number]>[] = [
  { id: 'patient', header: 'Patient', width: 4.5, grows: true, value: ({ patient }) => patient },
  { id: 'day', header: 'Day', width: 7.5, value: ({ when }) => when.slice(0, 10) },
  {
    id: 'risk',
    header: 'Score',
    width: 4.75,
    numeric: true,
    cell: ({ risk, isAlert, hasOutcome }) =>
      isAlert && hasOutcome === null ? (
        <Badge tone="caution">{scoreText(risk)}</Badge>
      ) : (
        scoreText(risk)
      ),
  },
  { id: 'read', header: 'Read', width: 4, value: ({ verdict }) => verdict && 'Yes' },
];

const CHOICES = Object.entries(VERDICTS).map(([value, label]) => ({ value, label }));

function Days({
  page,
  wanted,
  onRange,
}: {
  page: Page;
  wanted?: number;
  onRange: (range: { start: number; end: number }) => void;
}) {
  const { open, request } = page;
  if (!open) {
    return (
      <Empty icon={BedDouble} title="Nothing to read">
        {request.list === 'current'
          ? 'No stay of the cohort is open at the end of the data.'
          : 'No held-out day raises an alert at this rate.'}
      </Empty>
    );
  }
  function choose(verdict: string): void {
    // A key pressed before the next day shows must not answer the last one again.
    if (request.row !== wanted) return;
    act('judgeEventDay', { id: open!.id, verdict: verdict as Verdict });
    moveTo({ row: String(open!.next ?? open!.row) });
  }
  return (
    <Worklist
      label="Worklist"
      columns={COLUMNS}
      rows={page.rows}
      keyOf={({ row }) => String(row)}
      paged={{ total: page.total, start: request.start, onRange }}
      onOpen={(row) => moveTo({ row })}
      onChoose={choose}
      open={{
        key: String(open.row),
        title: `${open.patient} at ${open.when}`,
        index: open.index,
        previous: open.previous?.toString(),
        next: open.next?.toString(),
        content: <DayView timeline={open.timeline} />,
        heading: (
          <div>
            <h3>
              {open.isAlert ? 'Alert' : 'No alert'}: score {scoreText(open.risk)}
            </h3>
            <p>{outcomeSentence(open.timeline)}</p>
            <Hint>{alikeSentence(open.alike)}</Hint>
          </div>
        ),
        details: <DayReasons timeline={open.timeline} effects={open.effects} />,
        choices: CHOICES,
        chosen: open.verdict ?? undefined,
      }}
    />
  );
}

export function WorklistTab({ run }: { run: RunView }) {
  const place = useEventsPlace();
  const [range, setRange] = useState({ start: 0, end: 0 });
  const lists: { value: ListName; label: string }[] = [
    { value: 'current', label: `Current stays (${wholeNumber(run.current)})` },
    { value: 'tested', label: `Held-out alerts (${wholeNumber(run.alerts.precision.total)})` },
  ];
  const list = (lists.find(({ value }) => value === place.list) ?? lists[run.current > 0 ? 0 : 1])
    .value;
  const choice = { model: run.model, rate: place.rate, list };
  const page = useQuery('eventsWorklist', { ...choice, row: place.row, ...range });
  const exportList = () =>
    exportTable({
      title: 'Export the worklist',
      holds: 'patient ids, prediction times, scores, outcomes and verdicts',
      name: 'worklist',
      table: () => ask('eventsWorklistTable', choice),
    });
  return (
    <>
      <Row>
        <Segmented
          label="Days"
          options={lists}
          value={list}
          onChange={(next) => moveTo({ list: next, row: undefined })}
        />
        <Spacer />
        <RunChoices run={run} />
        <Button icon={Download} onClick={exportList}>
          Export
        </Button>
      </Row>
      {page && <Days page={page} wanted={place.row} onRange={setRange} />}
    </>
  );
}
