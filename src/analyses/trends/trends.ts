/** A project's classes, phrase groups or codes over time, with limits and signals. */
import { sum } from '../../math/vectors.ts';
import { fieldReader } from '../../project/case-values.ts';
import { orderedCases, orderedFields, orderedLabelSets } from '../../project/order.ts';
import type { Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { categoryOf } from '../../text/icd-codes.ts';
import { keptModelList } from '../review/worklist.ts';
import {
  extentOf,
  monthOf,
  periodOf,
  periodsOf,
  possiblePeriods,
  suitablePeriod,
  type Extent,
  type PeriodName,
} from './periods.ts';
import { judgeSeries, type Measure } from './signals.ts';
import {
  classSubject,
  codeSubject,
  groupSubject,
  tallyPeriod,
  type Finding,
  type Subject,
} from './tallies.ts';

const GROUPS = 'groups';
const CODE_SUBJECTS = [
  { id: 'categories', name: 'ICD-10 codes, three characters', cut: categoryOf },
  { id: 'codes', name: 'ICD-10 codes, in full', cut: (code: string) => code },
];
const CASE_DATE = 'case';
/** A claim may be filed three years late. */
const USUAL_DELAY = 36;
/** Records that begin or end within this many days of a month's edge are taken to cover it. */
const EDGE_DAYS = 7;

/** A choice that is missing, or no longer possible, gets its default. */
export interface TrendChoices {
  /** An ISO day. Later dates are mistakes. */
  today: string;
  /** A label set's id, `groups`, `categories` or `codes`. */
  subject?: string;
  /** A date field's id, or `case`. */
  date?: string;
  measure?: Measure;
  period?: PeriodName;
  /** How many months after its date a case may arrive. */
  delay?: number;
  /** The first year that counts. */
  from?: number;
  model?: string;
  /** Signals rest on confirmed labels alone. */
  confirmedOnly?: boolean;
}

export type SeriesKind = 'class' | 'group' | 'code';

interface Dated {
  iso: string;
  month: number;
  finding: Finding;
}

function dateReader(project: Project, date: string): (record: Case) => string | null {
  if (date === CASE_DATE) return (record) => record.date;
  return fieldReader(project, date) as (record: Case) => string | null;
}

function optionsOf(project: Project, choices: TrendChoices) {
  const named = ({ id, name }: { id: string; name: string }) => ({ id, name });
  const pick = <Item extends { id: string }>(items: Item[], id?: string) =>
    items.find((item) => item.id === id) ?? items.at(0);
  const sets = orderedLabelSets(project).filter(({ id }) =>
    project.classes.by('set', id).some((one) => project.labels.count('class', one.id) > 0),
  );
  const hasGroups = project.groups.size > 0 && project.tags.size > 0;
  const hasCodes = project.codings
    .by('status', 'finished')
    .some(({ confirmed }) => confirmed.length > 0);
  const subjects = [
    ...sets.map(named),
    ...(hasGroups ? [{ id: GROUPS, name: 'Phrase groups' }] : []),
    ...(hasCodes ? CODE_SUBJECTS.map(named) : []),
  ];
  const dates = [
    ...(orderedCases(project).some(({ date }) => date)
      ? [{ id: CASE_DATE, name: 'The case’s date' }]
      : []),
    ...orderedFields(project)
      .filter(({ type }) => type === 'date')
      .map(named),
  ];
  const subject = pick(subjects, choices.subject)?.id;
  const models = keptModelList(project).filter(
    ({ id, set }) => set === subject && project.predictions.count('model', id) > 0,
  );
  const [date, model] = [pick(dates, choices.date)?.id, pick(models, choices.model)?.id];
  return { subjects, subject, dates, date, models, model };
}

/** Whether the records cover their first and last month. */
function wholeMonths(dated: Dated[], { first, last }: Extent) {
  const daysIn = (wanted: number) =>
    dated.filter(({ month }) => month === wanted).map(({ iso }) => Number(iso.slice(8, 10)));
  return {
    first: daysIn(first).some((day) => day <= EDGE_DAYS),
    last: daysIn(last).some((day) => day > 31 - EDGE_DAYS),
  };
}

/** The number of cases in the median series that has any. */
function typicalSize(dated: Dated[], series: number, correction: Subject['correction']): number {
  const findings = dated.map(({ finding }) => finding);
  const sizes = tallyPeriod(findings, series, correction)
    .counts.map(({ value }) => value)
    .filter(Boolean);
  return sizes.sort((a, b) => a - b)[Math.floor((sizes.length - 1) / 2)] ?? 0;
}

function analyse(subject: Subject, candidates: Dated[], choices: TrendChoices) {
  const { measure = 'share', delay = USUAL_DELAY } = choices;
  const whole = extentOf(candidates.map(({ month }) => month));
  const firstYear = Math.floor(whole.first / 12);
  const years = Array.from(
    { length: Math.floor(whole.last / 12) - firstYear + 1 },
    (_, at) => firstYear + at,
  );
  const from = years.find((year) => year === choices.from) ?? firstYear;
  const extent = { first: Math.max(whole.first, from * 12), last: whole.last };
  const dated = candidates.filter(({ month }) => month >= extent.first && month <= extent.last);

  const size = subject.series.length;
  const correction = choices.confirmedOnly ? null : subject.correction;
  const possible = possiblePeriods(
    dated.map(({ month }) => month),
    extent,
  );
  const suitable = suitablePeriod(possible, extent, typicalSize(dated, size, correction));
  const period = possible.find((name) => name === choices.period) ?? suitable;
  const covered = wholeMonths(dated, extent);
  const calendar = periodsOf(extent, period, delay, {
    ...covered,
    first: covered.first || from > firstYear,
  });
  const findings = calendar.map((): Finding[] => []);
  for (const { month, finding } of dated) findings[periodOf(month, extent, period)].push(finding);
  const tallies = findings.map((ofPeriod) => tallyPeriod(ofPeriod, size, correction));

  const periods = tallies.map(({ cases, labelled, unconfirmed, corrected, picked }, position) => {
    const known = labelled + corrected;
    const days = calendar[position].days * (cases > 0 ? known / cases : 1);
    return { ...calendar[position], cases, labelled, unconfirmed, corrected, picked, known, days };
  });
  const series = subject.series.map(({ id, name }, at) => {
    const counts = tallies.map((tally) => tally.counts[at]);
    return {
      id,
      name,
      confirmed: tallies.map(({ confirmed }) => confirmed[at]),
      predicted: tallies.map(({ predicted }) => predicted[at]),
      values: counts.map(({ value }) => value),
      ...judgeSeries(counts, periods, measure, size),
    };
  });
  const cases = sum(periods.map((one) => one.cases));
  return { measure, delay, years, from, possible, suitable, period, periods, series, cases };
}

function subjectOf(project: Project, id: string, model = ''): [SeriesKind, Subject] {
  if (id === GROUPS) return ['group', groupSubject(project)];
  const codes = CODE_SUBJECTS.find((subject) => subject.id === id);
  if (codes) return ['code', codeSubject(project, codes.cut)];
  return ['class', classSubject(project, id, project.keptModels.get(model))];
}

/** `trends` is null until there is something to watch and a date to watch it by. */
export function trendsOf(project: Project, choices: TrendChoices) {
  const options = optionsOf(project, choices);
  if (!options.subject || !options.date) return { options, trends: null };
  const [kind, subject] = subjectOf(project, options.subject, options.model);
  const dateOf = dateReader(project, options.date);
  const dated: Dated[] = [];
  let undated = 0;
  for (const record of orderedCases(project)) {
    const iso = dateOf(record);
    if (iso === null) undated++;
    else if (iso.slice(0, 10) <= choices.today)
      dated.push({ iso, month: monthOf(iso), finding: subject.findingOf(record) });
  }
  if (dated.length === 0) return { options, trends: null };
  const analysed = analyse(subject, dated, choices);
  const outside = project.cases.size - undated - analysed.cases;
  const canCorrect = subject.correction !== null;
  const { unwatched = 0 } = subject;
  return { options, trends: { ...analysed, kind, unwatched, undated, outside, canCorrect } };
}

export type Trends = NonNullable<ReturnType<typeof trendsOf>['trends']>;
export type TrendSeries = Trends['series'][number];
