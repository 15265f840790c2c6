/** The cohort and the results as sentences and tables, for the screen and the report alike. */
import type { FlowStep, TableAccount } from '../../project/records/event-results.ts';
import { counted, percent, wholeNumber } from '../../wording.ts';
import { cellText, type ResultTable } from '../report/result-table.ts';
import { planTitle } from './plans.ts';
import type { Cohort } from './project-views.ts';
import type { RunView } from './run-view.ts';

const AUROC = {
  header: 'AUROC',
  scale: 'score',
  means:
    'The chance that a day before an outcome gets a higher score than another day. Guessing gives 0.50.',
} as const;

export function cohortSentence({ days, patients, events }: Cohort, hours: number): string {
  if (days === 0) return 'No patient-day is left. The flow shows which rule removed them.';
  return (
    `${counted(days, 'patient-day')} of ${counted(patients, 'patient')}; an outcome follows within ` +
    `${counted(hours, 'hour')} on ${wholeNumber(events)} of them, ${percent(events / days, 1)}.`
  );
}

export function flowTable(flow: FlowStep[]): ResultTable {
  return {
    title: 'What each rule removed',
    columns: ['Rule', 'Counting', 'Removed', 'Left', 'Patients'].map((header) => ({ header })),
    rows: flow.map(({ rule, counts, removed, left, patients }) => [
      rule,
      counts,
      removed ?? 0,
      left,
      patients,
    ]),
  };
}

export function accountTable(tables: TableAccount[]): ResultTable {
  return {
    title: 'What became of each row',
    columns: ['Table', 'Finding', 'Rows', 'Left out'].map((header) => ({ header })),
    rows: tables.flatMap(({ table, role, rows, used, findings }) => [
      [table, `Read as ${role.toLowerCase()}`, rows, rows - used],
      ...findings.map((one) => [table, one.what, one.rows, one.isLeftOut ? one.rows : 0]),
    ]),
  };
}

export function resultSentence({ alerts, days, events, definition }: RunView): string {
  const { precision, sensitivity } = alerts;
  if (precision.value === null)
    return 'This model gives nearly all days the same score, so it raises no alert.';
  return (
    `Alerts on ${wholeNumber(precision.total)} of ${counted(days, 'day')} found ${wholeNumber(sensitivity.count)} of the ` +
    `${counted(events, 'day')} with an outcome in the next ${counted(definition.cohort.lookAheadHours, 'hour')}: ` +
    `${cellText(sensitivity, 'share')}. As many alerts at random would find ${percent(precision.total / days)}.`
  );
}

export function testSentence({ definition, patients, models, thinnedTo }: RunView): string {
  const how =
    definition.model.validation === 'hold-out'
      ? `Tested on ${counted(patients, 'patient')}, the 15% who were held out of training.`
      : `Each of ${counted(patients, 'patient')} was tested by a model that had seen none of their days (5 folds).`;
  const best =
    models.length > 1
      ? ` The best of ${models.length} models looks a little better than it is.`
      : '';
  const thinned = thinnedTo
    ? ` To fit in memory, each model learned from a sample of ${counted(thinnedTo, 'day')} that favours those before an outcome; its risks are scaled back.`
    : '';
  return `${how}${thinned} Brackets hold 95% intervals, from draws of whole patients.${best}`;
}

export function modelTable({ models, events, days }: RunView): ResultTable {
  const hasNotes = models.some(({ gain }) => gain);
  const gainColumn = (figure: string) => ({
    header: `${figure} gain`,
    scale: 'gap' as const,
    means:
      'What the notes add to the same model on the fields alone. An interval that holds 0 shows no clear gain.',
  });
  return {
    title: 'Models',
    columns: [
      { header: 'Model' },
      AUROC,
      {
        header: 'AUPRC',
        scale: 'score',
        means: `The share of alerts that are right, averaged over all alert rates. Guessing gives ${(events / days).toFixed(3)}.`,
      },
      ...(hasNotes ? [gainColumn('AUROC'), gainColumn('AUPRC')] : []),
    ],
    rows: [
      ...models.map(({ plan, auc, averagePrecision, gain }) => [
        planTitle(plan),
        auc,
        averagePrecision,
        ...(hasNotes ? [gain?.auc ?? null, gain?.averagePrecision ?? null] : []),
      ]),
      ['Guessing', { value: 0.5 }, { value: events / days }, ...(hasNotes ? [null, null] : [])],
    ],
  };
}

export function confusionTable({ alerts: { confusion, rate } }: RunView): ResultTable {
  return {
    title: `Confusion matrix, at an alert rate of ${percent(rate)}`,
    columns: ['Patient-days', 'Alert', 'No alert'].map((header) => ({ header })),
    rows: [
      ['An outcome followed', confusion[1][1], confusion[1][0]],
      ['No outcome followed', confusion[0][1], confusion[0][0]],
    ],
  };
}

const SHARE_COLUMNS = [
  { header: 'Count' },
  { header: 'Of' },
  { header: 'Share', scale: 'share' as const },
];

export function alertTable({ alerts }: RunView): ResultTable {
  const shares = {
    'Sensitivity: outcome days found': alerts.sensitivity,
    'Specificity: other days left alone': alerts.specificity,
    'Precision: alerts that were right': alerts.precision,
    'Outcomes with an alert before': alerts.warned,
  };
  return {
    title: 'Alerts',
    columns: [{ header: 'Figure' }, ...SHARE_COLUMNS],
    rows: Object.entries(shares).map(([name, share]) => [name, share.count, share.total, share]),
  };
}

export function leadTable({ alerts }: RunView): ResultTable {
  return {
    title: 'Days with an alert, by time to the outcome',
    columns: [{ header: 'Time to the outcome' }, ...SHARE_COLUMNS],
    rows: alerts.byLead.map(({ name, sensitivity: share }) => [
      name,
      share.count,
      share.total,
      share,
    ]),
  };
}

export function subgroupTables({ subgroups, models, model }: RunView): ResultTable[] {
  return Array.from(new Set(subgroups.map(({ by }) => by)), (title) => ({
    title: `AUROC by ${title.toLowerCase()}`,
    columns: [
      ...[title, 'Patients', 'Days'].map((header) => ({ header })),
      { header: 'Positive', means: 'Days that an outcome followed within the look-ahead.' },
      AUROC,
    ],
    rows: subgroups.flatMap(({ by, name, patients, days, events }, at) =>
      by === title ? [[name, patients, days, events, models[model].subgroupAucs[at]]] : [],
    ),
  }));
}

export function foldTable({ models }: RunView): ResultTable {
  return {
    title: 'AUROC in each fold',
    columns: [
      { header: 'Model' },
      ...models[0].folds.map(({ name }) => ({ header: `Fold ${name}`, scale: 'score' as const })),
    ],
    rows: models.map(({ plan, folds }) => [planTitle(plan), ...folds.map(({ auc }) => auc)]),
  };
}
