import { Lock, LockOpen, Tags } from 'lucide-react';
import { useState } from 'react';
import { accuracyText, classTable, looksTable } from '../../analyses/review/wording.ts';
import { exportResultTable } from '../../state/export-results.ts';
import { go, moveTo } from '../../state/place.ts';
import { act, dispatch, useQuery, type Answer } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { optionsOf, Select } from '../../ui/inputs.tsx';
import { Empty, Row, Spacer } from '../../ui/layout.tsx';
import { TablePanel } from '../../ui/table-panel.tsx';
import { Callout, Hint, Lead } from '../../ui/text.tsx';
import { counted, quoted } from '../../wording.ts';
import { useReviewPlace } from './place.ts';
import styles from './review.module.css';
import { scoreOnTestSet, useReviewTask } from './work.ts';

type Listed = Answer<'keptModelList'>[number];
type TestSet = NonNullable<Answer<'testSetOf'>>;

const SHARES = [
  { value: '10', label: 'A tenth' },
  { value: '5', label: 'A fifth' },
  { value: '4', label: 'A quarter' },
  { value: '3', label: 'A third' },
];

function LockOffer({ set }: { set: string }) {
  const [oneIn, setOneIn] = useState('5');
  const controls = (
    <Row bottom>
      <Select
        label="Share of the labelled cases"
        options={SHARES}
        value={oneIn}
        onChange={setOneIn}
      />
      <Button icon={Lock} onClick={() => act('lockTestSet', { set, oneIn: Number(oneIn) })}>
        Lock a test set
      </Button>
    </Row>
  );
  return (
    <Empty icon={Lock} title="Set cases aside for one final test" actions={controls}>
      The best of many runs looks better than it is. Lock a random share of each class away before
      you train: no model learns from it, and you can score the one that you keep.
    </Empty>
  );
}

function Looks({ looks }: Pick<TestSet, 'looks'>) {
  const [{ modelName, scores, leftOut }] = looks;
  return (
    <>
      <div role="status" aria-label="Test result" className={styles.summary}>
        <Lead>
          On the test set, {quoted(modelName)} was right in {accuracyText(scores)}.
        </Lead>
        {leftOut > 0 && (
          <Hint>
            Left out: {counted(leftOut, 'case')} lacking a label or what the model reads, or sharing
            a unit or text with a case that it learned from.
          </Hint>
        )}
      </div>
      {looks.length > 1 && (
        <Callout tone="caution">
          Choosing a model by these scores makes the best of them optimistic. Report every look.
        </Callout>
      )}
      <TablePanel table={classTable('Test set, by class', scores)} onExport={exportResultTable} />
      <TablePanel table={looksTable(looks)} onExport={exportResultTable} />
    </>
  );
}

function LockedSet({ set, locked, model }: { set: string; locked: TestSet; model?: Listed }) {
  const [asking, setAsking] = useState<'score' | 'unlock'>();
  const isBusy = useReviewTask() !== undefined;
  const close = () => setAsking(undefined);
  const looks = locked.looks.length;
  return (
    <>
      <Row>
        <p>
          {counted(locked.cases, 'case is', 'cases are')} locked away, and{' '}
          {looks === 0
            ? 'no model has been scored on them'
            : `have been looked at ${counted(looks, 'time')}`}
          .
        </p>
        <Spacer />
        {model ? (
          <Button disabled={isBusy} onClick={() => setAsking('score')}>
            Score this model…
          </Button>
        ) : (
          <Button onClick={() => go('models', { set })}>Train a model to score</Button>
        )}
        <Button icon={LockOpen} onClick={() => setAsking('unlock')}>
          Unlock…
        </Button>
      </Row>
      {looks > 0 && <Looks looks={locked.looks} />}
      {asking === 'score' && model && (
        <FormDialog
          title="Score on the test set"
          submit="Score"
          onClose={close}
          onSubmit={() => scoreOnTestSet(model.id)}
        >
          <p>
            This scores {quoted(model.name)}, and counts as look {looks + 1} at the test set. Only
            the first look is an unbiased test, so do it when you have settled on a model.
          </p>
        </FormDialog>
      )}
      {asking === 'unlock' && (
        <FormDialog
          danger
          title="Unlock the test set"
          submit="Unlock"
          onClose={close}
          onSubmit={() => dispatch('unlockTestSet', { set })}
        >
          <p>
            Its cases go back into training, and its scores no longer show. Undo takes that back.
          </p>
        </FormDialog>
      )}
    </>
  );
}

function TestSetView({ set, model }: { set: string; model?: Listed }) {
  const locked = useQuery('testSetOf', { set });
  if (locked === undefined) return null;
  return locked ? <LockedSet set={set} locked={locked} model={model} /> : <LockOffer set={set} />;
}

export function LockedTab({ models, chosen }: { models: Listed[]; chosen?: Listed }) {
  const wanted = useReviewPlace().set ?? chosen?.set;
  const sets = useQuery('codebook')?.labelSets;
  if (!sets) return null;
  const set = (sets.find(({ id }) => id === wanted) ?? sets.at(0))?.id;
  if (!set) {
    const button = (
      <Button onClick={() => go('codebook', { tab: 'labels' })}>Add a label set</Button>
    );
    return (
      <Empty icon={Tags} title="Nothing to lock yet" actions={button}>
        A test set is drawn from labelled cases.
      </Empty>
    );
  }
  const model = chosen?.set === set ? chosen : models.find((other) => other.set === set);
  return (
    <>
      {sets.length > 1 && (
        <Row>
          <Select
            label="Label set"
            options={optionsOf(sets)}
            value={set}
            onChange={(id) => moveTo({ set: id })}
          />
        </Row>
      )}
      <TestSetView key={set} set={set} model={model} />
    </>
  );
}
