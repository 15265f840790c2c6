import { ArrowLeft, FileUp } from 'lucide-react';
import { go, usePlace } from '../../state/place.ts';
import { useStatus } from '../../state/project.ts';
import { useTasks } from '../../state/tasks.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { pickFiles } from '../../ui/files.ts';
import { Segmented, Select } from '../../ui/inputs.tsx';
import { Empty, Screen, Spacer } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Callout } from '../../ui/text.tsx';
import { Contents } from './contents.tsx';
import styles from './import.module.css';
import { LinkedPreview } from './linked-preview.tsx';
import { Outcome } from './outcome.tsx';
import { READING, useImport } from './use-import.ts';
import { useIncomingFiles } from './use-incoming-files.ts';

/** Choices about columns mean nothing once the columns are others. */
const NO_COLUMN_CHOICES = { roles: [], types: [], strays: [] };

const KINDS = [
  [
    'A table of cases',
    'Excel, CSV or JSON, a case to a row: its id, text, labels, date and any other fields.',
  ],
  [
    'Phrases only',
    'Where statements cannot leave the register: a row for each phrase, with its case’s id and, if known, its group.',
  ],
  [
    'Statements as files',
    'Any number of Word, PDF or text files. Each is a case, named by its file.',
  ],
  [
    'Tagged text',
    'From doccano, Label Studio, brat or a REFI-QDA project, with the tags on their words.',
  ],
  [
    'Linked tables',
    'Admissions, events, claims or their lines, with many rows for one person. Give them all at once.',
  ],
];

function Kinds() {
  return (
    <dl className={styles.kinds}>
      {KINDS.map(([kind, description]) => (
        <div key={kind}>
          <dt>{kind}</dt>
          <dd>{description}</dd>
        </div>
      ))}
    </dl>
  );
}

export default function ImportScreen() {
  const { draft, preview, isCurrent, problem, phase, open, choose, commit } = useImport();
  const reading = useTasks((tasks) => tasks[READING]);
  const hasProject = useStatus((status) => status.project !== null);
  const isHovering = useIncomingFiles((files) => void open(files));
  const pick = async () => open(await pickFiles({ multiple: true }));
  const origin = usePlace(({ at }) =>
    !hasProject ? 'start' : at.as === 'tables' ? 'tables' : 'cases',
  );
  const back = (
    <Button look="quiet" icon={ArrowLeft} onClick={() => go(origin)}>
      Back to {origin}
    </Button>
  );

  if (!draft || !preview) {
    const task = reading ?? (draft && !problem && { title: `Reading ${draft.title}`, share: null });
    return (
      <Screen
        title="Import"
        className={styles.narrow}
        actions={
          <>
            <Spacer />
            {back}
          </>
        }
      >
        {problem && <Callout tone="danger">{problem}</Callout>}
        <div className={classes(styles.dropZone, isHovering && styles.hovering)}>
          {task ? (
            <Progress {...task} />
          ) : (
            <Empty
              icon={FileUp}
              title="Drop your files here"
              actions={
                <Button look="primary" onClick={pick}>
                  Choose files
                </Button>
              }
            >
              Or copy cells in a spreadsheet, column names included, and paste them here with
              Ctrl+V. You see a preview first, and nothing leaves this computer.
            </Empty>
          )}
        </div>
        <Kinds />
      </Screen>
    );
  }

  const areTables = 'tables' in preview;
  const progress = {
    problem,
    choose,
    commit,
    choices: draft.choices,
    isReady: isCurrent && phase === 'choosing',
    isImporting: phase === 'importing',
  };
  return (
    <Screen
      fill
      title="Import"
      actions={
        <>
          <span translate="no" className={styles.fileName}>
            {draft.title}
          </span>
          {(!areTables || preview.canBeCases) && (
            <Segmented
              label="Import as"
              value={areTables ? 'tables' : 'cases'}
              options={[
                { value: 'cases', label: 'Cases' },
                { value: 'tables', label: 'Linked table' },
              ]}
              onChange={(kind) => choose({ tables: kind === 'tables' ? {} : undefined })}
            />
          )}
          {!areTables && preview.sheets.length > 1 && (
            <Select
              label="Sheet"
              className={styles.inline}
              value={draft.choices.sheet ?? preview.sheet}
              options={preview.sheets.map((name) => ({ value: name, label: name }))}
              onChange={(sheet) => choose({ ...NO_COLUMN_CHOICES, sheet, headerRow: undefined })}
            />
          )}
          <Spacer />
          <Button disabled={phase !== 'choosing'} onClick={pick}>
            Choose other files
          </Button>
          {back}
        </>
      }
    >
      {areTables ? (
        <LinkedPreview tables={preview.tables} {...progress} />
      ) : (
        <div className={styles.preview} translate="no">
          <Contents preview={preview} choices={draft.choices} choose={choose} />
          <Outcome
            preview={preview}
            {...progress}
            onHeaderRow={(headerRow) => choose({ ...NO_COLUMN_CHOICES, headerRow })}
          />
        </div>
      )}
    </Screen>
  );
}
