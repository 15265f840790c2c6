/** The sections that a run gives to a report. */
import type { Importance } from '../../../ml/explain/importance.ts';
import type { LearningCurve } from '../../../ml/learning-curve.ts';
import type { kSweep } from '../../../ml/neighbours/k-sweep.ts';
import type { Plan } from '../../../ml/plan.ts';
import { percent, quoted } from '../../../wording.ts';
import type { Block, Section } from '../../report/report.ts';
import type { ProtocolComparison } from '../protocol.ts';
import { methodsText } from './methods-text.ts';
import { PROTOCOL_INTRODUCTION, protocolMethod, protocolSentence } from './protocol-wording.ts';
import {
  importanceChart,
  learningChart,
  precisionRecallChart,
  rocChart,
  sweepChart,
} from './result-charts.ts';
import {
  classTable,
  confusionTable,
  flowTable,
  foldTable,
  leaderboardTable,
  MOST_MATRIX_CLASSES,
  overallTable,
  protocolTable,
} from './result-tables.ts';
import { cautions, leadSentence, optimismNote, remarks, runTitle } from './result-wording.ts';
import type { TestedCase } from './run-cases.ts';
import type { RunEntry, RunResult } from './run-views.ts';
import { importanceWithoutValues, resultWithoutWords } from './without-case-text.ts';

/** What is worked out for a run only on request. */
export interface RunExtras {
  importance?: Importance[];
  learning?: LearningCurve;
  sweep?: ReturnType<typeof kSweep>;
}

export interface ReportParts extends RunExtras {
  result: RunResult;
  leaderboard: RunEntry[];
  protocol?: { comparison: ProtocolComparison; plan: Plan };
  /** Given only when the user asks for case text. Without it, words and fields' values stay out too. */
  disputed?: (TestedCase & { text: string })[];
}

const giveAwayNotes = ({ giveAways }: RunResult) =>
  giveAways.map(({ note }) => `A predictor may give the answer away: ${note}`);

function resultSection({ result }: ReportParts): Section {
  const stale = 'The project has changed since this run. The figures describe it as it was.';
  const warnings = [
    ...(result.outOfDate ? [stale] : []),
    ...cautions(result),
    ...giveAwayNotes(result),
  ];
  return {
    title: 'Result',
    blocks: [
      { lead: leadSentence(result) },
      `${runTitle(result)}.`,
      ...warnings,
      { table: overallTable(result) },
    ],
    tripod: ['23a'],
  };
}

function detailSection({ result }: ReportParts): Section {
  const { summary } = result;
  const views =
    summary.classes.length > MOST_MATRIX_CLASSES ? [] : (['counts', 'rows', 'columns'] as const);
  return {
    title: 'Performance in detail',
    blocks: [
      ...views.map((view) => ({ table: confusionTable(summary, view) })),
      { table: classTable(summary) },
      { chart: rocChart(summary) },
      { chart: precisionRecallChart(summary) },
      { table: foldTable(result) },
    ],
    tripod: ['21', '23a'],
  };
}

function extraBlocks({ result, importance = [], learning, sweep, disputed }: ReportParts): Block[] {
  const shown = importance.filter(({ kind }) => disputed || kind !== 'words');
  const chart = importanceChart(shown);
  return [
    ...(chart ? [{ chart }] : []),
    ...(shown.length < importance.length
      ? ['The words that mattered are not listed, since they come from the cases’ texts.']
      : []),
    ...(learning ? [{ chart: learningChart(learning) }, learning.note] : []),
    ...(sweep ? [{ chart: sweepChart(sweep, result) }] : []),
  ];
}

function leaderboardBlocks({ leaderboard }: ReportParts): Block[] {
  if (leaderboard.length < 2) return [];
  return [optimismNote(leaderboard.length), { table: leaderboardTable(leaderboard) }];
}

function protocolBlocks({ protocol }: ReportParts): Block[] {
  if (!protocol) return [];
  return [
    PROTOCOL_INTRODUCTION,
    protocolSentence(protocol.comparison),
    { table: protocolTable(protocol.comparison) },
    protocolMethod(protocol.plan),
  ];
}

function disputedBlocks({ result, disputed = [] }: ReportParts): Block[] {
  const nameOf = (label: number) => quoted(result.summary.classes[label].name);
  return disputed.flatMap(({ name, truth, predicted, probabilities, text }) => [
    { heading: `Case ${name}` },
    `Labelled ${nameOf(truth)}; the model answered ${nameOf(predicted)}, at ${percent(probabilities[predicted])}.`,
    { quotation: text || 'This case has no text.' },
  ]);
}

function limitsOf(result: RunResult): string[] {
  const timing =
    result.textCameFirst === null
      ? 'It has not been said whether the texts were written before the answer was known.'
      : 'The texts were written when the answer was already known.';
  return [
    ...(result.textCameFirst
      ? []
      : [`${timing} The model may recognise an answer in the text, which is not predicting it.`]),
    ...cautions(result),
    ...giveAwayNotes(result),
    ...remarks(result),
    'This is internal validation on one project’s cases. It does not show how the model does in another place or at a later time.',
    'The intervals reflect which cases were tested, not how the model would vary with other training cases.',
    'The labels are taken as true. Calibration, and fairness between groups of patients, were not assessed.',
  ];
}

function rerunSection({ result: { plan, hash } }: ReportParts): Section {
  return {
    title: 'Seed and plan',
    blocks: [
      `The seed was ${plan.seed}; those of the folds, the models and the bootstrap derive from it. The fingerprint of the inputs is ${hash}. With the plan and table exported from the same run, “claimbench run plan.json cases.csv” gives these figures again.`,
      { code: JSON.stringify(plan) },
    ],
  };
}

function withoutCaseText(parts: ReportParts): ReportParts {
  const { result, leaderboard, importance = [] } = parts;
  return {
    ...parts,
    result: resultWithoutWords(result),
    leaderboard: leaderboard.map((entry) => ({ ...entry, variant: entry.wordlessVariant })),
    importance: importanceWithoutValues(importance, result.fields),
  };
}

export function runSections(given: ReportParts): Section[] {
  const parts = given.disputed ? given : withoutCaseText(given);
  const { result } = parts;
  const sections: Section[] = [
    resultSection(parts),
    { title: 'Cases', blocks: [{ table: flowTable(result) }], tripod: ['11', '20a', '21'] },
    {
      title: 'Methods',
      blocks: methodsText(result, { namesWords: parts.disputed !== undefined }),
      tripod: ['7', '9a', '11', '12a', '12b', '12c', '12e', '13', '15'],
    },
    detailSection(parts),
    { title: 'Further analyses', blocks: extraBlocks(parts) },
    { title: 'Runs compared', blocks: leaderboardBlocks(parts) },
    { title: 'The published protocol', blocks: protocolBlocks(parts) },
    { title: 'Most confidently disputed labels', blocks: disputedBlocks(parts) },
    { title: 'Limits', blocks: [{ list: limitsOf(result) }], tripod: ['26'] },
    rerunSection(parts),
  ];
  return sections.filter(({ blocks }) => blocks.length > 0);
}
