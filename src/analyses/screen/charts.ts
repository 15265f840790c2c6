/** A run's charts. A method has one colour in all of them. */
import { range, sum } from '../../math/vectors.ts';
import { classCurve } from '../../ml/metrics/curves.ts';
import { decisionCurve, netBenefit } from '../../ml/metrics/net-benefit.ts';
import type { Method } from '../../project/records/screening-result.ts';
import { percent } from '../../wording.ts';
import type { BarChart, LineChart, Point, Series } from '../report/chart.ts';
import { intervalOf } from '../report/result-table.ts';
import { calibrationChart } from '../report/risk-charts.ts';
import { METHOD_TITLES, TARGET } from './plans.ts';
import type { Result } from './workload.ts';

const COLOURS: Record<Method['name'], number> = { blend: 0, filters: 1, logistic: 2, boosting: 3 };
const MOST_BARS = 15;
const THRESHOLDS = 50;

function seriesOf({ name }: Method, points: Point[], look?: Series['look']): Series {
  return { name: METHOD_TITLES[name], colour: COLOURS[name], points, look };
}

function yearChart({ methods, tested }: Result, figure: 'auc' | 'sensitivity') {
  const leading = methods.at(-1);
  return {
    x: { title: 'Tested year', names: tested.years.map(String) },
    series: methods.map((method) =>
      seriesOf(
        method,
        method.years.map((figures, x) => ({
          x,
          y: figures[figure].value,
          interval: method === leading || !method.model ? intervalOf(figures[figure]) : null,
        })),
      ),
    ),
  };
}

/** Up to 1, from a floor that holds every point and band, and that gives round ticks. */
function rangeOf(series: Series[]): [number, number] {
  const lows = series.flatMap(({ points }) =>
    points.map(({ y, interval }) => interval?.low ?? y ?? 1),
  );
  return [[0.8, 0.6, 0.4].find((floor) => floor <= Math.min(...lows)) ?? 0, 1];
}

function aucChart(result: Result): LineChart {
  const { x, series } = yearChart(result, 'auc');
  return {
    title: 'AUC by year',
    description:
      'A year’s model has seen only the years before it. Guessing gives 0.5. Bands are the 95% intervals of the leading model and of any filters.',
    y: { title: 'AUC', range: rangeOf(series) },
    x,
    series,
  };
}

function sensitivityChart(result: Result): LineChart {
  const { x, series } = yearChart(result, 'sensitivity');
  const points = [-0.5, x.names.length - 0.5].map((end) => ({ x: end, y: TARGET }));
  return {
    title: 'Sensitivity reached in the following year',
    description: `Each cut-off was set to find ${percent(TARGET)} of the events of earlier years. This is what it then found.`,
    x,
    y: { title: 'Events found', percent: true, range: rangeOf(series) },
    series: [...series, { name: 'Aim', look: 'reference', points }],
  };
}

export const yearCharts = (result: Result) => [aucChart(result), sensitivityChart(result)];

export function workloadChart({ methods, tested }: Result): LineChart {
  const { truth, years } = tested;
  const events = sum(truth);
  const placed = (found: number, falseAlarms: number) => ({
    x: (found * events + falseAlarms * (truth.length - events)) / years.length,
    y: found,
  });
  // As a single column, the risks are read as those of class 0.
  const flipped = truth.map((label) => 1 - label);
  const series = methods.map((method) => {
    const { sensitivity, falsePositiveRate } = method.overall;
    if (!method.model)
      return seriesOf(
        method,
        [placed(sensitivity.value ?? 0, falsePositiveRate.value ?? 0)],
        'marks',
      );
    const curve = classCurve(
      flipped,
      { layout: 'dense', rows: truth.length, columns: 1, values: method.risks },
      0,
    );
    return seriesOf(
      method,
      curve.map((point) => placed(point.sensitivity, point.falsePositiveRate)),
      'curve',
    );
  });
  return {
    title: 'Events found for cases read',
    description:
      'Reading from the highest risk down, over all tested years. The nearer the top left, the better. A cut-off set beforehand lands only near the point that it aims at.',
    x: { title: 'Cases read in a mean year' },
    y: { title: 'Events found', percent: true, range: [0, 1] },
    series: [
      ...series,
      { name: 'Reading at random', look: 'reference', points: [placed(0, 0), placed(1, 1)] },
    ],
  };
}

export function modelCalibrationChart({ methods }: Result): LineChart {
  return calibrationChart(
    methods.flatMap(({ name, model }) =>
      model ? { name: METHOD_TITLES[name], colour: COLOURS[name], curve: model.calibration } : [],
    ),
  );
}

export function decisionChart({ methods, tested: { truth } }: Result): LineChart {
  const events = sum(truth);
  const share = events / truth.length;
  const last = Math.min(Math.ceil(Math.max(share, 0.01) * 25) / 5, 0.8);
  const step = share < 0.02 ? 1 : 4;
  const thresholds = Array.from(range(THRESHOLDS), (at) => ((at + 1) * last) / THRESHOLDS);
  const flagging = (found: number, falseAlarms: number) =>
    thresholds.map((x) => ({ x, y: 100 * netBenefit(found, falseAlarms, truth.length, x) }));
  const series = methods.map((method) => {
    const { model, risks, overall } = method;
    const points = model
      ? decisionCurve({ truth, risks }, thresholds).map(({ threshold, model: benefit }) => ({
          x: threshold,
          y: 100 * benefit,
        }))
      : flagging(overall.sensitivity.count, overall.falsePositiveRate.count);
    return seriesOf(method, points, 'curve');
  });
  return {
    title: 'Decision curve',
    description:
      'If one event is worth reading ten cases for, look at 10%: the highest line there is the best way to choose cases. Net benefit is events found, less needless readings weighed at that rate. Reading none gives 0.',
    x: { title: 'Least risk that is worth a review', percent: true, range: [0, last] },
    y: {
      title: 'Net benefit per 100 cases',
      range: [0, step * Math.ceil((100 * share) / step + 0.01)],
      clips: true,
    },
    series: [
      ...series,
      {
        name: 'Reading every case',
        look: 'reference',
        points: flagging(events, truth.length - events),
      },
    ],
  };
}

export function importanceChart({ methods }: Result): BarChart | null {
  const { name, model } = methods.at(-1)!;
  const bars = model!.importance.filter(({ value }) => value > 0).slice(0, MOST_BARS);
  if (bars.length === 0) return null;
  return {
    title: `What matters: ${METHOD_TITLES[name].toLowerCase()}`,
    description:
      'How far the AUC falls when a field is shuffled among a tested year’s cases, as the mean of five shuffles and of the years. Two fields that say the same can each seem to matter little, and none is shown to be a cause.',
    x: { title: 'Fall in AUC' },
    bars,
  };
}
