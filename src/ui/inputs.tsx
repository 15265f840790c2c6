/** Labelled form controls. Typed text is kept from spelling services and the browser's form history. */
import { createElement, useId, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './inputs.module.css';
import { Hidden } from './text.tsx';

interface Labelled<Value> {
  label: string;
  /** Shows the label to screen readers only. */
  hideLabel?: boolean;
  help?: ReactNode;
  value: Value;
  onChange: (value: Value) => void;
}

type Native<Element extends 'input' | 'textarea' | 'select'> = Omit<
  ComponentProps<Element>,
  'value' | 'onChange'
>;

const PRIVATE = { autoComplete: 'off', spellCheck: false, translate: 'no' } as const;

function Field({
  label,
  hideLabel,
  help,
  className,
  children,
}: Pick<Labelled<never>, 'label' | 'hideLabel' | 'help'> & {
  className?: string;
  children: (control: { id: string; className: string; 'aria-describedby'?: string }) => ReactNode;
}) {
  const id = useId();
  const name = <label htmlFor={id}>{label}</label>;
  return (
    <div className={classes(styles.field, className)}>
      {hideLabel ? <Hidden>{name}</Hidden> : name}
      {children({
        id,
        className: styles.control,
        'aria-describedby': help ? `${id}-help` : undefined,
      })}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

function textControl<Element extends 'input' | 'textarea'>(element: Element) {
  return function TextControl({
    label,
    hideLabel,
    help,
    className,
    onChange,
    ...rest
  }: Labelled<string> & Native<Element>) {
    const report = (event: ChangeEvent<{ value: string }>) => onChange(event.target.value);
    return (
      <Field {...{ label, hideLabel, help, className }}>
        {(control) => createElement(element, { ...PRIVATE, ...control, ...rest, onChange: report })}
      </Field>
    );
  };
}

export const TextInput = textControl('input');
export const TextArea = textControl('textarea');

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

/** Options for records that have an id and a name. */
export function optionsOf(records: readonly { id: string; name: string }[]): Option[] {
  return records.map(({ id, name }) => ({ value: id, label: name }));
}

export function Select<Value extends string>({
  label,
  hideLabel,
  help,
  className,
  onChange,
  options,
  ...rest
}: Labelled<Value> & Native<'select'> & { options: readonly Option<Value>[] }) {
  return (
    <Field {...{ label, hideLabel, help, className }}>
      {(control) => (
        <select
          autoComplete="off"
          {...control}
          {...rest}
          onChange={(event) => onChange(event.target.value as Value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({
  label,
  hideLabel,
  help,
  value,
  onChange,
  ...rest
}: Labelled<boolean> & Native<'input'>) {
  const id = useId();
  return (
    <div className={styles.check}>
      <label>
        <input
          type="checkbox"
          checked={value}
          aria-describedby={help ? id : undefined}
          {...rest}
          onChange={(event) => onChange(event.target.checked)}
        />
        {hideLabel ? <Hidden>{label}</Hidden> : label}
      </label>
      {help && <small id={id}>{help}</small>}
    </div>
  );
}

/** One of a few short choices, side by side. */
export function Segmented<Value extends string>({
  label,
  value,
  onChange,
  options,
}: Pick<Labelled<Value>, 'label' | 'value' | 'onChange'> & { options: readonly Option<Value>[] }) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.segmented}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
