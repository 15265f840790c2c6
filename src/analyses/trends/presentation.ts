/** Trends in plain words and as tables. */
import { sum } from '../../math/vectors.ts';
import { counted, listed, percent, quoted, wholeNumber } from '../../wording.ts';
import type { ResultTable } from '../report/result-table.ts';
import { FALSE_ALARMS, type Signal } from './signals.ts';
import type { Trends, TrendSeries } from './trends.ts';

type Part = 'labelled' | 'unconfirmed' | 'corrected' | 'known' | 'cases';

const totalOf = ({ periods }: Trends, part: Part) => sum(periods.map((period) => period[part]));
const roughly = (value: number) => (value < 10 ? value.toFixed(1) : wholeNumber(value));

/** How each kind of series, and the cases that count towards it, are spoken of. */
export const SERIES_WORDS = {
  class: {
    header: 'Class',
    plural: 'classes',
    known: 'labelled',
    worked: 'labelled',
    basis: 'confirmed label',
    lacking: 'without a settled label',
    having: 'of',
  },
  group: {
    header: 'Group',
    plural: 'groups',
    known: 'read',
    worked: 'tagged',
    basis: 'read case',
    lacking: 'not yet read',
    having: 'with a phrase of',
  },
  code: {
    header: 'Code',
    plural: 'codes',
    known: 'coded',
    worked: 'coded',
    basis: 'coded case',
    lacking: 'not yet coded',
    having: 'coded',
  },
};

export const seriesCount = ({ kind, series }: Trends) =>
  counted(series.length, kind, SERIES_WORDS[kind].plural);

function spanName({ periods }: Trends, positions: number[]): string {
  const [first, last] = [periods[positions[0]].name, periods[positions.at(-1)!].name];
  return first === last ? first : `${first} to ${last}`;
}

/** `12 of 60 cases (20%)`, or `12 cases of the 50 known`. */
function amountText(trends: Trends, { values }: TrendSeries, positions: number[]): string {
  const over = (part: Part) => sum(positions.map((position) => trends.periods[position][part]));
  const count = sum(positions.map((position) => values[position]));
  const about = over('corrected') > 0 ? 'an estimated ' : '';
  const [known, cases] = [over('known'), over('cases')];
  if (trends.measure === 'share')
    return `${about}${wholeNumber(count)} of ${counted(known, 'case')} (${percent(count / known)})`;
  const part =
    known < cases ? ` among the ${percent(known / cases)} ${SERIES_WORDS[trends.kind].known}` : '';
  return `${about}${counted(Math.round(count), 'case')}${part}`;
}

export function signalText(trends: Trends, series: TrendSeries, signal: Signal): string {
  const { direction, periods, earlier } = signal;
  const [name, when] = [quoted(series.name), spanName(trends, periods)];
  const amount = amountText(trends, series, periods);
  const isOpen = periods.some((position) => trends.periods[position].incomplete === 'recent');
  const ending = isOpen ? '. More cases may yet arrive.' : '.';
  if (earlier) {
    const before = `${amountText(trends, series, earlier)} in ${spanName(trends, earlier)}`;
    return `${name} has become ${direction === 'rise' ? 'more' : 'less'} common: ${amount} in ${when}, against ${before}${ending}`;
  }
  const expected = roughly(series.limits[periods[0]]!.expected);
  return `${name} was unusually ${direction === 'rise' ? 'common' : 'rare'} in ${when}: ${amount}, where about ${expected} would be expected${ending}`;
}

export function leadText(trends: Trends): string {
  const { series, periods, period, measure } = trends;
  const span = spanName(trends, [...periods.keys()]);
  const marked = series.filter(({ signals }) => signals.length > 0).map(({ name }) => quoted(name));
  if (marked.length > 0)
    return `${listed(marked, 3)} changed more than chance explains in ${span}, of ${seriesCount(trends)} watched.`;
  if (series.some(({ limits }) => limits.some(Boolean)))
    return `No signal: none of the ${seriesCount(trends)} changed more than chance explains in ${span}.`;
  return measure === 'count' && periods.filter(({ known }) => known > 0).length > 1
    ? `Counts cannot be judged until two ${period}s are complete. Look at shares, or say under Advanced that cases arrive sooner.`
    : `Nothing can be judged yet: that takes ${SERIES_WORDS[trends.kind].worked} cases in two ${period}s or more.`;
}

/** What the figures rest on, and every case that they leave out. */
export function basisText(trends: Trends): string {
  const { kind, unwatched, undated, outside, canCorrect, cases } = trends;
  const [labelled, unconfirmed, corrected] = (
    ['labelled', 'unconfirmed', 'corrected'] as const
  ).map((part) => totalOf(trends, part));
  const leftOut = (
    [
      [undated, 'without this date'],
      [outside, 'dated outside these periods'],
      [cases - labelled - unconfirmed, SERIES_WORDS[kind].lacking],
      [
        unconfirmed - corrected,
        `with only a prediction${canCorrect ? '' : ', which this model’s held-out errors cannot correct'}`,
      ],
    ] as const
  ).flatMap(([count, reason]) => (count > 0 ? `${wholeNumber(count)} ${reason}` : []));
  const predictions =
    corrected > 0
      ? ` and ${counted(corrected, 'prediction')} corrected for the model’s known errors`
      : '';
  return (
    `Signals rest on ${counted(labelled, SERIES_WORDS[kind].basis)}${predictions}. ` +
    (leftOut.length > 0 ? `Left out: ${listed(leftOut)}. ` : '') +
    (unwatched > 0
      ? `${counted(unwatched, 'rarer code is', 'rarer codes are')} not watched. `
      : '') +
    `With no real change, chance gives any signal here at most 1 time in ${Math.round(1 / FALSE_ALARMS)}.`
  );
}

function signalWord(signals: Signal[]): string {
  const directions = new Set(
    signals.map(({ direction }) => (direction === 'rise' ? 'Rise' : 'Fall')),
  );
  return [...directions].join(', ');
}

function periodWord({ direction, earlier }: Signal): string {
  const word = direction === 'rise' ? 'High' : 'Low';
  return earlier ? `${word} later half` : word;
}

/** A row for each series. */
export function overviewRows({ series }: Trends) {
  return series.map(({ id, name, confirmed, signals }) => ({
    id,
    name,
    cases: sum(confirmed),
    signal: signalWord(signals),
  }));
}

/** A row for each period of each of the given series, in cases. */
export function trendTable(trends: Trends, shown: TrendSeries[]): ResultTable {
  const hasPredictions = totalOf(trends, 'unconfirmed') > 0;
  const when = <Item>(isShown: boolean, items: Item[]) => (isShown ? items : []);
  return {
    title: `Cases by ${trends.period}`,
    columns: [
      ...when(shown.length > 1, [{ header: SERIES_WORDS[trends.kind].header }]),
      { header: 'Period' },
      { header: 'Confirmed' },
      { header: 'Out of' },
      ...when(hasPredictions, [
        {
          header: 'Predicted',
          means: 'The model’s raw count among the cases that nobody has confirmed.',
        },
        {
          header: 'Corrected',
          means:
            'The confirmed cases, plus the predictions corrected for the model’s known errors.',
        },
      ]),
      { header: 'Expected' },
      { header: 'Lower limit' },
      { header: 'Upper limit' },
      { header: 'Signal' },
      { header: 'Complete' },
    ],
    rows: shown.flatMap(({ name, confirmed, predicted, values, limits, signals }) =>
      trends.periods.map((period, at) => [
        ...when(shown.length > 1, [name]),
        period.name,
        confirmed[at],
        period.labelled,
        ...when(hasPredictions, [predicted[at], period.corrected > 0 ? values[at] : null]),
        limits[at]?.expected ?? null,
        limits[at]?.low ?? null,
        limits[at]?.high ?? null,
        signals
          .filter(({ periods }) => periods.includes(at))
          .map(periodWord)
          .join(', '),
        period.incomplete ? 'No' : 'Yes',
      ]),
    ),
  };
}
