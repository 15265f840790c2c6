import type { Answer } from '../../state/project.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Stack } from '../../ui/layout.tsx';
import { TaggedText } from '../../ui/tagged-text.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, wholeNumber } from '../../wording.ts';
import styles from './unusual.module.css';

export type OpenClaim = NonNullable<NonNullable<Answer<'unusualPage'>>['open']>;

/** In rem. */
const CHARACTER = 0.55;
const PADDING = 2.2;

function Fields({ title, fields }: { title: string; fields: OpenClaim['fields'] }) {
  return (
    <section>
      <h3>{title}</h3>
      {fields.length === 0 && <Hint>No row was found.</Hint>}
      <dl className={styles.fields}>
        {fields.map(({ name, value }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Rows({ title, total, headers, rows }: OpenClaim['tables'][number]) {
  const widest = (at: number) =>
    Math.max(headers[at].length, ...rows.map((cells) => cells[at]?.length ?? 0));
  return (
    <section>
      <h3>
        {title}: {counted(total, 'row')}
      </h3>
      <DataTable<{ key: string; cells: (string | null)[] }>
        label={title}
        columns={headers.map((header, at) => ({
          id: header,
          header,
          width: Math.min(widest(at), 40) * CHARACTER + PADDING,
          grows: true,
          cell: ({ cells }) => cells[at],
        }))}
        rows={rows.map((cells, row) => ({ key: String(row), cells }))}
        keyOf={({ key }) => key}
        maxRows={8}
      />
      {total > rows.length && <Hint>These are the first {wholeNumber(rows.length)}.</Hint>}
    </section>
  );
}

/** The claim's own row, then its lines, its member, and the member's other rows. */
export function ClaimView({
  claim: { table, fields, text, members, tables },
}: {
  claim: OpenClaim;
}) {
  const rowsPer = (wanted: string) =>
    tables.map((rows) => rows.per === wanted && <Rows key={rows.title} {...rows} />);
  return (
    <Stack translate="no">
      <Fields title={`In ${table}`} fields={fields} />
      {text && <TaggedText text={text} marks={[]} compact />}
      {rowsPer('claim')}
      {members.map((member) => (
        <Fields
          key={member.table}
          title={`The member, in ${member.table}`}
          fields={member.fields}
        />
      ))}
      {rowsPer('member')}
    </Stack>
  );
}

export function Oddities({ claim: { oddities, peers } }: { claim: OpenClaim }) {
  return (
    <section className={styles.oddities} translate="no">
      <h3>What is odd</h3>
      {oddities.length === 0 && <p>No single value stands out.</p>}
      <ul aria-label="What is odd">
        {oddities.map(({ fact, against }) => (
          <li key={fact}>
            <strong>{fact}.</strong> {against}
          </li>
        ))}
      </ul>
      <Hint>Its peers are {peers}.</Hint>
    </section>
  );
}
