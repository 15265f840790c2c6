import { FilePlus2, Highlighter, Keyboard } from 'lucide-react';
import { useEffect, useState } from 'react';
import { showProblem } from '../../state/notices.ts';
import { go, moveTo, usePlace } from '../../state/place.ts';
import { useProject, useQuery } from '../../state/project.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Empty, Row, Screen, Spacer } from '../../ui/layout.tsx';
import { NewCaseDialog } from './case-dialogs.tsx';
import { leaveDemo, useIsDemo } from './demo-guard.tsx';
import { Desk } from './desk.tsx';
import { GuidePanel } from './guide-panel.tsx';
import { KeysDialog } from './keys-dialog.tsx';
import { useKeys, useKeysBackToText } from './keys.ts';
import type { Guessing } from './labels-panel.tsx';
import { usePreferences } from './preferences.ts';
import { QueuePanel } from './queue-panel.tsx';
import { redrawQueue, stepQueue, useMoves, useQueueState } from './queue-state.ts';
import styles from './screen.module.css';
import { useGuide } from './use-guide.ts';
import { useOpenCase } from './use-open-case.ts';

const beginCase = () => moveTo({ add: 'case' });
const endCase = () => moveTo({ add: undefined });

async function leaveDemoForCase(): Promise<void> {
  endCase();
  if (await leaveDemo()) go('annotate', { add: 'case' });
}

function Workbench() {
  const { desk, wanted } = useOpenCase();
  const codebook = useQuery('codebook');
  const hasCodes = useQuery('hasCodes');
  const keysBack = useKeysBackToText();
  const moves = useMoves();
  const [showsKeys, setShowsKeys] = useState(false);
  useKeys({
    N: () => stepQueue(1),
    P: () => stepQueue(-1),
    C: beginCase,
    '?': () => setShowsKeys(true),
  });
  useEffect(() => redrawQueue, []);

  const view = desk?.view;
  const sets = codebook?.labelSets ?? [];
  const [askedFor, setAskedFor] = useState<{ case: string; set: string }>();
  const asked = askedFor?.case === view?.id ? askedFor?.set : undefined;
  const { informativeFirst, guideSet } = useQueueState();
  const showsEstimate = usePreferences((preferences) => preferences.estimate);
  const followed =
    informativeFirst || showsEstimate
      ? (sets.find(({ id }) => id === guideSet) ?? sets.at(0))?.id
      : undefined;
  const set = asked ?? followed;
  const guide = useGuide(set, view?.id, desk?.labelRevision, informativeFirst && set === followed);
  const guessing: Guessing = {
    set,
    result: guide && guide.case === view?.id ? guide.guidance : undefined,
    isAsked: asked !== undefined,
    onAsk: (id) => setAskedFor({ case: view!.id, set: id }),
  };

  return (
    <div className={styles.screen} {...keysBack}>
      <div className={styles.queue}>
        <Row gap={1}>
          <h1>Annotate</h1>
          <Spacer />
          <IconButton
            small
            label="New case"
            aria-keyshortcuts="C"
            icon={FilePlus2}
            onClick={beginCase}
          />
          <IconButton small label="Keys (?)" icon={Keyboard} onClick={() => setShowsKeys(true)} />
        </Row>
        <QueuePanel current={wanted} hasCodes={hasCodes === true} />
        <GuidePanel sets={sets} set={followed && set} guide={guide} />
      </div>
      {view && codebook && hasCodes !== undefined && (
        <Desk
          key={view.id}
          saved={view}
          revision={desk.revision}
          codebook={codebook}
          guessing={guessing}
          hasCodes={hasCodes}
          takesKeys={moves === 0 && view.id === wanted}
        />
      )}
      {showsKeys && <KeysDialog hasCodes={hasCodes === true} onClose={() => setShowsKeys(false)} />}
    </div>
  );
}

function NoCases() {
  const actions = (
    <>
      <Button look="primary" onClick={() => go('import')}>
        Import a file
      </Button>
      <Button onClick={beginCase}>Type a new case</Button>
    </>
  );
  return (
    <Screen title="Annotate">
      <Empty icon={Highlighter} title="No cases to read yet" actions={actions}>
        Import a file of cases, or type one: its full text, or only its phrases if the statement
        must stay in the register.
      </Empty>
    </Screen>
  );
}

export default function AnnotateScreen() {
  const { cases } = useProject();
  const isDemo = useIsDemo();
  const isAdding = usePlace(({ at }) => at.add === 'case');
  useEffect(() => {
    if (isAdding && isDemo) leaveDemoForCase().catch(showProblem);
  }, [isAdding, isDemo]);
  return (
    <>
      {cases > 0 ? <Workbench /> : <NoCases />}
      {isAdding && !isDemo && <NewCaseDialog onClose={endCase} />}
    </>
  );
}
