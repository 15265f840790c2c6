import { moveTo, usePlace } from '../../state/place.ts';
import { useQuery } from '../../state/project.ts';
import { Screen, Spacer } from '../../ui/layout.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { wholeNumber } from '../../wording.ts';
import { CodebookFiles } from './codebook-files.tsx';
import { GroupsTab } from './groups-tab.tsx';
import { InboxTab } from './inbox-tab.tsx';
import { LabelSetsTab } from './label-sets-tab.tsx';
import { PhrasesTab } from './phrases-tab.tsx';
import { ProposalsTab } from './proposals-tab.tsx';

const VIEWS = {
  groups: GroupsTab,
  inbox: InboxTab,
  phrases: PhrasesTab,
  proposals: ProposalsTab,
  labels: LabelSetsTab,
};
type Tab = keyof typeof VIEWS;

export default function CodebookScreen() {
  const tab = usePlace((place) => (place.at.tab ?? 'groups') as Tab);
  const codebook = useQuery('codebook');
  const waiting = useQuery('inboxSize');
  const View = VIEWS[tab];
  return (
    <Screen
      fill
      title="Codebook"
      actions={
        <>
          <Spacer />
          <CodebookFiles />
        </>
      }
    >
      <Tabs<Tab>
        label="Parts of the codebook"
        value={tab}
        onChange={(next) => moveTo({ tab: next })}
        tabs={[
          { value: 'groups', label: 'Groups' },
          { value: 'inbox', label: waiting ? `Inbox (${wholeNumber(waiting)})` : 'Inbox' },
          { value: 'phrases', label: 'Phrases' },
          { value: 'proposals', label: 'Proposals' },
          { value: 'labels', label: 'Label sets' },
        ]}
      >
        {codebook && <View {...codebook} />}
      </Tabs>
    </Screen>
  );
}
