import { Select, type Option } from './inputs.tsx';

export function columnOptions(columns: readonly { name: string }[]): Option[] {
  return columns.map(({ name }) => ({ value: name, label: name }));
}

interface KeySelectProps {
  columns: readonly { name: string }[];
  value: string | null;
  onChange: (key: string | null) => void;
}

/** Chooses the column by which a linked table names people. */
export function KeySelect({ columns, value, onChange }: KeySelectProps) {
  return (
    <Select
      label="Id of the patient or member"
      help="It ties each row to the other tables, and to the case with that id."
      value={value ?? ''}
      options={[{ value: '', label: 'None' }, ...columnOptions(columns)]}
      onChange={(key) => onChange(key || null)}
    />
  );
}
