import { useState } from 'react';
import {
  PROTOCOL_INTRODUCTION,
  protocolMethod,
  protocolSentence,
} from '../../analyses/classify/runs/protocol-wording.ts';
import { protocolTable } from '../../analyses/classify/runs/result-tables.ts';
import type { TrainingOffer } from '../../analyses/classify/runs/training-offer.ts';
import { MOST_CASES_LEFT_OUT } from '../../analyses/classify/study.ts';
import { exportResultTable } from '../../state/export-results.ts';
import { useQuery } from '../../state/project.ts';
import { useTasks } from '../../state/tasks.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/inputs.tsx';
import { Panel, Row } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { ResultGrid } from '../../ui/result-grid.tsx';
import { ExportTableButton } from '../../ui/table-panel.tsx';
import { Callout, Hint, Lead } from '../../ui/text.tsx';
import styles from './models.module.css';
import { compareWithProtocol, PROTOCOL, useProtocols, type Compared } from './protocol-work.ts';

function Comparison({ compared }: { compared: Compared }) {
  const { comparison, selection, hash, plan } = compared;
  const outOfDate = useQuery('isOutOfDate', { selection, hash });
  return (
    <>
      {outOfDate && (
        <Callout tone="caution">Out of date: the cases have changed since this comparison.</Callout>
      )}
      <Lead>{protocolSentence(comparison)}</Lead>
      <ResultGrid table={protocolTable(comparison)} />
      <Hint>{protocolMethod(plan)}</Hint>
    </>
  );
}

export function Protocol({ offer }: { offer: TrainingOffer }) {
  const compared = useProtocols((protocols) => protocols[offer.set]);
  const task = useTasks((tasks) => tasks[PROTOCOL]);
  const [leaveOneOut, setLeaveOneOut] = useState(false);
  return (
    <Panel
      title="Compare with the published protocol"
      actions={
        compared && (
          <ExportTableButton
            onExport={exportResultTable}
            table={protocolTable(compared.comparison)}
          />
        )
      }
    >
      <p className={styles.prose}>{PROTOCOL_INTRODUCTION}</p>
      {task ? (
        <Progress {...task} />
      ) : (
        <Row gap={4}>
          <Button onClick={() => compareWithProtocol(offer, leaveOneOut)}>Run all three</Button>
          {offer.labelled <= MOST_CASES_LEFT_OUT && (
            <Checkbox
              label="Leave-one-out, as published, in place of 20 folds (much slower)"
              value={leaveOneOut}
              onChange={setLeaveOneOut}
            />
          )}
        </Row>
      )}
      {compared && <Comparison compared={compared} />}
    </Panel>
  );
}
