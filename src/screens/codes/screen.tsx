import { BookOpen, Download, Hourglass, Sparkles } from 'lucide-react';
import { useEffect } from 'react';
import type { CodingOverview } from '../../analyses/coding/worklist.ts';
import { warmCoder } from '../../state/case-coding.ts';
import { openDemoOf } from '../../state/demos.ts';
import { showProblem } from '../../state/notices.ts';
import { moveTo, usePlace } from '../../state/place.ts';
import { useQuery, useStatus } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Empty, Screen, Spacer } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { counted } from '../../wording.ts';
import { AccuracyTab } from './accuracy-tab.tsx';
import { chooseCodedCases, chooseColumns, chooseDictionary, ImportDialogs } from './imports.tsx';
import { SourcesTab } from './sources-tab.tsx';
import { codeProject, exportCodes, useCodesTask } from './work.ts';
import { WorklistTab } from './worklist-tab.tsx';

const TITLE = 'ICD-10 codes';
const TABS = [
  { value: 'worklist', label: 'Worklist', View: WorklistTab },
  { value: 'accuracy', label: 'Accuracy', View: AccuracyTab },
  { value: 'sources', label: 'Dictionary and coded cases', View: SourcesTab },
];

function NeedsDictionary() {
  const isDemo = useStatus((status) => status.storage?.isDemo);
  const buttons = (
    <>
      <Button look="primary" onClick={chooseDictionary}>
        Import a dictionary…
      </Button>
      <Button onClick={chooseColumns}>Take codes from a column…</Button>
      <Button onClick={chooseCodedCases}>Import coded JSONL…</Button>
      {isDemo && (
        <Button onClick={() => openDemoOf('codes').catch(showProblem)}>Open the coding demo</Button>
      )}
    </>
  );
  return (
    <Screen title={TITLE}>
      <Empty icon={BookOpen} title="No dictionary yet" actions={buttons}>
        Import the ICD-10 edition that your country uses: a table of codes and terms, ClaML XML, or
        the ICD-10-CM order file. Cases that are coded already can teach the codes too.
      </Empty>
    </Screen>
  );
}

function Actions({ waiting: { fresh, outOfDate }, cases }: CodingOverview) {
  return (
    <>
      {cases > 0 && (
        <Button icon={Download} onClick={exportCodes}>
          Export codes…
        </Button>
      )}
      {fresh + outOfDate > 0 && (
        <Button look={fresh > 0 ? 'primary' : 'plain'} icon={Sparkles} onClick={codeProject}>
          {fresh > 0 ? 'Suggest codes' : 'Suggest again'} for {counted(fresh + outOfDate, 'case')}
        </Button>
      )}
    </>
  );
}

function Coding() {
  const overview = useQuery('codingOverview');
  const wanted = usePlace(({ at }) => at.tab);
  const source = `${overview?.ranking} ${overview?.dictionary?.name} ${overview?.dictionary?.terms}`;
  useEffect(warmCoder, [source]);
  if (!overview) return null;
  const { value, View } = TABS.find((tab) => tab.value === wanted) ?? TABS[0];
  const actions = (
    <>
      <Spacer />
      <Actions {...overview} />
    </>
  );
  return (
    <Screen fill title={TITLE} actions={actions}>
      <Tabs label={TITLE} tabs={TABS} value={value} onChange={(tab) => moveTo({ tab })}>
        <View overview={overview} />
      </Tabs>
    </Screen>
  );
}

export default function CodesScreen() {
  const hasCodes = useQuery('hasCodes');
  const task = useCodesTask();
  // While suggestions arrive, the open case would keep changing under the reader.
  const working = task && (
    <Screen title={TITLE}>
      <Empty icon={Hourglass} title={task.title} actions={<Progress {...task} />}>
        You can work on other screens meanwhile.
      </Empty>
    </Screen>
  );
  return (
    <>
      {working ?? (hasCodes ? <Coding /> : hasCodes === false && <NeedsDictionary />)}
      <ImportDialogs />
    </>
  );
}
