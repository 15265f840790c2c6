/** The axes and marks of a chart. Colours are attributes, so an exported copy can resolve them. */
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  XAxis,
  YAxis,
  type DotItemDotProps,
} from 'recharts';
import type {
  Axis,
  BarChart,
  ChartData,
  LineChart,
  Point,
  Series,
} from '../../analyses/report/chart.ts';
import { strokeOf } from './strokes.ts';

const INK = { fill: 'var(--text-soft)', fontSize: 13 };
const FRAME = {
  margin: { top: 10, right: 24, bottom: 22, left: 8 },
  accessibilityLayer: false,
  responsive: true,
  width: '100%',
} as const;
const STILL = { isAnimationActive: false, activeDot: false };
/** A series with more points than this is a curve, and its points are not marked. */
const MOST_DOTS = 40;
const LINE_HEIGHT = 320;
const BAR_HEIGHT = 26;
const LONGEST_NAME = 40;

export function heightOf(chart: ChartData): number {
  return 'bars' in chart ? chart.bars.length * BAR_HEIGHT + 64 : LINE_HEIGHT;
}

function wordingOf({ percent, names }: Axis): (value: number) => string {
  const style = percent ? 'percent' : 'decimal';
  const format = new Intl.NumberFormat('en', { style, maximumSignificantDigits: 4 });
  return (value) => names?.[value] ?? format.format(value);
}

function axisProps(axis: Axis, side: 'x' | 'y') {
  const { title, range, names } = axis;
  const place =
    side === 'x'
      ? ({ position: 'insideBottom', offset: -14 } as const)
      : ({ position: 'insideLeft', angle: -90, textAnchor: 'middle' } as const);
  return {
    type: 'number' as const,
    domain: names ? [-0.5, names.length - 0.5] : (range ?? [0, 'auto']),
    ticks: names && [...names.keys()],
    allowDataOverflow: range !== undefined && axis.clips,
    tickFormatter: wordingOf(axis),
    tick: INK,
    stroke: 'var(--line-strong)',
    label: { value: title, ...place, ...INK },
  };
}

function joinOf({ look }: Series) {
  if (look === 'histogram') return 'stepAfter';
  return look === 'steps' ? 'stepBefore' : 'linear';
}

function dotOf({ x, y }: LineChart, series: Series, colour: string) {
  const isMarks = series.look === 'marks';
  const isCurve =
    series.points.length > MOST_DOTS || joinOf(series) !== 'linear' || series.look === 'curve';
  if (!isMarks && (isCurve || series.look === 'reference')) return false;
  return ({ cx, cy, index }: DotItemDotProps) => {
    // When a chart's data shrink, Recharts first draws once more with the old positions.
    const point = series.points.at(index);
    if (!point || point.y === null) return null;
    return (
      <circle key={index} cx={cx} cy={cy} r={isMarks ? 6 : 3} fill={colour}>
        <title>{`${series.name}, ${wordingOf(x)(point.x)}: ${wordingOf(y)(point.y)}`}</title>
      </circle>
    );
  };
}

const bandOf = ({ interval }: Point) => (interval ? [interval.low, interval.high] : null);
const columnOf = ({ y }: Point) => (y === null ? null : [0, y]);

function Lines({ chart }: { chart: LineChart }) {
  const drawn = chart.series.map((series, position) => ({
    series,
    position,
    ...strokeOf(series, position),
  }));
  return (
    <ComposedChart {...FRAME} height={heightOf(chart)}>
      <CartesianGrid stroke="var(--line)" vertical={false} />
      <XAxis dataKey="x" {...axisProps(chart.x, 'x')} />
      <YAxis width={64} {...axisProps(chart.y, 'y')} />
      {drawn
        .filter(({ series }) => series.look === 'histogram' || series.points.some(bandOf))
        .map(({ series, position, stroke }) => (
          <Area
            key={position}
            data={series.points}
            dataKey={series.look === 'histogram' ? columnOf : bandOf}
            type={series.look === 'histogram' ? joinOf(series) : 'linear'}
            fill={stroke}
            fillOpacity={0.15}
            stroke="none"
            {...STILL}
          />
        ))}
      {drawn.map(({ series, position, ...stroke }) => (
        <Line
          key={position}
          data={series.points}
          dataKey="y"
          type={joinOf(series)}
          dot={dotOf(chart, series, stroke.stroke)}
          {...stroke}
          {...(series.look === 'marks' && { strokeWidth: 0 })}
          {...STILL}
        />
      ))}
    </ComposedChart>
  );
}

function Bars({ chart }: { chart: BarChart }) {
  const names = chart.bars.map(({ name }) =>
    name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name,
  );
  // Bars are placed by position, since two may share a name. Unbreakable spaces keep a name on one line.
  const nameOf = (position: number) => names.at(position)?.replaceAll(' ', '\u00A0') ?? '';
  return (
    <ComposedChart {...FRAME} height={heightOf(chart)} layout="vertical" data={chart.bars}>
      <CartesianGrid stroke="var(--line)" horizontal={false} />
      <XAxis {...axisProps(chart.x, 'x')} />
      <YAxis
        type="category"
        width={Math.max(...names.map(({ length }) => length)) * 7 + 24}
        interval={0}
        tickFormatter={nameOf}
        tickLine={false}
        tick={{ ...INK, fill: 'var(--text)' }}
        stroke="var(--line-strong)"
      />
      <Bar dataKey="value" fill="var(--series-1)" barSize={16} isAnimationActive={false} />
    </ComposedChart>
  );
}

export function Plot({ chart }: { chart: ChartData }) {
  return 'bars' in chart ? <Bars chart={chart} /> : <Lines chart={chart} />;
}
