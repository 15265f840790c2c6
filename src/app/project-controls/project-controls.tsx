import { Check, CircleAlert, Ellipsis, FileCheck, FileClock } from 'lucide-react';
import { useEffect } from 'react';
import { describeFileLag } from '../../state/locked-projects.ts';
import { useStatus } from '../../state/project.ts';
import { useUnsaved } from '../../state/unsaved.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Callout } from '../../ui/text.tsx';
import { saveToFile, useFileLink } from './file-saving.ts';
import styles from './project-controls.module.css';
import { ProjectMenu } from './project-menu.tsx';

function SaveState() {
  const isConfirmed = useUnsaved((unsaved) => unsaved.count === 0);
  const isSaved = useStatus((status) => status.storage?.isSaved) && isConfirmed;
  const hasFailed = useStatus((status) => Boolean(status.storage?.problem));
  const Icon = isSaved ? Check : hasFailed ? CircleAlert : Ellipsis;
  return (
    // Reading out every save would drown the work itself; a failure has an alert of its own.
    <span
      role="status"
      aria-live="off"
      aria-label="Save state"
      title="Whether your changes are stored in this browser"
      className={classes(styles.saveState, hasFailed && styles.failed)}
    >
      <Icon aria-hidden />
      {isSaved ? 'Saved' : hasFailed ? 'Not saved' : 'Saving…'}
    </span>
  );
}

function saveOnKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return;
  event.preventDefault();
  void saveToFile();
}

function FileButton() {
  const lag = useStatus((status) => status.storage?.fileLag ?? null);
  const isAutomatic = useFileLink((link) => link.isAllowed);
  useEffect(() => {
    addEventListener('keydown', saveOnKey);
    return () => removeEventListener('keydown', saveOnKey);
  }, []);
  return (
    <Button
      small
      look="quiet"
      icon={lag === 0 ? FileCheck : FileClock}
      title="Save to file (Ctrl+S)"
      className={classes(styles.file, lag !== 0 && !isAutomatic && styles.behind)}
      onClick={saveToFile}
    >
      {describeFileLag(lag)}
    </Button>
  );
}

/** Stays under the top bar for as long as the store or the chosen file cannot be written. */
function SaveProblem({ isDemo }: { isDemo: boolean }) {
  const ofStore = useStatus((status) => status.storage?.problem);
  const isFiled = useStatus((status) => status.storage?.fileLag === 0);
  const ofFile = useFileLink((link) => link.problem);
  if (!ofStore && !ofFile) return null;
  const advice = isDemo
    ? 'Your changes to the demo will not be kept.'
    : isFiled
      ? 'Your work so far is safe in its file.'
      : 'Save your work to a file now.';
  const save = (
    <Button small onClick={saveToFile}>
      Save to file
    </Button>
  );
  return (
    <div className={styles.problem}>
      <Callout tone="danger" action={!isDemo && save}>
        {ofStore} {ofFile} {advice}
      </Callout>
    </div>
  );
}

/** The end of the top bar. */
export function ProjectControls() {
  const isDemo = useStatus((status) => status.storage?.isDemo ?? false);
  return (
    <>
      <div className={styles.controls}>
        <div className={styles.states}>
          <SaveState />
          {!isDemo && <FileButton />}
        </div>
        <ProjectMenu isDemo={isDemo} />
      </div>
      <SaveProblem isDemo={isDemo} />
    </>
  );
}
