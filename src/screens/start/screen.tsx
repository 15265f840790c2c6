import { FileLock2, FilePlus2, FileUp, Sparkles, WifiOff, type LucideIcon } from 'lucide-react';
import { useId, useState } from 'react';
import { openDemoOf, OTHER_DEMOS } from '../../state/demos.ts';
import { useLockedProjects } from '../../state/locked-projects.ts';
import { showProblem } from '../../state/notices.ts';
import { requireOwnProject } from '../../state/own-project.ts';
import { go } from '../../state/place.ts';
import { raiseDialog } from '../../state/project-dialog.ts';
import { inProject } from '../../state/project.ts';
import { EXTENSION } from '../../storage/file-name.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { pickFiles } from '../../ui/files.ts';
import { Row } from '../../ui/layout.tsx';
import { Callout } from '../../ui/text.tsx';
import { LockedProjects } from './locked-projects.tsx';
import styles from './start.module.css';

async function openProjectFile(): Promise<void> {
  const file = (await pickFiles({ accept: EXTENSION })).at(0);
  if (!file) return;
  const standing = await inProject('inspectFile', file);
  raiseDialog(
    standing.onlyInBrowser > 0
      ? { name: 'conflict', file, standing }
      : { name: 'unlock', id: standing.id, envelope: { content: file, job: 'openFile' } },
  );
}

interface WayInProps {
  icon: LucideIcon;
  title: string;
  isFirst?: boolean;
  onChoose: () => Promise<unknown>;
  children: string;
}

function WayIn({ icon: Icon, title, isFirst, onChoose, children }: WayInProps) {
  const id = useId();
  return (
    <button
      aria-labelledby={`${id}-title`}
      aria-describedby={id}
      className={classes(styles.way, isFirst && styles.first)}
      onClick={() => onChoose().catch(showProblem)}
    >
      <Icon aria-hidden />
      <strong id={`${id}-title`}>{title}</strong>
      <span id={id}>{children}</span>
    </button>
  );
}

function WaysIn() {
  const [isOpeningDemo, setOpeningDemo] = useState(false);
  function openDemo() {
    setOpeningDemo(true);
    return inProject('openDemo').finally(() => setOpeningDemo(false));
  }
  return (
    <div className={styles.ways}>
      <WayIn icon={Sparkles} title="Open the demo" isFirst onChoose={openDemo}>
        {isOpeningDemo ? 'Opening…' : 'Try everything on synthetic, model-labelled claims.'}
      </WayIn>
      <WayIn icon={FileUp} title="Import a file" onChoose={async () => go('import')}>
        Start from your own spreadsheet, documents or tagged text.
      </WayIn>
      <WayIn
        icon={FilePlus2}
        title="Begin an empty project"
        onChoose={() => requireOwnProject({ name: 'My claims', language: 'en' })}
      >
        Type each case’s phrases, when the texts must stay in the register.
      </WayIn>
      <WayIn icon={FileLock2} title="Open a project file" onChoose={openProjectFile}>
        Carry on from an encrypted file that Claimbench saved.
      </WayIn>
    </div>
  );
}

function OtherDemos() {
  return (
    <Row className={styles.foot}>
      More synthetic demos:
      {(Object.keys(OTHER_DEMOS) as (keyof typeof OTHER_DEMOS)[]).map((screen) => (
        <Button key={screen} small onClick={() => openDemoOf(screen)}>
          {OTHER_DEMOS[screen]}
        </Button>
      ))}
    </Row>
  );
}

export default function StartScreen() {
  const passage = useLockedProjects((locked) => locked.passage);
  const isWorkAtRisk = useLockedProjects((locked) => locked.stranded?.isDownloaded === false);
  return (
    <div className={styles.start}>
      <header className={styles.opening}>
        <h1>Claimbench</h1>
        <p>
          <mark>Tag the phrases</mark> that matter in patient-injury claims, train a classifier, and
          see where it goes wrong.
        </p>
      </header>
      {passage !== null && <output className={styles.foot}>{passage}</output>}
      {passage === null && !isSecureContext && (
        <Callout tone="danger">
          Browsers allow no encryption at a plain http address. Save this page as a file and open
          that, or serve it over https.
        </Callout>
      )}
      {passage === null && isSecureContext && (
        <>
          <LockedProjects />
          {!isWorkAtRisk && <WaysIn />}
          {!isWorkAtRisk && <OtherDemos />}
          <p className={styles.foot}>
            <WifiOff aria-hidden />
            Works offline. Your cases stay on this computer, encrypted.
          </p>
        </>
      )}
    </div>
  );
}
