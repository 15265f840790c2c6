/** A run as sections of the report. It names no patient and quotes no note. */
import type { Definition } from '../../project/records/events.ts';
import { counted, listed } from '../../wording.ts';
import type { Section } from '../report/report.ts';
import { WORD_PREFIX } from './note-words.ts';
import { planTitle } from './plans.ts';
import { importanceChart, leadChart, precisionChart, rocChart } from './result-charts.ts';
import {
  accountTable,
  alertTable,
  confusionTable,
  flowTable,
  foldTable,
  leadTable,
  modelTable,
  resultSentence,
  subgroupTables,
  testSentence,
} from './result-tables.ts';
import type { RunView } from './run-view.ts';

const WEIGHTINGS = { 'tf-idf': 'TF-IDF', counts: 'counts', both: 'counts and TF-IDF' };

function predictorText({ definition, predictors }: RunView): string[] {
  const { windows, words, notes, model } = definition;
  const days = listed(windows.toSorted((a, b) => a - b).map(String), 20);
  return [
    `Each day had ${counted(predictors, 'predictor')}: the day of stay, fields of the patient and the admission, and summaries of the events of the preceding ${days} days. An event at the prediction time was not used, and one with no time of day, or timed 00:00, counted from the end of its day.`,
    'For the elastic net, a missing value became the training mean with an indicator, and predictors were standardised. Boosting learned a direction for missing values.',
    ...(notes.length > 0
      ? [
          `The notes of the preceding ${counted(words.days, 'day')} gave ${WEIGHTINGS[words.weighting]} of up to ${counted(words.most, 'word stem')}, chosen and weighed on each model’s training patients alone.`,
        ]
      : []),
    ...(model.without.length > 0 ? [`Left out: ${listed(model.without, 50)}.`] : []),
  ];
}

function modelText({ model: { validation, keepPercent, trials, seed } }: Definition): string {
  return [
    validation === 'hold-out'
      ? 'Patients were split 85 to 15 into training and test.'
      : 'Patients were dealt into five folds.',
    keepPercent < 100 && `ANOVA F on the training days kept ${keepPercent}% of the predictors.`,
    trials > 0
      ? `Settings were chosen by a Bayesian search of ${counted(trials, 'trial')} on inner folds of the training patients.`
      : 'Settings followed fixed rules, and were not tuned.',
    `AUROC is the mean over folds; all other figures pool the held-out days. Intervals are percentiles of 1,000 draws of whole patients. The seed was ${seed}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** `withWords` shows the words that mattered, which come from the notes. */
export function eventSections(run: RunView, withWords: boolean): Section[] {
  const { definition, account, models, model, giveAways } = run;
  const { predictionTime, lookAheadHours } = definition.cohort;
  const importance = models[model].importance.filter(
    ({ name }) => withWords || !name.startsWith(WORD_PREFIX),
  );
  const shown = { ...run, models: models.with(model, { ...models[model], importance }) };
  return [
    {
      title: 'Results',
      tripod: ['15', '21', '23a'],
      blocks: [
        { lead: `${planTitle(models[model].plan)}. ${resultSentence(run)}` },
        testSentence(run),
        ...[modelTable(run), confusionTable(run), alertTable(run)].map((table) => ({ table })),
        ...[rocChart(run), precisionChart(run), leadChart(run)].map((chart) => ({ chart })),
        ...[leadTable(run), ...subgroupTables(run), foldTable(run)].map((table) => ({ table })),
        ...(importance.length > 0 ? [{ chart: importanceChart(shown) }] : []),
        ...(importance.length < models[model].importance.length
          ? ['Words of the notes are left out of this chart.']
          : []),
      ],
    },
    {
      title: 'Cohort',
      tripod: ['7', '20a'],
      blocks: [
        `A prediction was made at ${predictionTime} on each day of a stay, of an outcome within the next ${counted(lookAheadHours, 'hour')}.`,
        { table: flowTable(account.flow) },
        { table: accountTable(account.tables) },
      ],
    },
    {
      title: 'Methods',
      tripod: ['9a', '11', '12a', '12b', '12c', '12e', '13'],
      blocks: [...predictorText(run), modelText(definition)],
    },
    {
      title: 'Limitations',
      tripod: ['26'],
      blocks: [
        {
          list: [
            ...giveAways.map(({ note }) => note),
            ...models[model].notes,
            'The split is by patient and not by time, so the figures do not show how a model would fare in later years or another hospital.',
            'An event counts from its recorded time. One that was written down later, or a field filled in after admission, makes the model look better than it would be.',
            'The alert rate sets its cut-off on the held-out scores, without their outcomes.',
          ],
        },
      ],
    },
  ];
}
