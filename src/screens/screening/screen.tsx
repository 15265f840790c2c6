import { ClipboardList, Hourglass, Play } from 'lucide-react';
import { openDemoOf } from '../../state/demos.ts';
import { showProblem } from '../../state/notices.ts';
import { go, moveTo } from '../../state/place.ts';
import { useQuery, useStatus } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import type { Option } from '../../ui/inputs.tsx';
import { Empty, Screen, Spacer } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { FiltersTab } from './filters-tab.tsx';
import { OutcomeForm } from './outcome-form.tsx';
import { useScreeningPlace, type Offer, type SetUp, type Tab } from './place.ts';
import { ResultsTab } from './results-tab.tsx';
import { SetUpTab } from './set-up-tab.tsx';
import { startRun, useScreeningTask } from './work.ts';
import { WorklistTab } from './worklist-tab.tsx';

const TABS: Option<Tab>[] = [
  { value: 'set-up', label: 'Set-up' },
  { value: 'filters', label: 'Audit filters' },
  { value: 'results', label: 'Results' },
  { value: 'worklist', label: 'Worklist' },
];

function NeedsRegistry() {
  const isDemo = useStatus((status) => status.storage?.isDemo);
  const actions = (
    <>
      <Button look="primary" onClick={() => go('import', {})}>
        Import a registry
      </Button>
      {isDemo && (
        <Button onClick={() => openDemoOf('screening').catch(showProblem)}>
          Open the screening demo
        </Button>
      )}
    </>
  );
  return (
    <Empty icon={ClipboardList} title="Screening needs a registry" actions={actions}>
      Import a table with a row for each case, over two years or more: its date or year, what its
      review found, and fields to predict that from.
    </Empty>
  );
}

function NeedsRun() {
  const task = useScreeningTask();
  return task ? (
    <Empty icon={Hourglass} title={task.title}>
      You can work on other screens meanwhile.
    </Empty>
  ) : (
    <Empty
      icon={Play}
      title="Screening has not been run"
      actions={<Button onClick={startRun}>Run it now</Button>}
    >
      A run tests each year on models of the earlier ones, compares them with your audit filters,
      and ranks the cases that have no outcome yet.
    </Empty>
  );
}

function Screening({ offer, setUp }: { offer: Offer; setUp: SetUp }) {
  const task = useScreeningTask();
  const outlook = useQuery('screeningOutlook');
  const run = useQuery('screeningRun');
  const { tab = run ? 'results' : 'set-up' } = useScreeningPlace();
  if (!outlook || run === undefined) return null;
  const isCurrent = run !== null && !run.outOfDate;
  const actions = (
    <>
      <Spacer />
      {task ? (
        <Progress {...task} />
      ) : (
        <Button
          look={isCurrent || (run && tab === 'worklist') ? 'plain' : 'primary'}
          icon={Play}
          onClick={startRun}
        >
          {run ? 'Run again' : 'Run screening'}
        </Button>
      )}
    </>
  );
  return (
    <Screen fill={tab === 'worklist'} title="Screening" actions={actions}>
      <Tabs label="Screening" tabs={TABS} value={tab} onChange={(next) => moveTo({ tab: next })}>
        {tab === 'set-up' && <SetUpTab offer={offer} setUp={setUp} outlook={outlook} />}
        {tab === 'filters' && <FiltersTab fields={offer.fields} outlook={outlook} />}
        {tab === 'results' && (run ? <ResultsTab run={run} setUp={setUp} /> : <NeedsRun />)}
        {tab === 'worklist' && (run ? <WorklistTab setUp={setUp} /> : <NeedsRun />)}
      </Tabs>
    </Screen>
  );
}

export default function ScreeningScreen() {
  const offer = useQuery('screeningOffer');
  if (!offer) return null;
  if (offer.setUp) return <Screening offer={offer} setUp={offer.setUp} />;
  const isDated = offer.hasDates || offer.fields.some(({ holdsYears }) => holdsYears);
  const isRegistry = isDated && offer.outcomes.length > 0 && offer.fields.length > 0;
  return (
    <Screen title="Screening">
      {isRegistry ? <OutcomeForm offer={offer} /> : <NeedsRegistry />}
    </Screen>
  );
}
