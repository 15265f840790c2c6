/** The left of the preview: the file's columns, and its first cases as they will look. */
import { useState } from 'react';
import type { ImportChoices, ReadingChoices, Role } from '../../analyses/import/choices.ts';
import type { CasePreview, ColumnPreview, Preview } from '../../analyses/import/preview.ts';
import type { ColumnType } from '../../table/table.ts';
import { columnWidth } from '../../ui/column-width.ts';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { Select, type Option } from '../../ui/inputs.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { groupLook, TaggedText } from '../../ui/tagged-text.tsx';
import { Hint, Term } from '../../ui/text.tsx';
import styles from './import.module.css';
import { ROLE_NAMES } from './wording.ts';

/** What is asked of any sheet, whatever it becomes. */
export interface Reading {
  preview: Pick<Preview, 'questions' | 'strays'> & { columns: { name: string }[] };
  choices: ReadingChoices;
  choose: (changes: ReadingChoices) => void;
}

export interface Choosing {
  preview: Preview;
  choices: ImportChoices;
  choose: (changes: ImportChoices) => void;
}

const TYPE_NAMES: Record<ColumnType, string> = {
  text: 'Text',
  category: 'Category',
  number: 'Number',
  date: 'Date',
};
const PHRASE_DETAILS: readonly Role[] = ['group', 'rater', 'start'];

function optionsFrom<Value extends string>(names: Record<Value, string>): Option<Value>[] {
  return Object.entries<string>(names).map(([value, label]) => ({ value: value as Value, label }));
}

/** A column's type, to choose where it is free, and its first values. */
export function typeColumns(
  { types = [] }: ReadingChoices,
  choose: Reading['choose'],
): TableColumn<Omit<ColumnPreview, 'role'>>[] {
  return [
    {
      id: 'type',
      header: 'Type',
      width: 8.5,
      cell: ({ name, type, isTypeFree }) =>
        isTypeFree ? (
          <Select
            hideLabel
            label={`Type of ${name}`}
            className={styles.inCell}
            value={type}
            options={optionsFrom(TYPE_NAMES)}
            onChange={(chosen) => choose({ types: [...types, { column: name, type: chosen }] })}
          />
        ) : (
          TYPE_NAMES[type]
        ),
    },
    {
      id: 'examples',
      header: 'First values',
      cell: ({ examples }) => examples.join('  ·  ') || 'Empty',
    },
  ];
}

function Columns({ preview, choices, choose }: Choosing) {
  const { roles = [] } = choices;
  const hasPhrases = preview.columns.some(({ role }) => role === 'phrase');
  const roleOptions = (own: Role) =>
    optionsFrom(ROLE_NAMES).filter(
      ({ value }) => hasPhrases || value === own || !PHRASE_DETAILS.includes(value),
    );
  const columns: TableColumn<ColumnPreview>[] = [
    {
      id: 'name',
      header: 'Column',
      width: columnWidth(
        'Column',
        preview.columns.map(({ name }) => name),
      ),
      cell: ({ name }) => name,
    },
    {
      id: 'role',
      header: 'Use as',
      width: 13.5,
      cell: ({ name, role }) => (
        <Select
          hideLabel
          label={`Use ${name} as`}
          className={styles.inCell}
          value={role}
          options={roleOptions(role)}
          onChange={(chosen) => choose({ roles: [...roles, { column: name, role: chosen }] })}
        />
      ),
    },
    ...typeColumns(choices, choose),
  ];
  return (
    <>
      <Hint>
        Check what each column is used as. A{' '}
        <Term means="An answer that a model can learn to give, such as the injury class or the decision.">
          label
        </Term>{' '}
        is what to predict; a{' '}
        <Term means="Any other fact about the case, such as age or ward.">field</Term> is what to
        predict from; cases of one{' '}
        <Term means="Cases that share a patient or a document are never split between training and testing.">
          patient
        </Term>{' '}
        stay together.
      </Hint>
      <DataTable
        label="Columns"
        columns={columns}
        rows={preview.columns}
        keyOf={({ name }) => name}
        empty="No columns."
      />
    </>
  );
}

function Cases({ cases }: { cases: CasePreview[] }) {
  const groups = [...new Set(cases.flatMap(({ tags }) => tags.map(({ group }) => group)))];
  const lookOf = (name: string) =>
    groupLook(name ? { name, position: groups.indexOf(name) } : null);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div role="group" aria-label="First cases" tabIndex={0} className={styles.cases}>
      {cases.length === 0 && <Hint>The cases show here once the file can be imported.</Hint>}
      {cases.map(({ name, text, tags, values }) => (
        <article key={name} aria-label={name}>
          <h2>{name}</h2>
          <Hint>{values.map((value) => `${value.name}: ${value.value}`).join('  ·  ')}</Hint>
          <TaggedText
            text={text}
            compact={tags.length === 0}
            marks={tags.map(({ start, end, group }, at) => ({
              id: String(at),
              start,
              end,
              ...lookOf(group),
            }))}
          />
        </article>
      ))}
    </div>
  );
}

export function Contents(props: Choosing) {
  const [tab, setTab] = useState<'columns' | 'cases'>('columns');
  return (
    <Tabs
      label="Preview"
      tabs={[
        { value: 'columns', label: 'Columns' },
        { value: 'cases', label: 'First cases' },
      ]}
      value={tab}
      onChange={setTab}
    >
      {tab === 'columns' ? (
        <Columns {...props} />
      ) : (
        <Cases cases={props.preview.changes?.cases ?? []} />
      )}
    </Tabs>
  );
}
