import { Merge, Send, Users } from 'lucide-react';
import { useState } from 'react';
import { requireOwnProject } from '../../state/own-project.ts';
import { moveTo, usePlace } from '../../state/place.ts';
import { useProject, useQuery } from '../../state/project.ts';
import { EXTENSION } from '../../storage/file-name.ts';
import { Button } from '../../ui/button.tsx';
import { pickFiles } from '../../ui/files.ts';
import { Empty, Row, Screen, Spacer } from '../../ui/layout.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { wholeNumber } from '../../wording.ts';
import { AgreementTab } from './agreement-tab.tsx';
import { AuditTab } from './audit-tab.tsx';
import { DifferencesTab } from './differences-tab.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { SampleDialog } from './sample-dialog.tsx';

type Tab = 'agreement' | 'differences' | 'audit';

export default function RatersScreen() {
  const { name, language } = useProject();
  const tab = usePlace((place) => (place.at.tab ?? 'agreement') as Tab);
  const raters = useQuery('raterList');
  const differing = useQuery('differingCases');
  const [isSending, setSending] = useState(false);
  const [returned, setReturned] = useState<File>();
  if (!raters || !differing) return null;

  async function chooseReturned() {
    // A rater's notes may be about real cases, so they go only into an encrypted project.
    if (await requireOwnProject({ name, language }))
      setReturned((await pickFiles({ accept: EXTENSION })).at(0));
  }

  const isAlone = raters.length < 2;
  const buttons = (
    <Row>
      <Button look={isAlone ? 'primary' : 'plain'} icon={Send} onClick={() => setSending(true)}>
        Send a sample…
      </Button>
      <Button icon={Merge} onClick={chooseReturned}>
        Merge a returned file…
      </Button>
    </Row>
  );
  const needsRater = isAlone && tab !== 'audit';
  const open = differing.filter((one) => one.open > 0).length;
  return (
    <Screen
      fill={tab !== 'agreement'}
      title="Raters"
      actions={
        !needsRater && (
          <>
            <Spacer />
            {buttons}
          </>
        )
      }
    >
      <Tabs<Tab>
        label="Raters’ work"
        value={tab}
        onChange={(next) => moveTo({ tab: next })}
        tabs={[
          { value: 'agreement', label: 'Agreement' },
          {
            value: 'differences',
            label: open > 0 ? `Differences (${wholeNumber(open)})` : 'Differences',
          },
          { value: 'audit', label: 'Audit trail' },
        ]}
      >
        {needsRater && (
          <Empty icon={Users} title="You are the only rater" actions={buttons}>
            Send a colleague a blind, encrypted sample of your cases. When you merge their file
            back, you see how well you agree and can settle the differences.
          </Empty>
        )}
        {!isAlone && tab === 'agreement' && <AgreementTab raters={raters} />}
        {!isAlone && tab === 'differences' && <DifferencesTab cases={differing} />}
        {tab === 'audit' && <AuditTab />}
      </Tabs>
      {isSending && <SampleDialog onClose={() => setSending(false)} />}
      {returned && <MergeDialog file={returned} onClose={() => setReturned(undefined)} />}
    </Screen>
  );
}
