/** Charts of predicted risks, for any analysis of a yes-or-no outcome. */
import type { LineChart } from './chart.ts';

interface NamedCurve {
  name: string;
  curve: readonly { predicted: number; observed: number }[];
  colour?: number;
}

export function calibrationChart(curves: readonly NamedCurve[]): LineChart {
  const highest = Math.max(
    ...curves.flatMap(({ curve }) => curve.map(({ predicted }) => predicted)),
    0.01,
  );
  const end = Math.min(Math.ceil(highest * 5) / 5, 1);
  const range: [number, number] = [0, end];
  return {
    title: 'Calibration',
    description:
      'How often the event happened at each predicted risk, smoothed. On the diagonal, a risk can be taken at its word. Few cases lie at the high end, so the curves are least certain there.',
    x: { title: 'Predicted risk', percent: true, range },
    y: { title: 'Share with the event', percent: true, range, clips: true },
    series: [
      ...curves.map(({ name, curve, colour }) => ({
        name,
        colour,
        look: 'curve' as const,
        points: curve.map(({ predicted, observed }) => ({ x: predicted, y: observed })),
      })),
      { name: 'Perfect', look: 'reference', points: range.map((x) => ({ x, y: x })) },
    ],
  };
}
