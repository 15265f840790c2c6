import type { Section } from '../report/report.ts';
import {
  decisionChart,
  importanceChart,
  modelCalibrationChart,
  workloadChart,
  yearCharts,
} from './charts.ts';
import {
  balancedTable,
  filterTable,
  flowTable,
  importanceTable,
  overallTable,
  workloadTable,
  yearTable,
} from './tables.ts';
import { cautionsOf, methodsText, testedSentence, workloadSentence } from './wording.ts';
import { workloadsAt, type Result } from './workload.ts';

const LIMITS = [
  'The outcome is what earlier reviews recorded. If those read only the cases that the filters flagged, events outside the filters are missing, which flatters the filters.',
  'The figures hold for this registry and these years. A predictor that is recorded after cases are chosen for review cannot be used in practice.',
];

/** The report holds no case's id or values. */
export function screeningSections(
  result: Result & { outOfDate?: boolean },
  sensitivity: number,
): Section[] {
  const workloads = workloadsAt(result, sensitivity);
  const importance = importanceChart(result);
  const warnings = [
    ...(result.outOfDate
      ? ['Out of date: the cases, filters or set-up have changed since this run.']
      : []),
    ...result.giveAways.map(({ note }) => `A predictor may give the outcome away. ${note}`),
  ];
  return [
    {
      title: 'Cases to read',
      tripod: ['15'],
      blocks: [
        { lead: workloadSentence(result, workloads, sensitivity) },
        testedSentence(result),
        ...warnings,
        { table: workloadTable(result, workloads, sensitivity) },
        { chart: workloadChart(result) },
      ],
    },
    {
      title: 'Performance',
      tripod: ['23a'],
      blocks: [
        ...[overallTable, yearTable, balancedTable].map((tableOf) => ({ table: tableOf(result) })),
        ...[...yearCharts(result), modelCalibrationChart(result), decisionChart(result)].map(
          (chart) => ({ chart }),
        ),
      ],
    },
    ...(importance
      ? [
          {
            title: 'What matters',
            blocks: [{ chart: importance }, { table: importanceTable(result) }],
          },
        ]
      : []),
    ...(result.filters.length > 0
      ? [{ title: 'Audit filters', blocks: [{ table: filterTable(result) }] }]
      : []),
    { title: 'Cases', tripod: ['20a', '21'], blocks: [{ table: flowTable(result) }] },
    {
      title: 'Methods',
      tripod: ['7', '9a', '11', '12a', '12b', '12c', '12e', '13'],
      blocks: methodsText(result),
    },
    {
      title: 'Limitations',
      tripod: ['26'],
      blocks: [{ list: [...cautionsOf(result), ...LIMITS] }],
    },
  ];
}
