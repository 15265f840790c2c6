import { BALANCES, type Validation } from '../../analyses/classify/plans.ts';
import type { TrainingOffer } from '../../analyses/classify/runs/training-offer.ts';
import { partNamed } from '../../ml/parts.ts';
import { Checkbox, Select, TextInput, type Option } from '../../ui/inputs.tsx';
import { Stack } from '../../ui/layout.tsx';
import { counted, listed } from '../../wording.ts';
import {
  predictorsOf,
  selectionOf,
  setLeftOut,
  useDraft,
  validationOf,
  type Draft,
  type Omissible,
} from './draft.ts';
import { ModelSettings } from './model-settings.tsx';
import { Preparation, RareEvents, stepChanges } from './step-choices.tsx';
import styles from './models.module.css';

const VALIDATIONS: Record<Validation, { label: string; help: string }> = {
  '5-fold': { label: '5-fold', help: 'Each fifth of the cases is tested on a model of the rest.' },
  'leave-one-out': {
    label: 'Leave-one-out',
    help: 'Each case is tested on a model of all the others. Slow, and it pushes AUC down.',
  },
  'by-year': { label: 'By year', help: 'Each year is tested on a model of the years before it.' },
  'hold-out': { label: '85/15 split', help: '15% of the cases are tested on a model of the rest.' },
};

const plainOptions = (values: (string | number)[]): Option[] =>
  values.map(String).map((value) => ({ value, label: value }));

/** The settings that differ from the defaults, so that none is in force unseen. */
export function advancedSummary(draft: Draft, offer: TrainingOffer): string {
  const validation = validationOf(draft, offer);
  const leftOut = Object.values(draft.without[offer.set] ?? {}).flat().length;
  const changes = [
    validation !== '5-fold' && VALIDATIONS[validation].label.toLowerCase(),
    validation === '5-fold' && draft.repeats && counted(Number(draft.repeats), 'repeat'),
    draft.balance !== 'none' && partNamed(BALANCES, draft.balance).title,
    ...stepChanges(draft, offer),
    Object.keys(draft.settings).length > 0 && 'the model’s settings',
    selectionOf(draft, offer).negatedApart && 'denials apart',
    leftOut > 0 && `${counted(leftOut, 'predictor')} left out`,
    Number(draft.seed || 1) !== 1 && `seed ${draft.seed}`,
  ].filter((change): change is string => Boolean(change));
  return changes.length > 0 ? `Changed: ${listed(changes)}.` : '';
}

function Testing({ offer }: { offer: TrainingOffer }) {
  const draft = useDraft();
  const validation = validationOf(draft, offer);
  const offered = (Object.keys(VALIDATIONS) as Validation[]).filter(
    (name) => name !== 'by-year' || offer.years.length > 1,
  );
  return (
    <>
      <Select
        label="Validation"
        help={VALIDATIONS[validation].help}
        value={validation}
        onChange={(chosen) => useDraft.setState({ validation: chosen })}
        options={offered.map((value) => ({ value, label: VALIDATIONS[value].label }))}
      />
      {validation === '5-fold' && (
        <Select
          label="Repeats"
          value={draft.repeats}
          onChange={(repeats) => useDraft.setState({ repeats })}
          options={[
            { value: '', label: 'More when cases are few' },
            ...plainOptions([1, 3, 5, 10]),
          ]}
        />
      )}
      {validation === 'by-year' && (
        <Select
          label="First year to test"
          value={draft.from}
          onChange={(from) => useDraft.setState({ from })}
          options={[{ value: '', label: 'The second year' }, ...plainOptions(offer.years.slice(2))]}
        />
      )}
    </>
  );
}

interface AdvancedProps {
  groups: { id: string; name: string }[];
  offer: TrainingOffer;
}

function LeftOut({ groups, offer }: AdvancedProps) {
  const draft = useDraft();
  const without = draft.without[offer.set];
  const used = predictorsOf(draft, offer);
  const named = (names: string[] = []) => names.map((name) => ({ id: name, name }));
  const candidates: Record<Omissible, AdvancedProps['groups']> = {
    words: named(without?.words),
    codes: named(without?.codes),
    fields: used.includes('fields') ? named(offer.fields) : [],
    groups: used.some((kind) => kind.endsWith('groups')) ? groups : [],
  };
  const boxes = (Object.keys(candidates) as Omissible[]).flatMap((kind) =>
    candidates[kind].map(({ id, name }) => (
      <Checkbox
        key={`${kind} ${id}`}
        label={name}
        value={without?.[kind]?.includes(id) ?? false}
        onChange={(isLeftOut) => setLeftOut(offer.set, kind, id, isLeftOut)}
      />
    )),
  );
  if (boxes.length === 0) return null;
  return (
    <fieldset className={styles.leftOut}>
      <legend>Leave out</legend>
      <div>{boxes}</div>
    </fieldset>
  );
}

export function Advanced({ groups, offer }: AdvancedProps) {
  const draft = useDraft();
  const predictors = predictorsOf(draft, offer);
  return (
    <>
      <div className={styles.advanced}>
        <Stack>
          <Testing offer={offer} />
          <TextInput
            label="Seed"
            help="The same seed gives the same figures."
            type="number"
            min={0}
            placeholder="1"
            value={draft.seed}
            onChange={(seed) => useDraft.setState({ seed })}
          />
        </Stack>
        <Stack>
          <Select
            label="Balance"
            help={partNamed(BALANCES, draft.balance).summary}
            value={draft.balance}
            onChange={(balance) => useDraft.setState({ balance })}
            options={BALANCES.map(({ name, title }) => ({ value: name, label: title }))}
          />
          <RareEvents />
        </Stack>
        <Preparation offer={offer} />
        <Stack>
          <LeftOut groups={groups} offer={offer} />
          {offer.available.groups && (
            <Checkbox
              label="Only cases with 3 to 15 phrases"
              help="As in the published study."
              value={draft.phraseFilter}
              onChange={(phraseFilter) => useDraft.setState({ phraseFilter })}
            />
          )}
          {predictors.includes('groups') && (
            <Checkbox
              label="Count denied phrases apart"
              help="“No suicidal thoughts” then differs from “suicidal thoughts”."
              value={draft.negatedApart}
              onChange={(negatedApart) => useDraft.setState({ negatedApart })}
            />
          )}
        </Stack>
      </div>
      <div className={styles.advanced}>
        <ModelSettings predictors={predictors} />
      </div>
    </>
  );
}
