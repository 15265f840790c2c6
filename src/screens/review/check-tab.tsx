import { Dices, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { accuracyText, classTable } from '../../analyses/review/wording.ts';
import type { ModelOverview } from '../../analyses/review/worklist.ts';
import type { Accuracy } from '../../ml/metrics/answers.ts';
import { exportResultTable } from '../../state/export-results.ts';
import { announce } from '../../state/notices.ts';
import { dispatch, useQuery, type Answer } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Empty, Row, Stack } from '../../ui/layout.tsx';
import { TablePanel } from '../../ui/table-panel.tsx';
import { Callout, Hint, Lead } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import { CaseWorklist } from './case-worklist.tsx';
import styles from './review.module.css';

type Sample = Answer<'blindCheck'>[number];

const AMONG = { new: 'new cases', unseen: 'cases whose predictions nobody had seen' };
const USUAL_SIZE = '30';

function DrawDialog({ model, onClose }: { model: string; onClose: () => void }) {
  const [size, setSize] = useState(USUAL_SIZE);
  async function draw() {
    const drawn = await dispatch('drawBlindSample', { model, size: Number(size) });
    announce(`Drew ${counted(drawn, 'case')}.`);
  }
  return (
    <FormDialog title="Draw a blind sample" submit="Draw" onClose={onClose} onSubmit={draw}>
      <p>
        It is drawn from the classified cases whose predictions nobody has seen, and speaks for
        those alone. It cannot be undone.
      </p>
      <TextInput
        label="Cases"
        inputMode="numeric"
        value={size}
        onChange={setSize}
        help="30 cases tell the accuracy to within about 15 points, and 100 to within about 8."
      />
    </FormDialog>
  );
}

const intervalOf = ({ right }: Accuracy) => (right.value === null ? null : right.interval);

function SampleSummary({ sample, heldOut }: { sample: Sample; heldOut: Accuracy }) {
  const { among, open, leftOut, scores, sure } = sample;
  const isWorse = (intervalOf(scores)?.high ?? 1) < (intervalOf(heldOut)?.low ?? 0);
  const notes = [
    open > 0 &&
      `${counted(open, 'drawn case is', 'drawn cases are')} still to label. Skipping the hard ones flatters the model.`,
    sure.right.total > 0 && `Where it was sure, it was right in ${accuracyText(sure)}.`,
    leftOut > 0 &&
      `Left out: ${counted(leftOut, 'case')} labelled after a prediction was seen, or on which raters differ.`,
  ];
  return (
    <div role="status" aria-label="Blind check" className={styles.summary}>
      <Lead>
        {scores.right.total === 0
          ? `A blind sample of ${AMONG[among]} has been drawn.`
          : `On a blind sample of ${AMONG[among]}, the model was right in ${accuracyText(scores)}.`}
      </Lead>
      <Hint>{notes.filter(Boolean).join(' ')}</Hint>
      {isWorse && (
        <Callout tone="caution">
          That is clearly worse than on held-out cases. Do not rely on its sure answers until you
          have trained it again with recent cases.
        </Callout>
      )}
    </div>
  );
}

export function CheckTab({ model }: { model: ModelOverview }) {
  const samples = useQuery('blindCheck', { model: model.id });
  const [isDrawing, setDrawing] = useState(false);
  if (!samples) return null;
  const button = (
    <Button icon={Dices} onClick={() => setDrawing(true)}>
      Draw a blind sample…
    </Button>
  );
  const results = (
    <Stack>
      <p>On held-out cases it was right in {accuracyText(model.heldOut.all)}.</p>
      {samples.map(({ among, scores }) => (
        <TablePanel
          key={among}
          table={classTable(`Blind check, ${AMONG[among]}`, scores)}
          onExport={exportResultTable}
        />
      ))}
      <Row>{button}</Row>
    </Stack>
  );
  return (
    <>
      {samples.map((sample) => (
        <SampleSummary key={sample.among} sample={sample} heldOut={model.heldOut.all} />
      ))}
      {samples.length > 0 ? (
        <CaseWorklist model={model} list="blind" empty={results} />
      ) : (
        <Empty icon={EyeOff} title="Does the model still work?" actions={button}>
          Whenever you classify new cases, some are drawn at random. Label them without seeing the
          predictions, and the model is scored here.
        </Empty>
      )}
      {isDrawing && <DrawDialog model={model.id} onClose={() => setDrawing(false)} />}
    </>
  );
}
