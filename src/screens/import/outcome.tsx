/** The right of the preview: what the import will do, what it needs to know, and the button. */
import { useState } from 'react';
import { useStatus } from '../../state/project.ts';
import { LANGUAGE_CODES, LANGUAGES, type Language } from '../../text/languages.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/inputs.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Callout, Hint, Lead } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import { Advanced } from './advanced.tsx';
import type { Choosing } from './contents.tsx';
import styles from './import.module.css';
import { Differences, Doubts, Repeats } from './questions.tsx';
import { describeChanges, detailsOf } from './wording.ts';

export interface OutcomeProps extends Choosing {
  /** Why the last attempt failed. */
  problem: string | undefined;
  /** The preview answers the present choices, and nothing is under way. */
  isReady: boolean;
  isImporting: boolean;
  onHeaderRow: (row: number | undefined) => void;
  commit: (language: Language) => Promise<void>;
}

/** Asked when no column was taken for a label, since no model can then be trained. */
function LabelQuestion({ preview, choices: { roles = [] }, choose }: Choosing) {
  const fields = preview.columns.filter(({ role }) => role === 'field');
  if (fields.length === 0 || preview.columns.some(({ role }) => role === 'label')) return null;
  return (
    <Select
      label="What to predict"
      help="The column that holds each case’s answer, if one does."
      value=""
      options={[
        { value: '', label: 'No column: I will label the cases' },
        ...fields.map(({ name }) => ({ value: name, label: name })),
      ]}
      onChange={(column) => choose({ roles: [...roles, { column, role: 'label' }] })}
    />
  );
}

export function Outcome({
  problem,
  isReady,
  isImporting,
  onHeaderRow,
  commit,
  ...choosing
}: OutcomeProps) {
  const { changes, questions, notes, language: guessed } = choosing.preview;
  const [language, setLanguage] = useState<Language>();
  const isFirst = useStatus(({ project }) => !project || project.synthetic || project.cases === 0);
  const cases = changes ? changes.added + changes.changed : 0;
  const obstacle = problem ?? choosing.preview.problem;
  return (
    <section aria-label="What will change" aria-busy={!isReady} className={styles.outcome}>
      <Stack gap={3} className={styles.findings}>
        {obstacle && <Callout tone="danger">{obstacle}</Callout>}
        {changes && (
          <div role="status">
            <Lead>{describeChanges(changes)}</Lead>
            <ul className={styles.details}>
              {detailsOf(changes).map((detail) => (
                <li key={detail}>{detail}</li>
              ))}
            </ul>
          </div>
        )}
        {isFirst && <LabelQuestion {...choosing} />}
        <Repeats {...choosing} />
        <Doubts {...choosing} />
        {changes && <Differences changes={changes} {...choosing} />}
        {notes.map((note) => (
          <Hint key={note}>{note}</Hint>
        ))}
        <Advanced {...choosing} onHeaderRow={onHeaderRow} />
      </Stack>
      <Row bottom className={styles.footer}>
        {isImporting ? (
          <Progress title="Importing" share={null} />
        ) : (
          <>
            {isFirst && (
              <Select
                className={styles.language}
                label="Language of the texts"
                value={language ?? guessed}
                options={LANGUAGE_CODES.map((code) => ({ value: code, label: LANGUAGES[code] }))}
                onChange={setLanguage}
              />
            )}
            <Button
              look="primary"
              disabled={!isReady || cases === 0 || questions.length > 0}
              onClick={() => commit(language ?? guessed)}
            >
              {cases > 0 ? `Import ${counted(cases, 'case')}` : 'Import'}
            </Button>
          </>
        )}
      </Row>
    </section>
  );
}
