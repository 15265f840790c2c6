import { BookOpen, Download, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { withPaperProtocol } from '../../analyses/events/presets.ts';
import type { Definition } from '../../project/records/events.ts';
import { announce, showProblem } from '../../state/notices.ts';
import { ask, dispatch } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { CohortAccount } from './cohort-account.tsx';
import styles from './events.module.css';
import { PredictorForm } from './predictor-form.tsx';
import { CohortForm, ModelForm } from './rule-form.tsx';
import { TableRoles, type FormProps } from './table-roles.tsx';
import { exportDefinition } from './work.ts';

/** A change shows at once and stands until the project has answered it, so the next one builds on it. */
function useDraft(stored: Definition) {
  const [draft, setDraft] = useState<{ definition: Definition; isSaved: boolean }>();
  const [seen, setSeen] = useState(stored);
  if (seen !== stored) {
    setSeen(stored);
    if (draft?.isSaved) setDraft(undefined);
  }
  const definition = draft?.definition ?? stored;
  function change(changes: Partial<Definition>): void {
    const next = { ...definition, ...changes };
    setDraft({ definition: next, isSaved: false });
    dispatch('defineEventWindows', { definition: next }).then(
      () => setDraft((now) => (now?.definition === next ? { ...now, isSaved: true } : now)),
      (error: unknown) => {
        setDraft(undefined);
        showProblem(error);
      },
    );
  }
  return { definition, change };
}

export function DefinitionTab({ tables, definition: stored }: Omit<FormProps, 'change'>) {
  const { definition, change } = useDraft(stored);
  const form = { tables, definition, change };
  function applyProtocol(): void {
    change(withPaperProtocol(definition));
    announce(
      'Set the paper’s cohort, seven windows, an 85/15 split, ANOVA-F selection and tuning.',
    );
  }
  async function guessAgain(): Promise<void> {
    const guess = await ask('eventsGuessAll');
    if (!guess) return announce('No tables look like admissions and outcomes.');
    const { patients, stays, outcomes, events, notes } = guess;
    change({ patients, stays, outcomes, events, notes });
  }
  return (
    <div className={styles.definition}>
      <Stack>
        <Row>
          <Button small icon={BookOpen} onClick={applyProtocol}>
            Use the paper’s protocol
          </Button>
          <Button small icon={RotateCcw} onClick={() => guessAgain().catch(showProblem)}>
            Guess the tables again
          </Button>
          <Button small icon={Download} onClick={exportDefinition}>
            Export the definition
          </Button>
        </Row>
        <TableRoles {...form} />
        <CohortForm {...form} />
        <PredictorForm {...form} />
        <ModelForm {...form} />
      </Stack>
      <CohortAccount hours={stored.cohort.lookAheadHours} />
    </div>
  );
}
