/** A run's tables, for the screen and the report. */
import { sum } from '../../math/vectors.ts';
import { EXCLUSIONS } from '../../project/records/runs.ts';
import type { Figures, Flagging } from '../../project/records/screening-result.ts';
import { percent } from '../../wording.ts';
import { EXCLUSION_WORDS } from '../classify/runs/result-wording.ts';
import type { ResultCell, ResultColumn, ResultTable } from '../report/result-table.ts';
import { METHOD_TITLES, TARGET } from './plans.ts';
import type { Result, Workload } from './workload.ts';

const headed = (...headers: string[]) => headers.map((header) => ({ header }));

const FLAGGING_COLUMNS: ResultColumn[] = [
  {
    header: 'Sensitivity reached',
    scale: 'share',
    means: 'The share of events that were flagged, by a cut-off that was set before their year.',
  },
  {
    header: 'False-positive rate',
    scale: 'share',
    means: 'The share of the other cases that were flagged, and so read for nothing.',
  },
];

const FIGURE_COLUMNS: ResultColumn[] = [
  {
    header: 'AUC',
    scale: 'gap',
    means:
      'The chance that an event is ranked above another case of its year. Guessing gives 0.5. Overall, it is the mean of the years.',
  },
  ...FLAGGING_COLUMNS,
  {
    header: 'Calibration index',
    scale: 'gap',
    means:
      'The mean gap between a predicted risk and how often the event happened at that risk. 0 is perfect.',
  },
];

const flaggingCells = ({ sensitivity, falsePositiveRate }: Flagging) => [
  sensitivity,
  falsePositiveRate,
];
const figureCells = (figures: Figures) => [
  figures.auc,
  ...flaggingCells(figures),
  figures.calibrationIndex,
];

export function overallTable({ methods }: Result): ResultTable {
  return {
    title: `All tested years, with the models aiming at ${percent(TARGET)} of events`,
    columns: [
      { header: 'Method' },
      ...FIGURE_COLUMNS,
      {
        header: 'AUC gap',
        scale: 'gap',
        means:
          'Its AUC less the leading model’s, on the same cases. If its interval holds 0, the two cannot be told apart.',
      },
    ],
    rows: methods.map(({ name, overall, aucGap }) => [
      METHOD_TITLES[name],
      ...figureCells(overall),
      aucGap,
    ]),
  };
}

export function yearTable({ methods, tested }: Result): ResultTable {
  return {
    title: `Year by year, with the models aiming at ${percent(TARGET)} of events`,
    columns: [...headed('Year and method', 'Cases', 'Events'), ...FIGURE_COLUMNS],
    rows: tested.years.flatMap((year, at) =>
      methods.map(({ name, years }) => {
        const { sensitivity, falsePositiveRate } = years[at];
        const cases = sensitivity.total + falsePositiveRate.total;
        return [
          `${year}: ${METHOD_TITLES[name]}`,
          cases,
          sensitivity.total,
          ...figureCells(years[at]),
        ];
      }),
    ),
  };
}

export function balancedTable({ methods, tested }: Result): ResultTable {
  const rows = methods.flatMap(({ name, model }) =>
    model
      ? [model.balanced.overall, ...model.balanced.years].map((flagging, at) => [
          METHOD_TITLES[name],
          at === 0 ? 'All' : String(tested.years[at - 1]),
          ...flaggingCells(flagging),
        ])
      : [],
  );
  return {
    title: 'Balanced cut-off, at the ROC point nearest the top left',
    columns: [...headed('Method', 'Year'), ...FLAGGING_COLUMNS],
    rows,
  };
}

export function workloadTable(
  { tested }: Result,
  workloads: Workload[],
  sensitivity: number,
): ResultTable {
  const { length } = tested.years;
  return {
    title: `In a mean year, with the models aiming at ${percent(sensitivity)} of events`,
    columns: [...headed('Method', 'Cases to read', 'Events found'), ...FLAGGING_COLUMNS],
    rows: [
      [
        'Reading every case',
        tested.rows.length / length,
        sum(tested.truth) / length,
        { value: 1 },
        { value: 1 },
      ],
      ...workloads.map((one) => [
        METHOD_TITLES[one.name],
        one.read,
        one.found,
        ...flaggingCells(one),
      ]),
    ],
  };
}

export function filterTable({ filters }: Pick<Result, 'filters'>): ResultTable {
  return {
    title: 'Audit filters, on all cases in use',
    columns: [
      ...headed('Filter', 'Rule', 'Cases flagged', 'Events found'),
      { header: 'Found by it alone', means: 'Events that no other filter finds.' },
      {
        header: 'Value missing',
        means: 'Cases on which it cannot fire, because a value that it reads is missing.',
      },
    ],
    rows: filters.map(({ name, rule, flagged, found, foundAlone, unknown }) => [
      name,
      rule,
      flagged,
      found,
      foundAlone,
      unknown,
    ]),
  };
}

export function importanceTable({ methods }: Result): ResultTable {
  const models = methods.flatMap(({ name, model }) => (model ? { name, ...model } : []));
  return {
    title: 'Fall in AUC when a field is shuffled',
    columns: [
      { header: 'Field' },
      ...models.map(({ name }) => ({ header: METHOD_TITLES[name], scale: 'gap' as const })),
    ],
    rows: models.at(-1)!.importance.map(({ name }) => [
      name,
      ...models.map(({ importance }) => ({
        value: importance.find((one) => one.name === name)?.value ?? 0,
      })),
    ]),
  };
}

export function flowTable({ flow, years, tested }: Result): ResultTable {
  const leftOut = EXCLUSIONS.flatMap((reason): ResultCell[][] =>
    flow.leftOut[reason]
      ? [[`Left out: ${EXCLUSION_WORDS[reason]}`, flow.leftOut[reason], null]]
      : [],
  );
  return {
    title: 'Case flow',
    columns: headed('Step', 'Cases', 'Events'),
    rows: [
      ['In the registry', flow.all, null],
      ...leftOut,
      ['In use', sum(years.map(({ cases }) => cases)), sum(years.map(({ events }) => events))],
      ...years.map(({ year, cases, events }) => [
        `${year}: ${tested.years.includes(year) ? 'tested' : 'only learned from'}`,
        cases,
        events,
      ]),
    ],
  };
}
