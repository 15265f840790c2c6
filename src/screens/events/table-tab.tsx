import { Download } from 'lucide-react';
import { useState } from 'react';
import { planTitle } from '../../analyses/events/plans.ts';
import type { RunView } from '../../analyses/events/run-view.ts';
import { moveTo } from '../../state/place.ts';
import { useQuery, type Answer } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Row, Spacer, Stack } from '../../ui/layout.tsx';
import { Callout, Hint } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import {
  alikeSentence,
  DayReasons,
  DayView,
  outcomeSentence,
  scoreText,
  shownCell,
} from './day-view.tsx';
import styles from './events.module.css';
import { useEventsPlace } from './place.ts';
import { exportDays } from './work.ts';

type Line = NonNullable<Answer<'eventsPage'>>['rows'][number];

function DayDialog({ row, run }: { row: number; run: RunView | null }) {
  const timeline = useQuery('eventsTimeline', { row });
  const reasons = useQuery('eventsReasons', { row, model: run?.model ?? 0 });
  if (!timeline) return null;
  return (
    <Dialog
      wide
      title={`Patient ${timeline.patient} at ${timeline.when}`}
      onClose={() => moveTo({ row: undefined })}
    >
      <div className={reasons ? styles.explained : undefined}>
        <Stack gap={2}>
          <p>{outcomeSentence(timeline)}</p>
          <DayView timeline={timeline} maxRows={5} />
        </Stack>
        {reasons && run && (
          <Stack gap={2}>
            <h3>Held-out score {scoreText(reasons.risk)}</h3>
            <Hint>
              {planTitle(run.models[run.model].plan)}. {alikeSentence(reasons.alike)}
            </Hint>
            <DayReasons timeline={timeline} effects={reasons.effects} />
          </Stack>
        )}
      </div>
    </Dialog>
  );
}

export function TableTab({ hasNotes, run }: { hasNotes: boolean; run: RunView | null }) {
  const { row } = useEventsPlace();
  const [range, setRange] = useState({ start: 0, end: 0 });
  const [patient, setPatient] = useState('');
  const page = useQuery('eventsPage', { ...range, patient });
  if (page === undefined) return null;
  if (page === null)
    return <Callout tone="caution">The definition has a fault. See the Definition tab.</Callout>;
  const columns = page.columns.map(({ name, type }, at): TableColumn<Line> => ({
    id: String(at),
    header: name,
    numeric: type === 'number',
    width: type === 'date' ? 10.5 : Math.max(6, name.length * 0.53 + 2),
    cell: ({ cells }) => shownCell(cells[at]),
  }));
  return (
    <>
      <Row>
        <TextInput
          hideLabel
          type="search"
          label="Find a patient"
          placeholder="Find a patient"
          value={patient}
          onChange={setPatient}
        />
        <Hint>
          {counted(page.total, 'patient-day')}. Open one to see the events that fed it.
          {page.hidden > 0 && ` The export has ${counted(page.hidden, 'more column')}.`}
        </Hint>
        <Spacer />
        <Button icon={Download} onClick={() => exportDays(false)}>
          Export
        </Button>
        {hasNotes && (
          <Button icon={Download} onClick={() => exportDays(true)}>
            Export with words
          </Button>
        )}
      </Row>
      <DataTable
        label="Patient-days"
        columns={columns}
        rows={page.rows}
        keyOf={(line) => String(line.row)}
        paged={{ total: page.total, start: page.start, onRange: setRange }}
        onOpen={(line) => moveTo({ row: String(line.row) })}
        empty="No patient-day."
      />
      {row !== undefined && <DayDialog key={row} row={row} run={run} />}
    </>
  );
}
