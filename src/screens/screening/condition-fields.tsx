import { isEquality, TEST_WORDS } from '../../analyses/screen/filters.ts';
import type { FieldOffer } from '../../analyses/screen/offer.ts';
import { TESTS, type Condition } from '../../project/records/screening.ts';
import { Select, TextInput } from '../../ui/inputs.tsx';

interface ConditionProps {
  /** Tells its controls from those of other conditions. */
  title: string;
  fields: FieldOffer[];
  condition: Condition | undefined;
  /** What an unchosen field reads as. */
  unchosen: string;
  onField: (field: FieldOffer | undefined) => void;
  onChange: (condition: Condition) => void;
}

const isOrdered = ({ type }: FieldOffer) => type === 'number' || type === 'date';

export function blankCondition(field: FieldOffer): Condition {
  return {
    field: field.name,
    test: isOrdered(field) && field.values.length !== 2 ? '<' : '=',
    value: '',
  };
}

/** Three cells of a grid: the field, the test and the value. */
export function ConditionFields({
  title,
  fields,
  condition,
  unchosen,
  onField,
  onChange,
}: ConditionProps) {
  const field = fields.find(({ name }) => name === condition?.field);
  const chooser = (
    <Select
      hideLabel
      label={`${title}: field`}
      options={[
        { value: '', label: unchosen },
        ...fields.map(({ name }) => ({ value: name, label: name })),
      ]}
      value={field?.name ?? ''}
      onChange={(chosen) => onField(fields.find(({ name }) => name === chosen))}
    />
  );
  if (!field || !condition) {
    return (
      <>
        {chooser}
        <span />
        <span />
      </>
    );
  }
  const tests = isOrdered(field) ? TESTS : TESTS.filter(isEquality);
  const value = {
    hideLabel: true,
    required: true,
    label: `${title}: value`,
    value: String(condition.value),
    onChange: (typed: string) => onChange({ ...condition, value: typed }),
  };
  const levels = [...new Set(['', ...field.values, value.value])];
  return (
    <>
      {chooser}
      <Select
        hideLabel
        label={`${title}: test`}
        options={tests.map((test) => ({ value: test, label: TEST_WORDS[test] }))}
        value={condition.test}
        onChange={(test) => onChange({ ...condition, test })}
      />
      {isOrdered(field) || field.values.length === 0 ? (
        <TextInput {...value} type={field.type === 'date' ? 'date' : 'text'} />
      ) : (
        <Select
          {...value}
          options={levels.map((level) => ({ value: level, label: level || 'Choose…' }))}
        />
      )}
    </>
  );
}
