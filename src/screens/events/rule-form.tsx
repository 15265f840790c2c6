/** The rules of the cohort, and the settings of the models. */
import { LEARNERS } from '../../analyses/events/plans.ts';
import type { Definition } from '../../project/records/events.ts';
import { Checkbox, Select } from '../../ui/inputs.tsx';
import { Disclosure, Panel } from '../../ui/layout.tsx';
import { Day, Ticks, Typed, Whole } from './controls.tsx';
import styles from './events.module.css';
import type { FormProps } from './table-roles.tsx';

const VALIDATIONS = [
  { value: '5-fold', label: '5 folds' },
  { value: 'hold-out', label: '85/15 split' },
] as const;

export function CohortForm({ definition: { cohort }, change }: FormProps) {
  const field = <Name extends keyof typeof cohort>(name: Name) => ({
    value: cohort[name],
    onChange: (value: (typeof cohort)[Name]) => change({ cohort: { ...cohort, [name]: value } }),
  });
  return (
    <Panel title="2. Which days">
      <div className={styles.fields}>
        <Typed required type="time" label="Predict daily at" {...field('predictionTime')} />
        <Whole label="Look-ahead, hours" min={1} max={17_520} {...field('lookAheadHours')} />
        <Whole label="Minimum age" help="0 for any age." min={0} max={120} {...field('leastAge')} />
        <Whole
          label="Stay limit, days"
          help="0 for no limit."
          min={0}
          max={36_500}
          {...field('mostDays')}
        />
        <Day label="Admitted from" {...field('from')} />
        <Day label="Admitted until" {...field('to')} />
        <Day label="End of the data" help="If empty, the last stay or outcome." {...field('end')} />
        <Whole
          label="Washout, days"
          help="Before admission, with no outcome."
          min={0}
          max={36_500}
          {...field('washoutDays')}
        />
      </div>
      <Checkbox label="No prediction after a stay’s first outcome" {...field('firstOutcomeOnly')} />
    </Panel>
  );
}

export function ModelForm({ definition: { model, words, notes }, change }: FormProps) {
  const field = <Name extends keyof typeof model>(name: Name) => ({
    value: model[name],
    onChange: (value: (typeof model)[Name]) => change({ model: { ...model, [name]: value } }),
  });
  const learners = Object.entries(LEARNERS) as [Definition['model']['learners'][number], string][];
  return (
    <Disclosure title="Advanced">
      <Ticks label="Models" least={1} options={learners} {...field('learners')} />
      <div className={styles.fields}>
        <Select label="Test by patient in" options={VALIDATIONS} {...field('validation')} />
        <Whole
          label="Predictors kept, %"
          help="By ANOVA F; 100 keeps all."
          min={1}
          max={100}
          {...field('keepPercent')}
        />
        <Whole
          label="Tuning trials"
          help="0 keeps the usual settings."
          min={0}
          max={100}
          {...field('trials')}
        />
        {notes.length > 0 && (
          <Whole
            label="Most words"
            min={1}
            max={5000}
            value={words.most}
            onChange={(most) => change({ words: { ...words, most } })}
          />
        )}
        <Whole label="Seed" min={0} max={2 ** 31 - 1} {...field('seed')} />
      </div>
      <Ticks
        label="Predictors left out"
        options={model.without.map((name) => [name, name])}
        {...field('without')}
      />
    </Disclosure>
  );
}
