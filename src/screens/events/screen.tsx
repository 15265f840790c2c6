import { CalendarClock, FlaskConical, Play } from 'lucide-react';
import type { TableChoice } from '../../analyses/events/project-views.ts';
import type { Definition } from '../../project/records/events.ts';
import { openDemoOf } from '../../state/demos.ts';
import { showProblem } from '../../state/notices.ts';
import { go, moveTo } from '../../state/place.ts';
import { useQuery, useStatus } from '../../state/project.ts';
import { useTasks } from '../../state/tasks.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented } from '../../ui/inputs.tsx';
import { Empty, Screen, Spacer } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Callout } from '../../ui/text.tsx';
import { listed, quoted } from '../../wording.ts';
import { DefinitionTab } from './definition-tab.tsx';
import styles from './events.module.css';
import { TABS, useEventsPlace } from './place.ts';
import { ResultsTab } from './results-tab.tsx';
import { TableTab } from './table-tab.tsx';
import { train, TRAINING } from './work.ts';
import { WorklistTab } from './worklist-tab.tsx';

function datesFound(tables: TableChoice[]): string {
  const dates = tables.flatMap(({ name, columns }) =>
    columns.flatMap((column) => (column.type === 'date' ? quoted(`${name}: ${column.name}`) : [])),
  );
  if (dates.length === 0) return '';
  return ` So far, only ${listed(dates, 4)} ${dates.length === 1 ? 'was' : 'were'} read as dates.`;
}

function NeedsTables({ tables }: { tables: TableChoice[] }) {
  const isDemo = useStatus(({ storage }) => storage?.isDemo);
  const actions = (
    <>
      <Button look="primary" onClick={() => go('tables')}>
        Add linked tables
      </Button>
      {isDemo && (
        <Button onClick={() => openDemoOf('events').catch(showProblem)}>Open the ward demo</Button>
      )}
    </>
  );
  return (
    <Empty icon={CalendarClock} title="Predict an event, day by day" actions={actions}>
      This needs a table of admissions, with a patient id and the dates of admission and discharge,
      and a table of dated outcomes, such as restraints. Tables of patients, scores, medication and
      notes give it more to go on.{datesFound(tables)}
    </Empty>
  );
}

function Tab({ tables, definition }: { tables: TableChoice[]; definition: Definition }) {
  const { tab, model, rate } = useEventsPlace();
  const run = useQuery('eventsRun', { model, rate });
  if (tab === 'definition') return <DefinitionTab tables={tables} definition={definition} />;
  if (run === undefined) return null;
  if (tab === 'table') return <TableTab hasNotes={definition.notes.length > 0} run={run} />;
  if (!run) {
    return (
      <Empty
        icon={FlaskConical}
        title="Can the outcome be foreseen?"
        actions={<Button onClick={train}>Train the models</Button>}
      >
        The models are tested on patients whom they have not seen, and then rank the days to read.
      </Empty>
    );
  }
  return (
    <>
      {run.isOutOfDate && (
        <Callout
          tone="caution"
          action={
            <Button small onClick={train}>
              Train again
            </Button>
          }
        >
          Out of date: the definition or the tables have changed since these models were trained.
        </Callout>
      )}
      {tab === 'results' ? (
        <ResultsTab run={run} definition={definition} />
      ) : (
        !run.isOutOfDate && <WorklistTab run={run} />
      )}
    </>
  );
}

export default function EventsScreen() {
  const { tab } = useEventsPlace();
  const form = useQuery('eventsForm');
  const task = useTasks((tasks) => tasks[TRAINING]);
  if (!form) return null;
  const { tables, definition } = form;
  if (!definition)
    return (
      <Screen title="Event windows">
        <NeedsTables tables={tables} />
      </Screen>
    );
  const actions = (
    <>
      <Segmented
        label="Step"
        options={TABS}
        value={tab}
        onChange={(next) => moveTo({ tab: next, row: undefined })}
      />
      <Spacer />
      {task ? (
        <Progress {...task} />
      ) : (
        <Button look="primary" icon={Play} onClick={train}>
          Train
        </Button>
      )}
    </>
  );
  const fills = tab === 'table' || tab === 'worklist';
  return (
    <Screen title="Event windows" actions={actions} fill={fills}>
      <div className={styles.tab}>
        <Tab tables={tables} definition={definition} />
      </div>
    </Screen>
  );
}
