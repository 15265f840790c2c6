/** One series over time: confirmed, predicted and corrected apart, inside the limits of chance. */
import { sum } from '../../math/vectors.ts';
import { quoted } from '../../wording.ts';
import type { LineChart, Point, Series } from '../report/chart.ts';
import { SERIES_WORDS, seriesCount } from './presentation.ts';
import type { Trends, TrendSeries } from './trends.ts';

const COLOURS = { confirmed: 0, signal: 1, predicted: 2, corrected: 5 };

type Reading = (at: number) => number | null | false;

function pointsOf({ periods }: Trends, read: Reading): Point[] {
  return periods.map((_, x) => {
    const y = read(x);
    return { x, y: y === false ? null : y };
  });
}

/** A count of some period's `outOf` cases, as the chart shows it. */
function scaled({ measure }: Trends, count: number, outOf: number): number | null {
  if (measure === 'count') return count;
  return outOf > 0 ? count / outOf : null;
}

function observedSeries(trends: Trends, { confirmed, predicted, values }: TrendSeries): Series[] {
  const { periods, period, measure, kind } = trends;
  const near = (at: number) => periods.slice(Math.max(at - 1, 0), at + 2);
  // The share among a few confirmed cases swings far outside limits that are drawn for them all.
  const own: Reading = (at) =>
    (measure === 'count' || periods[at].labelled >= periods[at].corrected) &&
    scaled(trends, confirmed[at], periods[at].labelled);
  const word = kind === 'group' ? 'Tagged' : 'Confirmed';
  const lines: [string, Series['look'], keyof typeof COLOURS, Reading][] = [
    [
      'Confirmed plus corrected predictions',
      'line',
      'corrected',
      (at) =>
        near(at).some(({ corrected }) => corrected > 0) &&
        scaled(trends, values[at], periods[at].known),
    ],
    [
      'Predicted, not confirmed',
      'dashed',
      'predicted',
      (at) => periods[at].unconfirmed > 0 && scaled(trends, predicted[at], periods[at].unconfirmed),
    ],
    [word, 'line', 'confirmed', (at) => !periods[at].incomplete && own(at)],
    [
      `${word}, ${period} incomplete`,
      'dashed',
      'confirmed',
      (at) => near(at).some(({ incomplete }) => incomplete) && own(at),
    ],
  ];
  return lines.map(([name, look, colour, read]) => ({
    name,
    look,
    colour: COLOURS[colour],
    points: pointsOf(trends, read),
  }));
}

function limitSeries(trends: Trends, { limits }: TrendSeries): Series {
  const points = limits.map((band, x): Point => {
    if (!band) return { x, y: null };
    const [y, low, high] = [band.expected, band.low, band.high].map((count) =>
      scaled(trends, count, trends.periods[x].known)!,
    );
    return { x, y, interval: { low, high } };
  });
  return { name: 'Expected, with the limits of chance', look: 'reference', points };
}

function signalSeries(trends: Trends, { values, signals }: TrendSeries): Series[] {
  const { periods, measure } = trends;
  const levelIn = (span: number[]) =>
    sum(span.map((at) => values[at])) /
    (measure === 'share' ? sum(span.map((at) => periods[at].known)) : span.length);
  const shift = signals.find(({ earlier }) => earlier);
  const halves = shift ? [shift.earlier!, shift.periods] : [];
  const level: Reading = (at) => {
    const half = halves.find((span) => span.includes(at));
    return half ? levelIn(half) : null;
  };
  const outlier: Reading = (at) =>
    signals.some((signal) => !signal.earlier && signal.periods[0] === at) && levelIn([at]);
  const colour = COLOURS.signal;
  return [
    {
      name: 'Signal: the level before and after',
      look: 'curve',
      colour,
      points: pointsOf(trends, level),
    },
    {
      name: 'Signal: outside the limits',
      look: 'marks',
      colour,
      points: pointsOf(trends, outlier),
    },
  ];
}

function descriptionOf(trends: Trends, { name }: TrendSeries): string {
  const { periods, period, measure, kind } = trends;
  const isPartial = measure === 'count' && periods.some(({ known, cases }) => known < cases);
  return [
    `Cases ${SERIES_WORDS[kind].having} ${quoted(name)}.`,
    `The band holds what chance alone gives, allowing for the ${seriesCount(trends)} watched${isPartial ? ' and for the cases left out' : ''}.`,
    periods.some(({ incomplete }) => incomplete) &&
      `A ${period} marked * is incomplete: it can show a rise, but never a fall.`,
    measure === 'share' &&
      periods.some(({ labelled, corrected }) => labelled > 0 && labelled < corrected) &&
      'Where most cases are only predicted, the confirmed ones are in the table.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function trendChart(trends: Trends, shown: TrendSeries): LineChart {
  const { periods, period, measure } = trends;
  const isShare = measure === 'share';
  const series = [
    ...observedSeries(trends, shown),
    limitSeries(trends, shown),
    ...signalSeries(trends, shown),
  ];
  return {
    title: `${isShare ? 'Share' : 'Number'} of cases by ${period}`,
    description: descriptionOf(trends, shown),
    x: {
      title: period[0].toUpperCase() + period.slice(1),
      names: periods.map(({ name, incomplete }) => (incomplete ? `${name}*` : name)),
    },
    y: { title: isShare ? 'Share of cases' : 'Cases', percent: isShare },
    series: series.filter(({ points }) => points.some(({ y }) => y !== null)),
  };
}
