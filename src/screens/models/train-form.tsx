import { Play, SlidersHorizontal } from 'lucide-react';
import { useEffect, useState } from 'react';
import { MODELS, type PredictorKind } from '../../analyses/classify/plans.ts';
import { flowSentence } from '../../analyses/classify/runs/result-wording.ts';
import type { TrainingOffer } from '../../analyses/classify/runs/training-offer.ts';
import type { Codebook } from '../../project/codebook.ts';
import { useQuery } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, optionsOf, Select } from '../../ui/inputs.tsx';
import { Row, Spacer } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { pool } from '../../workers/browser-threads.ts';
import { Advanced, advancedSummary } from './advanced.tsx';
import { predictorsOf, selectionOf, useDraft } from './draft.ts';
import styles from './models.module.css';
import { show, useModelsPlace } from './place.ts';
import { TrainingProgress } from './training-progress.tsx';
import { train, useIsTraining } from './training.ts';

const PREDICTORS: Record<PredictorKind, { label: string; title: string }> = {
  groups: { label: 'Phrase groups', title: 'How many tagged phrases a case has in each group' },
  words: { label: 'Words', title: 'The words of the text. No tags are needed' },
  fields: { label: 'Fields', title: 'Other columns, such as age' },
  codes: { label: 'ICD-10 codes', title: 'The confirmed codes of cases whose coding is finished' },
  'suggested-groups': {
    label: 'Suggested tags',
    title: 'Phrase groups as Claimbench would tag them, so that new cases need no tagging',
  },
};
const KINDS = Object.keys(PREDICTORS) as PredictorKind[];

function Predictors({ offer }: { offer: TrainingOffer }) {
  const chosen = predictorsOf(useDraft(), offer);
  const choose = (kind: PredictorKind, isOn: boolean) =>
    useDraft.setState({
      predictors: KINDS.filter((other) => (other === kind ? isOn : chosen.includes(other))),
    });
  return (
    <fieldset className={styles.predictors}>
      <legend>From</legend>
      {KINDS.filter((kind) => offer.available[kind]).map((kind) => (
        <span key={kind} title={PREDICTORS[kind].title}>
          <Checkbox
            label={PREDICTORS[kind].label}
            value={chosen.includes(kind)}
            onChange={(isOn) => choose(kind, isOn)}
          />
        </span>
      ))}
    </fieldset>
  );
}

/** Which cases the next run will use, and any setting that is not the usual one. */
export function CasesInUse({ offer }: { offer: TrainingOffer }) {
  const draft = useDraft();
  const flow = useQuery('caseFlow', selectionOf(draft, offer));
  return (
    <div className={styles.inUse}>
      <Hint>
        {flow && flowSentence(flow)} {advancedSummary(draft, offer)}
      </Hint>
    </div>
  );
}

export function TrainForm({ codebook, offer }: { codebook: Codebook; offer: TrainingOffer }) {
  const draft = useDraft();
  const { view } = useModelsPlace();
  const [isAdvanced, setAdvanced] = useState(false);
  const isBusy = useIsTraining();
  useEffect(() => pool.warm(), []);
  return (
    <section aria-label="Training" className={styles.form}>
      <Row bottom gap={4}>
        <Select
          label="What to predict"
          className={styles.choice}
          value={offer.set}
          onChange={(set) => show({ set, view })}
          options={optionsOf(codebook.labelSets)}
        />
        <Predictors offer={offer} />
        <Select
          label="Model"
          className={styles.choice}
          value={draft.model}
          onChange={(model) => useDraft.setState({ model, settings: {} })}
          options={MODELS.map(({ name, title }) => ({ value: name, label: title }))}
        />
        <Button look="primary" icon={Play} disabled={isBusy} onClick={() => train(offer)}>
          Train
        </Button>
        <Spacer />
        <Button
          look="quiet"
          icon={SlidersHorizontal}
          aria-expanded={isAdvanced}
          onClick={() => setAdvanced(!isAdvanced)}
        >
          Advanced
        </Button>
      </Row>
      {isAdvanced && <Advanced groups={codebook.groups} offer={offer} />}
      <TrainingProgress />
    </section>
  );
}
