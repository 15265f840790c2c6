import { Download, ScanSearch } from 'lucide-react';
import { useEffect } from 'react';
import type { Overview } from '../../analyses/anomalies/overview.ts';
import { openDemoOf } from '../../state/demos.ts';
import { showProblem } from '../../state/notices.ts';
import { go, moveTo } from '../../state/place.ts';
import { useQuery, useStatus } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Empty, Screen, Spacer } from '../../ui/layout.tsx';
import { Menu } from '../../ui/menu.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { Callout, Hint } from '../../ui/text.tsx';
import { exportReport, exportScores } from './exports.ts';
import { useUnusualPlace, type Tab } from './place.ts';
import { CompareTab, MethodChoice, ScoresTab } from './result-tabs.tsx';
import { SetupTab } from './setup-tab.tsx';
import styles from './unusual.module.css';
import { beginWork, useRankingTask, useWork } from './work.ts';
import { WorklistTab } from './worklist-tab.tsx';

const TITLE = 'Unusual claims';

const TABS: { value: Tab; label: string }[] = [
  { value: 'worklist', label: 'Worklist' },
  { value: 'scores', label: 'Scores' },
  { value: 'compare', label: 'Sensitivity and comparison' },
  { value: 'setup', label: 'Tables and features' },
];

function Needs() {
  const isDemo = useStatus((status) => status.storage?.isDemo);
  const actions = (
    <>
      <Button look="primary" onClick={() => go('tables')}>
        Import tables
      </Button>
      {isDemo && (
        <Button onClick={() => void openDemoOf('unusual').catch(showProblem)}>
          Open the insurance demo
        </Button>
      )}
    </>
  );
  return (
    <Empty icon={ScanSearch} title="No claims to rank yet" actions={actions}>
      Import a table with a row for each claim. Tables of members and of claim lines can come with
      it.
    </Empty>
  );
}

/** The stamp of the work that the tab waits for, if any. */
function wantedFor(tab: Tab, { problem, joined, result, stamp, lessonStamp }: Overview) {
  if (problem) return undefined;
  if (tab === 'setup') return joined ? undefined : stamp;
  return result?.lessonStamp === lessonStamp ? undefined : lessonStamp;
}

function Audit({ overview, isCurrent }: { overview: Overview; isCurrent: boolean }) {
  const { stamp, joined, result, problem, isSaved } = overview;
  const { tab: chosen = 'worklist' } = useUnusualPlace();
  const tab = isSaved && !problem ? chosen : 'setup';
  const task = useRankingTask();
  const begun = useWork((work) => work.begun);
  const refusal = useWork((work) => work.refusal);
  const wanted = wantedFor(tab, overview);
  const isIdle = task === undefined;
  useEffect(() => {
    if (isIdle && wanted && wanted !== useWork.getState().begun) beginWork(stamp, wanted);
  }, [isIdle, wanted, stamp]);

  const isHalted = isIdle && isCurrent && wanted !== undefined && wanted === begun;
  const actions = (
    <>
      <Spacer />
      {task && (
        <div className={styles.working}>
          <Progress {...task} />
        </div>
      )}
      <Menu
        button={
          <Button icon={Download} disabled={!result}>
            Export
          </Button>
        }
        items={[
          { label: 'Scores and marks…', onSelect: exportScores },
          { label: 'Report…', onSelect: () => exportReport(stamp, joined!, result!) },
        ]}
      />
    </>
  );
  const content = (
    <>
      {isHalted && refusal && (
        <Callout tone="danger" action={<MethodChoice method={overview.choices.method} hideLabel />}>
          {refusal}
        </Callout>
      )}
      {isHalted && !refusal && (
        <Callout action={<Button onClick={() => beginWork(stamp, wanted)}>Continue</Button>}>
          The work was stopped before its end. Your marks are kept.
        </Callout>
      )}
      {task && tab !== 'setup' && result?.method !== overview.choices.method && (
        <Hint>The claims are being ranked. You can work on other screens meanwhile.</Hint>
      )}
      {tab === 'setup' && <SetupTab overview={overview} />}
      {tab === 'worklist' && result?.method === overview.choices.method && (
        <WorklistTab key={stamp} result={result} />
      )}
      {tab === 'scores' && result && <ScoresTab choices={overview.choices} result={result} />}
      {tab === 'compare' && result && <CompareTab overview={overview} />}
    </>
  );
  return (
    <Screen title={TITLE} actions={actions} fill={tab === 'worklist'}>
      <Tabs
        label={TITLE}
        tabs={isSaved && !problem ? TABS : TABS.slice(-1)}
        value={tab}
        onChange={(next) => moveTo({ tab: next })}
      >
        {content}
      </Tabs>
    </Screen>
  );
}

export default function UnusualScreen() {
  const round = useWork((work) => work.round);
  const overview = useQuery('unusualOverview', { round });
  if (overview?.tables.length)
    return <Audit {...{ overview }} isCurrent={overview.round === round} />;
  return <Screen title={TITLE}>{overview && <Needs />}</Screen>;
}
