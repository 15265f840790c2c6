import type { Importance } from '../../../ml/explain/importance.ts';
import type { LearningCurve } from '../../../ml/learning-curve.ts';
import type { Scores } from '../../../ml/metrics/confusion.ts';
import type { CurvePoint } from '../../../ml/metrics/curves.ts';
import type { Estimate } from '../../../ml/metrics/estimate.ts';
import type { ClassSummary, Summary } from '../../../ml/metrics/summary.ts';
import { counted, listed } from '../../../wording.ts';
import type { Axis, BarChart, LineChart, Point, Series } from '../../report/chart.ts';
import { intervalOf, scaledText, type ResultTable } from '../../report/result-table.ts';
import { MEASURE_COLUMNS } from './measures.ts';
import type { RunResult } from './run-views.ts';

const MOST_BARS = 15;
/** More curves than this cannot be told apart. */
const MOST_CURVES = 12;

const shareAxis = (title: string): Axis => ({ title, percent: true, range: [0, 1] });

function reference(name: string, ...points: [number, number | null][]): Series {
  return { name, look: 'reference', points: points.map(([x, y]) => ({ x, y })) };
}

/** The largest classes that have a curve, or only the given one. Each keeps its own colour. */
function classSeries(
  { classes }: Summary,
  only: number | undefined,
  areaOf: (summary: ClassSummary) => [name: string, area: Estimate],
  pointOf: (point: CurvePoint) => Point,
): Series[] {
  return classes
    .map((summary, label) => ({ summary, label }))
    .filter(({ summary, label }) => summary.curve.length > 0 && label === (only ?? label))
    .sort((a, b) => b.summary.share - a.summary.share)
    .slice(0, MOST_CURVES)
    .sort((a, b) => a.label - b.label)
    .map(({ summary, label }) => {
      const [name, { value }] = areaOf(summary);
      return {
        name: `${summary.name} (${name} ${value === null ? 'undefined' : scaledText(value, 'score')})`,
        look: 'curve',
        colour: label,
        points: summary.curve.map(pointOf),
      };
    });
}

function drawnClasses({ classes }: Summary, only?: number): string {
  return only === undefined && classes.length > MOST_CURVES
    ? ` Only the ${MOST_CURVES} largest classes are drawn.`
    : '';
}

export function rocChart(summary: Summary, only?: number): LineChart {
  const curves = classSeries(
    summary,
    only,
    ({ auc }) => ['AUC', auc],
    (point) => ({ x: point.falsePositiveRate, y: point.sensitivity }),
  );
  return {
    title: 'ROC curves',
    description: `Each class against the rest, at every cut-off. The nearer the top left corner, the better. A curve pools the folds, so its area can differ a little from the AUC.${drawnClasses(summary, only)}`,
    x: shareAxis('Other cases flagged (1 − specificity)'),
    y: shareAxis('Cases found (sensitivity)'),
    series: [...curves, reference('Chance', [0, 0], [1, 1])],
  };
}

export function precisionRecallChart(summary: Summary, only?: number): LineChart {
  const curves = classSeries(
    summary,
    only,
    ({ averagePrecision }) => ['area', averagePrecision],
    (point) => ({ x: point.sensitivity, y: point.precision }),
  );
  const share = only === undefined ? undefined : summary.classes[only].share;
  return {
    title: 'Precision-recall curves',
    description: `How often the model is right when it names a class, as it is made to find more of it. Chance is the class’s share of the cases.${drawnClasses(summary, only)}`,
    x: shareAxis('Cases found (recall)'),
    y: shareAxis('Right when flagged (precision)'),
    series: [
      ...curves.map((curve): Series => ({ ...curve, look: 'steps' })),
      ...(share === undefined ? [] : [reference('Chance', [0, share], [1, share])]),
    ],
  };
}

const KIND_WORDS: Record<string, string> = { words: 'Word', fields: 'Field', codes: 'Code' };

export function importanceChart(importances: readonly Importance[]): BarChart | null {
  const bars = importances
    .filter(({ importance }) => importance > 0)
    .slice(0, MOST_BARS)
    .map(({ name, importance }) => ({ name, value: importance }));
  if (bars.length === 0) return null;
  return {
    title: 'What matters overall',
    description:
      'How much worse the answers on unseen cases get when each predictor is taken out. Two that say the same can each seem to matter little, and none is shown to be a cause.',
    x: { title: 'Rise in error (Brier score)' },
    bars,
  };
}

export function importanceTable(
  importances: readonly Importance[],
  { classes }: Summary,
): ResultTable {
  return {
    title: 'Predictors, the most important first',
    columns: ['Predictor', 'Kind', 'Speaks for', 'Cases'].map((header) => ({ header })),
    rows: importances
      .filter(({ importance }) => importance > 0)
      .map(({ name, kind, favours, cases }) => [
        name,
        KIND_WORDS[kind] ?? 'Group',
        favours === null ? 'Depends on its value' : classes[favours].name,
        cases,
      ]),
  };
}

export function learningChart({ points }: LearningCurve): LineChart {
  const [first, last] = [points[0], points.at(-1)!];
  const { baseline } = last.macroF1;
  const steps = points.map(
    ({ cases, macroF1 }) =>
      `${scaledText(macroF1.value ?? 0, 'score')} with ${counted(cases, 'case')}`,
  );
  return {
    title: 'Learning curve',
    description: `The same cases are tested on models of more and more training cases. Macro-F1 is ${listed(steps)}. The band is the 95% interval.`,
    x: { title: 'Training cases' },
    y: { title: 'Macro-F1', range: [0, 1] },
    series: [
      {
        name: 'The model',
        points: points.map(({ cases, macroF1 }) => ({
          x: cases,
          y: macroF1.value,
          interval: intervalOf(macroF1),
        })),
      },
      reference(
        'Always guessing the largest class',
        [first.cases, baseline.value],
        [last.cases, baseline.value],
      ),
    ],
  };
}

export function sweepChart(
  sweep: readonly ({ k: number } & Scores)[],
  { folds }: RunResult,
): LineChart {
  const chosen = folds.flatMap(({ chosen }) =>
    chosen.members.map(({ settings }) => Number(settings.k)),
  );
  const ks = [...new Set(chosen)].sort((a, b) => a - b).map(String);
  const choice =
    ks.length > 0 ? ` The result uses the k that inner folds chose: ${listed(ks, 25)}.` : '';
  return {
    title: 'Number of neighbours',
    description: `The figures for each k. The highest point is picked on the tested cases, so it is optimistic and is not a result.${choice}`,
    x: { title: 'Neighbours (k)', range: [sweep[0].k, sweep.at(-1)!.k] },
    y: { title: 'Figure', range: [0, 1] },
    series: (['accuracy', 'balancedAccuracy', 'macroF1'] as const).map((measure) => ({
      name: MEASURE_COLUMNS[measure].header,
      points: sweep.map((scores) => ({ x: scores.k, y: scores[measure].value })),
    })),
  };
}
