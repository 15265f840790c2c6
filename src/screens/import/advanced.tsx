import { useState } from 'react';
import type { ImportChoices } from '../../analyses/import/choices.ts';
import { Select, TextInput } from '../../ui/inputs.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import type { Reading } from './contents.tsx';

type Missing = NonNullable<ImportChoices['missing']>;

const CONVENTIONS = [
  {
    option: 'dateOrder',
    label: 'A date such as 03/04/2015',
    answers: [
      { value: 'day-first', label: '3 April' },
      { value: 'month-first', label: '4 March' },
    ],
  },
  {
    option: 'decimal',
    label: 'Decimal mark',
    answers: [
      { value: 'point', label: 'Point: 2.5' },
      { value: 'comma', label: 'Comma: 2,5' },
    ],
  },
] as const;

/** `999, unknown, age = 0` gives two codes for every column, and one for `age` alone. */
function parseCodes(typed: string, columns: readonly string[]): Missing {
  return typed.split(/[,;]/).flatMap((part) => {
    const [name, ...rest] = part.split('=').map((piece) => piece.trim());
    const column = columns.find((candidate) => candidate.toLowerCase() === name.toLowerCase());
    if (column && rest.length > 0) return [{ column, code: rest.join('=') }];
    return part.trim() ? [{ code: part.trim() }] : [];
  });
}

export function Advanced({
  preview,
  choices,
  choose,
  onHeaderRow,
}: Reading & { onHeaderRow: (row: number | undefined) => void }) {
  const [typed, setTyped] = useState('');
  return (
    <Disclosure title="Missing values and other settings">
      <TextInput
        label="Codes for a missing value"
        help="Such as 999, unknown. For one column only: age=0."
        value={typed}
        onChange={(codes) => {
          setTyped(codes);
          choose({
            missing: parseCodes(
              codes,
              preview.columns.map(({ name }) => name),
            ),
          });
        }}
      />
      <TextInput
        label="Row of the column names"
        help="Leave empty to have it found; 0 if there are none."
        inputMode="numeric"
        value={String(choices.headerRow ?? '')}
        onChange={(row) =>
          /^\d{0,6}$/.test(row) && onHeaderRow(row === '' ? undefined : Number(row))
        }
      />
      {CONVENTIONS.map(({ option, label, answers }) => (
        <Select
          key={option}
          label={label}
          value={choices[option] ?? ''}
          options={[{ value: '', label: 'As the file shows' }, ...answers]}
          onChange={(answer) => choose({ [option]: answer || undefined })}
        />
      ))}
    </Disclosure>
  );
}
