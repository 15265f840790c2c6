import { CircleCheck, Inbox, Sparkles } from 'lucide-react';
import { accuracyText, REMARK_WORDS } from '../../analyses/review/wording.ts';
import type { ListName, ModelOverview } from '../../analyses/review/worklist.ts';
import { go, moveTo } from '../../state/place.ts';
import { act } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented, Select } from '../../ui/inputs.tsx';
import { Empty, Row, Spacer } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, listed, percent, quoted, wholeNumber } from '../../wording.ts';
import { CaseWorklist } from './case-worklist.tsx';
import { useReviewPlace } from './place.ts';
import styles from './review.module.css';
import { classifyWaiting } from './work.ts';

const THRESHOLDS = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99];

const LISTS = [
  { value: 'person', label: 'For a person', empty: 'No case waits for a person' },
  { value: 'sure', label: 'Sure', empty: 'The model is sure of no waiting case' },
  { value: 'lacking', label: 'Not classified', empty: 'Every case had what the model reads' },
  { value: 'labelled', label: 'Labelled', empty: 'No classified case has been labelled yet' },
] satisfies { value: ListName; label: string; empty: string }[];

function heldOutSentence({ heldOut: { all, sure, mostMissed }, threshold }: ModelOverview): string {
  const level = `at least ${percent(threshold)} sure`;
  if (sure.right.total === 0)
    return `The model was never ${level} of a held-out case, so nothing is known of its accuracy there. In all it was right in ${accuracyText(all)}.`;
  const missed = mostMissed
    ? ` It was sure but wrong on ${wholeNumber(mostMissed.count)} of the ${counted(mostMissed.total, `${quoted(mostMissed.name)} case`)}.`
    : '';
  return `The model was ${level} of ${percent(sure.right.total / all.right.total)} of the held-out cases. There it was right in ${accuracyText(sure)}.${missed}`;
}

function Remarks({ model: { remarks, unlearned } }: { model: ModelOverview }) {
  const counts = Object.entries(remarks).map(
    ([remark, count]) => `${wholeNumber(count)} ${REMARK_WORDS[remark as keyof typeof remarks]}`,
  );
  const sentences = [
    counts.length > 0 &&
      `Some cases are unlike those it was tested on, and go to a person: ${counts.join('; ')}.`,
    (remarks.foundPhrases ?? remarks.untagged) &&
      'Tag them and classify again, or keep a model of words.',
    unlearned.length > 0 && `The model never learned ${listed(unlearned.map(quoted))}.`,
  ].filter(Boolean);
  return sentences.length > 0 && <Hint>{sentences.join(' ')}</Hint>;
}

export function ClassifyButton({ id, waiting }: Pick<ModelOverview, 'id' | 'waiting'>) {
  return (
    <Button look="primary" icon={Sparkles} onClick={() => classifyWaiting(id)}>
      Classify {counted(waiting, 'case')}
    </Button>
  );
}

function NothingClassified({ id, waiting }: ModelOverview) {
  if (waiting > 0) {
    return (
      <Empty
        icon={Inbox}
        title={`${counted(waiting, 'case waits', 'cases wait')} for the model`}
        actions={<ClassifyButton {...{ id, waiting }} />}
      >
        A prediction becomes a label only when a person confirms it.
      </Empty>
    );
  }
  const button = (
    <Button look="primary" onClick={() => go('import', {})}>
      Import cases
    </Button>
  );
  return (
    <Empty icon={Inbox} title="No new cases" actions={button}>
      The model classifies cases that have no label yet.
    </Empty>
  );
}

export function WorklistTab({ model }: { model: ModelOverview }) {
  const place = useReviewPlace();
  const { sizes } = model;
  const lists = LISTS.filter(({ value }) => value !== 'lacking' || sizes.lacking > 0);
  const list = lists.find(({ value }) => value === place.list) ?? lists[0];
  const isEmpty = lists.every(({ value }) => sizes[value] === 0);
  return (
    <>
      <div className={styles.summary}>
        <p role="status" aria-label="Held-out accuracy">
          {heldOutSentence(model)}
        </p>
        <Remarks model={model} />
      </div>
      {isEmpty ? (
        <NothingClassified {...model} />
      ) : (
        <>
          <Row>
            <Segmented
              label="List"
              options={lists.map(({ value, label }) => ({
                value,
                label: `${label} (${wholeNumber(sizes[value])})`,
              }))}
              value={list.value}
              onChange={(chosen) => moveTo({ list: chosen, case: undefined })}
            />
            <Spacer />
            <Select
              hideLabel
              label="Which cases go to a person"
              options={THRESHOLDS.map((value) => ({
                value: String(value),
                label: `Under ${percent(value)} sure goes to a person`,
              }))}
              value={String(model.threshold)}
              onChange={(value) =>
                act('setThreshold', { model: model.id, probability: Number(value) })
              }
            />
          </Row>
          <CaseWorklist
            key={list.value}
            model={model}
            list={list.value}
            empty={
              <Empty icon={CircleCheck} title={list.empty}>
                The other lists are above.
              </Empty>
            }
          />
        </>
      )}
    </>
  );
}
