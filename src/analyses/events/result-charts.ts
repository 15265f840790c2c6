import type { CurvePoint } from '../../ml/metrics/curves.ts';
import { percent } from '../../wording.ts';
import type { Axis, BarChart, LineChart, Point, Series } from '../report/chart.ts';
import { planTitle } from './plans.ts';
import type { RunView } from './run-view.ts';

const MOST_BARS = 15;

const shareAxis = (title: string): Axis => ({ title, percent: true, range: [0, 1] });
const guessing = (from: Point, to: Point): Series => ({
  name: 'Guessing',
  look: 'reference',
  points: [from, to],
});

function curves({ models }: RunView, look: Series['look'], pointOf: (point: CurvePoint) => Point) {
  return models.map(({ plan, curve }) => ({
    name: planTitle(plan),
    look,
    points: curve.map(pointOf),
  }));
}

export function rocChart(run: RunView): LineChart {
  return {
    title: 'ROC curves',
    description: 'Each point is an alert rate. The nearer the top left, the better.',
    x: shareAxis('Other days with an alert'),
    y: shareAxis('Sensitivity'),
    series: [
      ...curves(run, 'curve', (point) => ({ x: point.falsePositiveRate, y: point.sensitivity })),
      guessing({ x: 0, y: 0 }, { x: 1, y: 1 }),
    ],
  };
}

export function precisionChart(run: RunView): LineChart {
  const y = run.events / run.days;
  return {
    title: 'Precision-recall curves',
    description: 'How many alerts are right, as more of the days before an outcome are found.',
    x: shareAxis('Sensitivity'),
    y: shareAxis('Alerts that are right'),
    series: [
      ...curves(run, 'steps', (point) => ({ x: point.sensitivity, y: point.precision })),
      guessing({ x: 0, y }, { x: 1, y }),
    ],
  };
}

export function leadChart({ alerts, models, model }: RunView): LineChart {
  const bands = alerts.byLead.filter(({ hours }) => hours !== null);
  const points = bands.map(({ sensitivity }, x) => ({
    x,
    y: sensitivity.value,
    interval: sensitivity.value === null ? null : sensitivity.interval,
  }));
  return {
    title: 'Sensitivity by time to the outcome',
    description: `At an alert rate of ${percent(alerts.rate)}, with 95% intervals. An earlier alert leaves more time to act.`,
    x: { title: 'Time from the prediction to the outcome', names: bands.map(({ name }) => name) },
    y: shareAxis('Sensitivity'),
    series: [
      { name: planTitle(models[model].plan), points },
      guessing({ x: 0, y: alerts.rate }, { x: bands.length - 1, y: alerts.rate }),
    ],
  };
}

export function importanceChart({ models, model }: RunView): BarChart {
  return {
    title: 'What matters most',
    description:
      'How far each predictor moves a held-out day’s risk up or down, on average. It shows what the model uses, and not what causes the outcome.',
    x: { title: 'Mean absolute SHAP value, in log-odds' },
    bars: models[model].importance.slice(0, MOST_BARS),
  };
}
