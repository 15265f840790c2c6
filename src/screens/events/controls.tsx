/** The controls of the definition's form. */
import { useState, type ReactNode } from 'react';
import type { TableChoice } from '../../analyses/events/project-views.ts';
import { announce } from '../../state/notices.ts';
import { useQuery } from '../../state/project.ts';
import type { ColumnType } from '../../table/table.ts';
import { Checkbox, Select, TextInput } from '../../ui/inputs.tsx';
import styles from './events.module.css';

interface Edited<Value> {
  label: string;
  help?: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className={styles.group}>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

type Limits = { type: string; min?: number; max?: number; required?: boolean };

/** What is typed counts on Enter or on leaving the box, so half a number is never a definition. */
export function Typed({ value, onChange, ...input }: Edited<string> & Limits) {
  const [typed, setTyped] = useState<string>();
  function commit(box: HTMLInputElement): void {
    if (!box.validity.valid) announce(`${input.label} was not changed. ${box.validationMessage}`);
    else if (typed !== undefined && typed !== value) onChange(typed);
    setTyped(undefined);
  }
  return (
    <TextInput
      {...input}
      value={typed ?? value}
      onChange={setTyped}
      onBlur={({ currentTarget }) => commit(currentTarget)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && commit(currentTarget)}
    />
  );
}

export function Whole({ value, onChange, ...rest }: Edited<number> & { min: number; max: number }) {
  return (
    <Typed
      {...rest}
      required
      type="number"
      value={String(value)}
      onChange={(text) => onChange(Number(text))}
    />
  );
}

export function Day({ value, onChange, ...rest }: Edited<string | null>) {
  return (
    <Typed {...rest} type="date" value={value ?? ''} onChange={(text) => onChange(text || null)} />
  );
}

export function Ticks<Value extends string | number>({
  label,
  value,
  onChange,
  options,
  least = 0,
}: Edited<Value[]> & { options: [Value, string][]; least?: number }) {
  const toggle = (item: Value, isTicked: boolean) =>
    onChange(
      options.map(([one]) => one).filter((one) => (one === item ? isTicked : value.includes(one))),
    );
  if (options.length === 0) return null;
  return (
    <fieldset className={styles.ticks} translate="no">
      <legend>{label}</legend>
      {options.map(([item, name]) => (
        <Checkbox
          key={item}
          label={name}
          value={value.includes(item)}
          disabled={value.length <= least && value.includes(item)}
          onChange={(isTicked) => toggle(item, isTicked)}
        />
      ))}
    </fieldset>
  );
}

interface ColumnProps {
  label: string;
  table: TableChoice | undefined;
  types?: ColumnType[];
}

function columnOptions({ table, types }: ColumnProps, chosen: string | null) {
  const names = (table?.columns ?? [])
    .filter(({ type }) => types?.includes(type) ?? true)
    .map(({ name }) => name);
  return [...new Set([...names, ...(chosen ? [chosen] : [])])].map((name) => ({
    value: name,
    label: name,
  }));
}

export function ColumnSelect(props: ColumnProps & Edited<string>) {
  const { label, value, onChange } = props;
  return (
    <Select {...{ label, value, onChange }} translate="no" options={columnOptions(props, value)} />
  );
}

export function OptionalColumn(props: ColumnProps & Edited<string | null>) {
  const { label, value, onChange } = props;
  const options = [{ value: '', label: 'None' }, ...columnOptions(props, value)];
  return (
    <Select
      {...{ label, options }}
      translate="no"
      value={value ?? ''}
      onChange={(name) => onChange(name || null)}
    />
  );
}

type Timed = { key: string; time: string };

export function TimedColumns({
  table,
  value,
  onChange,
}: Pick<ColumnProps, 'table'> & { value: Timed; onChange: (part: Partial<Timed>) => void }) {
  return (
    <>
      <ColumnSelect
        label="Patient id"
        table={table}
        value={value.key}
        onChange={(key) => onChange({ key })}
      />
      <ColumnSelect
        label="Time"
        table={table}
        types={['date']}
        value={value.time}
        onChange={(time) => onChange({ time })}
      />
    </>
  );
}

/** No kind named stands for all of them, also for those that later rows bring. */
export function KindTicks({
  table,
  column,
  label,
  value,
  onChange,
}: Edited<string[]> & { table: string; column: string }) {
  const kinds = useQuery('eventsKinds', { table, column }) ?? [];
  const all = [...new Set([...kinds, ...value])];
  return (
    <Ticks
      label={label}
      least={1}
      options={all.map((kind) => [kind, kind])}
      value={value.length > 0 ? value : all}
      onChange={onChange}
    />
  );
}
