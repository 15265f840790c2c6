/** How well the suggestions match the confirmed codes of cases that the coder did not learn from. */
import { rankingOf } from '../../project/codes.ts';
import type { Edit } from '../../project/edit.ts';
import type { Project } from '../../project/project.ts';
import { CODING, type CodingCheck } from '../../project/records/codes.ts';
import { Refusal } from '../../refusal.ts';
import { counted, percent, wholeNumber } from '../../wording.ts';
import { comparableText } from '../classify/project-dataset.ts';
import { numberUnits } from '../classify/units.ts';
import type { ResultTable } from '../report/result-table.ts';
import type { Ranking } from './engine/candidate.ts';
import { Coder } from './engine/coder.ts';
import { heldOut } from './engine/held-out.ts';
import { codingMetrics } from './engine/metrics.ts';
import { codedCaseOf, coderStart, codingBasis, hasWords, sampledCodings } from './lessons.ts';

/** One for each fold. */
export const FEWEST_CHECKED = 5;

export const RANKING_WORDS: Record<Ranking, { title: string; summary: string }> = {
  logistic: {
    title: 'Learned, with each term’s reliability',
    summary: 'A logistic regression on how well the words match, and on your team’s decisions.',
  },
  sum: {
    title: 'The paper’s sum of four measures',
    summary: 'Exact wording, closeness of the words, their position and the chapter count equally.',
  },
  linear: {
    title: 'The paper’s linear regression',
    summary: 'The same four measures, with weights learned from the coded cases.',
  },
};

/** A patient's cases stay in one fold, and so do equal texts among cases that name no patient. */
export function casesToCheck(project: Project) {
  const finished = project.codings.by('status', 'finished');
  const codings = sampledCodings(project, ({ status }) => status === 'finished');
  const records = codings.map(({ id }) => project.cases.require(id));
  const texts = records.map((record) => comparableText(project, record));
  const units = numberUnits(records.map(({ unit }, at) => (unit ? `unit ${unit}` : texts[at])));
  const lastUnit = new Map(texts.map((text, at) => [text, units[at]]));
  const shared = new Set(texts.filter((text, at) => lastUnit.get(text) !== units[at]));
  const different = new Set(units).size;
  if (different < FEWEST_CHECKED) {
    throw new Refusal(
      `Measuring takes finished cases with text from at least ${FEWEST_CHECKED} different patients or texts, and there ${different === 1 ? 'is' : 'are'} ${different}. Finish coding more cases.`,
    );
  }
  const noText = finished.filter(({ id }) => !hasWords(project, project.cases.require(id))).length;
  const confirmed = codings.flatMap((coding) => coding.confirmed);
  return {
    ...coderStart(project),
    cases: codings.map((coding) => codedCaseOf(project, coding)),
    units,
    about: {
      basis: codingBasis(project),
      ranking: rankingOf(project),
      afterSuggestions: confirmed.filter(({ sawSuggestions }) => sawSuggestions).length,
      sharedTexts: texts.filter((text) => shared.has(text)).length,
      leftOut: { noText, unsampled: finished.length - noText - codings.length },
    },
  };
}

export function checkCoding(
  { language, dictionary, cases, units, about }: ReturnType<typeof casesToCheck>,
  onProgress?: (share: number) => void,
): CodingCheck {
  const coder = new Coder(language, dictionary);
  const tested = heldOut(coder, cases, { ranking: about.ranking, units, onProgress });
  return {
    id: CODING,
    ...about,
    metrics: codingMetrics(tested.outcomes, tested.units),
    baseline: codingMetrics(tested.baseline, tested.units),
  };
}

export function saveCodingCheck(edit: Edit, check: CodingCheck): void {
  edit.describe('Measure the suggested codes', { undoable: false });
  edit.put('codingChecks', check);
}

export function accuracySentence({ metrics, baseline }: CodingCheck): string {
  const { right, given, confirmed } = metrics.full;
  if (confirmed === 0)
    return 'None of the finished cases has a code, so there was nothing to find.';
  const precision =
    given > 0
      ? `, and ${percent(right / given)} of the ${wholeNumber(given)} it gave were right`
      : '';
  return (
    `In ${counted(metrics.cases, 'case')} that it had not learned from, Claimbench found ${wholeNumber(right)} of ` +
    `${counted(confirmed, 'confirmed code')} (${percent(right / confirmed)})${precision}. ` +
    `Always giving the commonest codes finds ${percent(baseline.full.right / confirmed)}.`
  );
}

/** What the figures rest on, and what they leave out. */
export function accuracyNotes({
  metrics,
  ranking,
  afterSuggestions,
  sharedTexts = 0,
  leftOut,
}: CodingCheck): string[] {
  const seen = `${wholeNumber(afterSuggestions)} of the ${counted(metrics.full.confirmed, 'code')} ${afterSuggestions === 1 ? 'was' : 'were'} confirmed after a suggestion had been seen`;
  return [
    afterSuggestions > 0
      ? `${seen}. People tend to follow suggestions, so the figures may be too good.`
      : `${seen}.`,
    `Ranking: ${RANKING_WORDS[ranking].title}. Five-fold cross-validation of the finished cases; 95% intervals are in brackets.`,
    sharedTexts > 0 &&
      `${counted(sharedTexts, 'case')} have the same text as another patient’s case, which may have been learned from.`,
    leftOut.noText > 0 && `Left out: ${counted(leftOut.noText, 'finished case')} without text.`,
    leftOut.unsampled > 0 &&
      `The cases are a random sample; ${wholeNumber(leftOut.unsampled)} more are finished.`,
  ].filter((note) => note !== false);
}

export function accuracyTable({ metrics, baseline }: CodingCheck): ResultTable {
  const row = (name: string, scores: CodingCheck['metrics']['full']) => [
    name,
    scores.right,
    scores.given,
    scores.confirmed,
    scores.precision,
    scores.recall,
    scores.f1,
    scores.meanAveragePrecision,
  ];
  return {
    title: 'Suggested against confirmed codes',
    columns: [
      { header: 'Compared' },
      { header: 'Right' },
      { header: 'Given' },
      { header: 'Confirmed' },
      {
        header: 'Precision',
        scale: 'share',
        means: 'Of the codes given, the share that were right.',
      },
      {
        header: 'Recall',
        scale: 'share',
        means: 'Of the confirmed codes, the share that were given.',
      },
      { header: 'F1', scale: 'score', means: 'Precision and recall in one figure, from 0 to 1.' },
      {
        header: 'MAP',
        scale: 'score',
        means: 'Mean average precision: 1 when each case’s confirmed codes all top its ranking.',
      },
    ],
    rows: [
      row('Full codes', metrics.full),
      row('Three characters', metrics.threeCharacters),
      row('Guessing, full codes', baseline.full),
      row('Guessing, three characters', baseline.threeCharacters),
    ],
  };
}
