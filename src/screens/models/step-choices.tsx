/** The choices under Advanced that suit registry fields and rare events. */
import type { TrainingOffer } from '../../analyses/classify/runs/training-offer.ts';
import { Checkbox, Select, type Option } from '../../ui/inputs.tsx';
import { Stack } from '../../ui/layout.tsx';
import { predictorsOf, stepChoices, useDraft, type Draft } from './draft.ts';

function optionsOf(none: string, values: (string | number)[], suffix = ''): Option[] {
  const options = values.map(String).map((value) => ({ value, label: value + suffix }));
  return [{ value: '', label: none }, ...options];
}

/** The words for each step in force, or false. */
export function stepChanges(draft: Draft, offer: TrainingOffer): (string | false)[] {
  const chosen = stepChoices(draft, offer);
  return [
    Boolean(chosen.sensitivity) && `finding ${draft.sensitivity}%`,
    Boolean(chosen.powerTransform) && 'Yeo-Johnson',
    Boolean(chosen.dropNearConstant) && 'nearly constant predictors dropped',
    Boolean(chosen.within) && 'filling within a category',
    Boolean(chosen.keepPercent) && `strongest ${draft.keepPercent}% of predictors`,
    Boolean(chosen.trials) && 'a search for settings',
  ];
}

export function RareEvents() {
  const { sensitivity } = useDraft();
  return (
    <Select
      label="Share of the rarer class to find"
      help="With two classes. A fifth of the training cases sets the cut-off."
      value={sensitivity}
      onChange={(chosen) => useDraft.setState({ sensitivity: chosen })}
      options={optionsOf('No target', [99, 95, 90, 80, 70, 50], '%')}
    />
  );
}

function Filling({ fields }: { fields: string[] }) {
  const { filled, filledWithin } = useDraft();
  return (
    <>
      <Select
        label="Fill a missing number by category"
        help="Other missing numbers get the overall mean."
        value={filled}
        onChange={(field) => useDraft.setState({ filled: field, filledWithin: '' })}
        options={optionsOf('None', fields)}
      />
      {filled && (
        <Select
          label="With the mean of cases that share"
          value={filledWithin}
          onChange={(field) => useDraft.setState({ filledWithin: field })}
          options={optionsOf(
            'Choose a field',
            fields.filter((field) => field !== filled),
          )}
        />
      )}
    </>
  );
}

export function Preparation({ offer }: { offer: TrainingOffer }) {
  const draft = useDraft();
  const predictors = predictorsOf(draft, offer);
  return (
    <Stack>
      <Select
        label="Keep the strongest predictors"
        help="Those that differ most between classes in training (ANOVA F)."
        value={draft.keepPercent}
        onChange={(keepPercent) => useDraft.setState({ keepPercent })}
        options={optionsOf('All', [50, 25, 10, 5], '%')}
      />
      {predictors.some((kind) => kind !== 'words') && (
        <>
          <Checkbox
            label="Even out skewed numbers"
            help="The Yeo-Johnson transform."
            value={draft.powerTransform}
            onChange={(powerTransform) => useDraft.setState({ powerTransform })}
          />
          <Checkbox
            label="Drop nearly constant predictors"
            help="This includes categories and groups that under 5% of cases have."
            value={draft.dropNearConstant}
            onChange={(dropNearConstant) => useDraft.setState({ dropNearConstant })}
          />
        </>
      )}
      {predictors.includes('fields') && offer.fields.length > 1 && (
        <Filling fields={offer.fields} />
      )}
    </Stack>
  );
}
