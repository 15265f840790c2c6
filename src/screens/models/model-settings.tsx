import { makePlan, MODELS, type PredictorKind } from '../../analyses/classify/plans.ts';
import { partNamed } from '../../ml/parts.ts';
import type { Setting, SettingValue } from '../../ml/settings.ts';
import { Checkbox, Select, TextInput } from '../../ui/inputs.tsx';
import { Hint } from '../../ui/text.tsx';
import { isSearchable, useDraft } from './draft.ts';

const TRIALS = ['10', '20', '50'];

interface SettingProps {
  setting: Setting;
  value: SettingValue | undefined;
  /** What holds while no value is given; null when inner folds choose it. */
  otherwise: SettingValue | null;
  onChange: (value: SettingValue | undefined) => void;
}

function SettingInput({ setting, value, otherwise, onChange }: SettingProps) {
  const labelled = { label: setting.title, help: setting.help };
  if (setting.type === 'switch')
    return <Checkbox {...labelled} value={Boolean(value ?? otherwise)} onChange={onChange} />;
  if (setting.type === 'choice') {
    const options = Object.entries(setting.choices).map(([name, label]) => ({
      value: name,
      label,
    }));
    return (
      <Select
        {...labelled}
        value={String(value ?? otherwise)}
        onChange={onChange}
        options={options}
      />
    );
  }
  return (
    <TextInput
      {...labelled}
      type="number"
      min={setting.min}
      max={setting.max}
      step={setting.type === 'integer' ? 1 : 'any'}
      placeholder={otherwise === null ? 'Chosen in training' : String(otherwise)}
      value={String(value ?? '')}
      onChange={(typed) => onChange(typed === '' ? undefined : typed)}
    />
  );
}

/** The chosen model's declared settings. Numbers stay as typed until training. */
export function ModelSettings({ predictors }: { predictors: PredictorKind[] }) {
  const draft = useDraft();
  const { model, settings } = draft;
  const trials = isSearchable(draft) ? draft.trials : '';
  const { title, summary, settings: declared } = partNamed(MODELS, model);
  const usual = makePlan({
    outcome: '',
    predictors: predictors.length > 0 ? predictors : ['groups'],
    model,
    trials: Number(trials),
  });
  function change(name: string, value: SettingValue | undefined) {
    const { [name]: _, ...others } = settings;
    useDraft.setState({ settings: value === undefined ? others : { ...others, [name]: value } });
  }
  return (
    <>
      <Hint>
        <strong>{title}.</strong> {summary}
      </Hint>
      {isSearchable(draft) && (
        <Select
          label="Search for settings"
          help="A Bayesian search on the training cases chooses the settings left empty."
          value={trials}
          onChange={(chosen) => useDraft.setState({ trials: chosen })}
          options={[
            { value: '', label: 'No search' },
            ...TRIALS.map((value) => ({ value, label: `${value} trials` })),
          ]}
        />
      )}
      {Object.entries(declared).map(([name, setting]) => (
        <SettingInput
          key={`${model} ${name}`}
          setting={setting}
          value={settings[name]}
          otherwise={
            usual.tuning.includes(name) ? null : (usual.learner.settings?.[name] ?? setting.default)
          }
          onChange={(value) => change(name, value)}
        />
      ))}
    </>
  );
}
