import { sum } from '../../../math/vectors.ts';
import type { CutOffFigures } from '../../../ml/metrics/cut-off.ts';
import type { Difference } from '../../../ml/metrics/difference.ts';
import { ratio } from '../../../ml/metrics/figure.ts';
import { MEASURES, type Measure } from '../../../ml/metrics/reweigh.ts';
import type { Summary } from '../../../ml/metrics/summary.ts';
import { learners, partNamed } from '../../../ml/parts.ts';
import type { Chosen } from '../../../ml/pipeline.ts';
import { recipesOf } from '../../../ml/tuning.ts';
import { EXCLUSIONS } from '../../../project/records/runs.ts';
import { percent, quoted } from '../../../wording.ts';
import {
  intervalOf,
  type ResultCell,
  type ResultTable,
  type Scale,
} from '../../report/result-table.ts';
import type { ProtocolComparison } from '../protocol.ts';
import { MEASURE_COLUMNS } from './measures.ts';
import { EXCLUSION_WORDS, runTitle, validationTitle } from './result-wording.ts';
import type { RunEntry, RunResult } from './run-views.ts';

export type MatrixView = 'counts' | 'rows' | 'columns';

/** With more classes, a matrix cannot be read, and its filled cells are listed instead. */
export const MOST_MATRIX_CLASSES = 20;

const headed = (...headers: string[]) => headers.map((header) => ({ header }));
const pairColumns = (scale: Scale) => ['Run A', 'Run B'].map((header) => ({ header, scale }));
const measureColumns = MEASURES.map((measure) => MEASURE_COLUMNS[measure]);

export function flowTable({ flow, used, summary }: RunResult): ResultTable {
  const leftOut = EXCLUSIONS.flatMap((reason) => {
    const count = flow.leftOut[reason];
    return count ? [[`Left out: ${EXCLUSION_WORDS[reason]}`, count]] : [];
  });
  const rows = [
    ['In the project', flow.all],
    ...leftOut,
    ['In use', used],
    ...(used > summary.cases ? [['Used only for training', used - summary.cases]] : []),
    ['Tested', summary.cases],
    ...summary.classes.map(({ name, recall }) => [
      `Tested, of class ${quoted(name)}`,
      recall.total,
    ]),
  ];
  return { title: 'Case flow', columns: headed('Step', 'Cases'), rows };
}

export function overallTable({ summary }: RunResult): ResultTable {
  const across = (name: string, read: (measure: Measure) => ResultCell) => [
    name,
    ...MEASURES.map(read),
  ];
  const { repeats, largestClass } = summary;
  const spread = (end: 'low' | 'high') =>
    across(end === 'low' ? 'Lowest repeat' : 'Highest repeat', (measure) => {
      const value = summary[measure].spread?.[end];
      return value === undefined ? null : { value };
    });
  return {
    title: 'Overall figures, with 95% intervals',
    columns: [...headed('Of'), ...measureColumns],
    rows: [
      across(
        repeats > 1 ? `The model, mean of ${repeats} repeats` : 'The model',
        (measure) => summary[measure],
      ),
      ...(repeats > 1 ? [spread('low'), spread('high')] : []),
      across(`Always guessing ${quoted(largestClass)}`, (measure) => summary[measure].baseline),
    ],
  };
}

/** Each count as a share of its row or its column. */
export function confusionShares(confusion: Summary['confusion'], view: 'rows' | 'columns') {
  const totals = confusion.map((row, label) =>
    sum(view === 'rows' ? row : confusion.map((other) => other[label])),
  );
  const reason =
    view === 'rows' ? 'No tested case is of this class.' : 'The model never chose this class.';
  return confusion.map((row, truth) =>
    row.map((count, predicted) =>
      ratio(count, totals[view === 'rows' ? truth : predicted], reason),
    ),
  );
}

const MATRIX_TITLES: Record<MatrixView, string> = {
  counts: 'Confusion matrix: cases, by label (rows) and the model’s answer (columns)',
  rows: 'Confusion matrix: shares of each label’s cases',
  columns: 'Confusion matrix: shares of each answer’s cases',
};

export function confusionTable({ classes, confusion }: Summary, view: MatrixView): ResultTable {
  const cells = view === 'counts' ? confusion : confusionShares(confusion, view);
  const scale = view === 'counts' ? undefined : 'share';
  return {
    title: MATRIX_TITLES[view],
    columns: [...headed('Label'), ...classes.map(({ name }) => ({ header: name, scale }) as const)],
    rows: cells.map((row, truth) => [classes[truth].name, ...row]),
  };
}

export function classTable({ classes }: Summary): ResultTable {
  return {
    title: 'Figures by class, with 95% intervals',
    columns: [
      ...headed('Class', 'Cases', 'Found'),
      {
        header: 'Share',
        scale: 'share',
        means: 'Its share of the cases, which is the precision of guessing.',
      },
      {
        header: 'Recall',
        scale: 'share',
        means: 'Of the class’s cases, the share found (sensitivity).',
      },
      {
        header: 'Precision',
        scale: 'share',
        means: 'Of the cases given this class, the share that are of it.',
      },
      { header: 'F1', scale: 'score', means: 'Recall and precision in one figure, from 0 to 1.' },
      MEASURE_COLUMNS.auc,
      {
        header: 'Avg. precision',
        scale: 'score',
        means: 'The area under the precision-recall curve.',
      },
    ],
    rows: classes.map(({ name, share, recall, precision, f1, auc, averagePrecision }) => [
      name,
      recall.total,
      recall.count,
      { value: share },
      recall,
      precision,
      f1,
      auc,
      averagePrecision,
    ]),
  };
}

/** `tuned` names the settings that the plan leaves to inner folds. */
function chosenText({ members, cutOff }: Chosen, tuned: string[]): string {
  const parts = members.map(({ learner, settings, share }) => {
    const values = Object.entries(settings).flatMap(([name, value]) =>
      tuned.includes(name) ? `${name} ${value}` : [],
    );
    const title =
      members.length > 1
        ? `${partNamed(learners, learner).title} ${percent(share)}`
        : partNamed(learners, learner).title;
    return [title, ...values].join(', ');
  });
  return [...parts, ...(cutOff === undefined ? [] : [`cut-off ${percent(cutOff)}`])].join('; ');
}

/** Leave-one-out has a fold a case and no AUC in any, so its folds are counted by what they chose. */
export function foldTable({ folds, plan }: RunResult): ResultTable {
  const tuned = recipesOf(plan).flatMap(({ tuning }) => tuning);
  const choices = folds.map(({ chosen }) => chosenText(chosen, tuned) || 'Nothing to choose');
  const chosen = { header: 'Chosen on inner folds' };
  if (plan.splitter.name !== 'leave-one-out') {
    return {
      title: 'Folds',
      columns: [...headed('Fold'), { header: 'AUC', scale: 'score' }, chosen],
      rows: folds.map(({ name, auc }, fold) => [name, auc, choices[fold]]),
    };
  }
  const counts = new Map<string, number>();
  for (const choice of choices) counts.set(choice, (counts.get(choice) ?? 0) + 1);
  const rows = [...counts].sort((a, b) => b[1] - a[1]);
  return { title: 'Folds', columns: [chosen, ...headed('Folds')], rows };
}

/** A row for each run, in order, and then the baseline of the first. */
export function leaderboardTable(entries: readonly RunEntry[]): ResultTable {
  const [{ summary: first }] = entries;
  return {
    title: 'Leaderboard',
    columns: [...headed('Model', 'Validation', 'Cases'), ...measureColumns],
    rows: [
      ...entries.map(({ plan, summary, outOfDate, variant }) => [
        `${outOfDate ? 'Out of date: ' : ''}${runTitle({ plan, variant })}`,
        validationTitle(plan.splitter),
        summary.cases,
        ...MEASURES.map((measure) => summary[measure]),
      ]),
      [
        `Baseline: always guessing ${quoted(first.largestClass)}`,
        null,
        first.cases,
        ...MEASURES.map((measure) => first[measure].baseline),
      ],
    ],
  };
}

export function differenceTable(pair: readonly RunResult[], difference: Difference): ResultTable {
  return {
    title: 'Paired difference, with 95% intervals',
    columns: [
      ...headed('Figure'),
      ...pairColumns('score'),
      { header: 'A less B', scale: 'gap' },
      ...headed('Reading'),
    ],
    rows: MEASURES.map((measure) => {
      const { low, high } = intervalOf(difference[measure]) ?? { low: 0, high: 0 };
      return [
        MEASURE_COLUMNS[measure].header,
        ...pair.map(({ summary }) => summary[measure]),
        difference[measure],
        low > 0 ? 'A is better' : high < 0 ? 'B is better' : 'Not clear',
      ];
    }),
  };
}

/** For two runs that can be paired, and so have the same classes. */
export function pairedClassTable(pair: readonly RunResult[]): ResultTable {
  return {
    title: 'Share of each class found',
    columns: [...headed('Class', 'Cases'), ...pairColumns('share')],
    rows: pair[0].summary.classes.map(({ name, recall }, label) => [
      name,
      recall.total,
      ...pair.map(({ summary }) => summary.classes[label].recall),
    ]),
  };
}

const CUT_OFF_FIGURES: [keyof CutOffFigures, string][] = [
  ['sensitivity', 'Found (sensitivity)'],
  ['specificity', 'Others cleared (specificity)'],
  ['precision', 'Right when flagged (precision)'],
  ['negativePredictiveValue', 'Right when cleared (NPV)'],
];

export function cutOffTable(figures: CutOffFigures, cutOff: number): ResultTable {
  return {
    title: `Figures at a cut-off of ${percent(cutOff)}`,
    columns: [...headed('Figure', 'Cases', 'Of'), { header: 'Share', scale: 'share' }],
    rows: CUT_OFF_FIGURES.map(([key, title]) => [
      title,
      figures[key].count,
      figures[key].total,
      figures[key],
    ]),
  };
}

/** The three figures always travel together. */
export function protocolTable({
  ours,
  published,
  publishedOnShuffled,
}: ProtocolComparison): ResultTable {
  const orders = [
    ['Ours: balanced inside each fold', ours],
    ['Published order: balanced first', published],
    ['Published order, on shuffled labels', publishedOnShuffled],
  ] as const;
  return {
    title: 'Compare with the published protocol',
    columns: [
      ...headed('Protocol', 'Scored'),
      { header: 'Synthetic', means: 'Scored rows that SMOTE made up.' },
      ...measureColumns,
      {
        header: 'Guessing',
        scale: 'share',
        means: 'The accuracy of always guessing the largest class.',
      },
    ],
    rows: orders.map(([name, figures]) => [
      name,
      figures.scored,
      figures.synthetic,
      ...MEASURES.map((measure) => figures[measure]),
      figures.accuracy.baseline,
    ]),
  };
}
