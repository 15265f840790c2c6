/** What the definition gives: the flow of the cohort, and what became of each table's rows. */
import { cohortSentence, accountTable, flowTable } from '../../analyses/events/result-tables.ts';
import type { TableAccount } from '../../project/records/event-results.ts';
import { exportResultTable } from '../../state/export-results.ts';
import { useQuery } from '../../state/project.ts';
import { Panel, Stack } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { ExportTableButton } from '../../ui/table-panel.tsx';
import { Callout, Hint, Lead } from '../../ui/text.tsx';
import { counted, wholeNumber } from '../../wording.ts';
import styles from './events.module.css';

function TableLines({ account: { table, rows, used, findings } }: { account: TableAccount }) {
  return (
    <>
      <li className={styles.total}>
        <span translate="no">{table}</span>
        <span>
          {used === rows
            ? `all ${wholeNumber(rows)}`
            : `${wholeNumber(used)} of ${wholeNumber(rows)}`}{' '}
          used
        </span>
      </li>
      {findings.map(({ what, rows: count, isLeftOut, examples }) => (
        <li key={what}>
          <span>
            {what}{' '}
            <small>
              ({count === 1 ? 'row' : 'rows'} {examples})
            </small>
          </span>
          <span>
            {isLeftOut && '−'}
            {wholeNumber(count)}
          </span>
        </li>
      ))}
    </>
  );
}

export function CohortAccount({ hours }: { hours: number }) {
  const cohort = useQuery('eventsCohort');
  if (!cohort) return <Progress title="Building the cohort" share={null} />;
  if ('problem' in cohort) return <Callout tone="danger">{cohort.problem}</Callout>;
  const { flow, tables, days, predictors } = cohort;
  return (
    <Stack>
      <div role="status" aria-label="Cohort">
        <Lead>{cohortSentence(cohort, hours)}</Lead>
        {days > 0 && <Hint>Each has {counted(predictors, 'predictor')}, not counting words.</Hint>}
      </div>
      {cohort.warnings.map((warning) => (
        <Callout key={warning} tone="caution">
          {warning}
        </Callout>
      ))}
      <Panel
        title="What each rule removed"
        actions={<ExportTableButton table={flowTable(flow)} onExport={exportResultTable} />}
      >
        <ol className={styles.ledger}>
          {flow.map(({ rule, removed, left, patients }) => (
            <li key={rule} className={removed === null ? styles.total : undefined}>
              <span>
                {rule} {removed === null && <small>({counted(patients, 'patient')})</small>}
              </span>
              <span>
                {removed ? '−' : ''}
                {wholeNumber(removed ?? left)}
              </span>
            </li>
          ))}
          <li className={styles.total}>
            <span>
              Patient-days in the table <small>({counted(cohort.patients, 'patient')})</small>
            </span>
            <span>{wholeNumber(days)}</span>
          </li>
        </ol>
      </Panel>
      <Panel
        title="What became of each row"
        actions={<ExportTableButton table={accountTable(tables)} onExport={exportResultTable} />}
      >
        <ul className={styles.ledger}>
          {tables.map((account, at) => (
            <TableLines key={at} account={account} />
          ))}
        </ul>
      </Panel>
    </Stack>
  );
}
