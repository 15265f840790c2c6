/** An audit's sentences, tables and charts, for the screen and the report alike. */
import { counted, wholeNumber } from '../../wording.ts';
import type { LineChart } from '../report/chart.ts';
import type { ResultTable } from '../report/result-table.ts';
import type { Joined, Result } from './overview.ts';
import { shareInWords } from './ranking/nu.ts';
import type { Trial } from './ranking/types.ts';

export interface Trials {
  sensitivity: Trial[];
  comparison: Trial[];
}

export const NU_MEANS =
  'The share of all claims that are unusual. That share of the highest scores is flagged.';

export const JUDGED =
  'AUC and false alarms rest on the random claims alone. “Found” counts every claim marked unusual, so it favours the ranking that brought them up.';

export const RECONSTRUCTED =
  'KDE-OCSVM here is our reconstruction from the abstract and introduction of its paper, and may differ from the authors’ method.';

export function leadText({ areAlike, claims, flagged, marked, unusual }: Result): string {
  const found = areAlike
    ? `Nothing tells ${claims === 1 ? 'a single claim from its peers' : `these ${counted(claims, 'claim')} apart`}, so none is flagged.`
    : `Flagged ${wholeNumber(flagged)} of ${counted(claims, 'claim')} as unusual, ${shareInWords(flagged / claims)}.`;
  const read = `You have marked ${wholeNumber(marked)}, ${wholeNumber(unusual)} of them unusual.`;
  return marked > 0 ? `${found} ${read}` : found;
}

export function nuText({ nu: { value, basis, interval } }: Result): string {
  const range =
    interval && ` (95% interval ${shareInWords(interval.low)} to ${shareInWords(interval.high)})`;
  return `is ${basis === 'assumed' ? 'assumed to be' : 'estimated at'} ${shareInWords(value)}${range ?? ''}.`;
}

export function joinedText({ claims, fates }: Joined): string {
  const used = fates.filter(({ why }) => why === null).length;
  return `${counted(claims, 'claim')} to rank by ${counted(used, 'feature')}; ${wholeNumber(fates.length - used)} dropped.`;
}

export const notesText = (notes: string[]) => notes.map((note) => `${note}.`).join(' ');

export function accountTable({ account }: Joined): ResultTable {
  return {
    title: 'How the tables were joined',
    columns: ['Table', 'Used as', 'Rows', 'Rows used', 'Notes'].map((header) => ({ header })),
    rows: account.map(({ table, use, rows, used, notes }) => [
      table,
      use,
      rows,
      used,
      notesText(notes),
    ]),
  };
}

export function featureTable({ fates }: Joined): ResultTable {
  return {
    title: 'Features',
    columns: ['Feature', 'From', 'Why it is dropped'].map((header) => ({ header })),
    rows: fates.map(({ name, from, why }) => [name, from, why ?? 'Used']),
  };
}

export function histogramChart({ histogram, flagged, claims, threshold }: Result): LineChart {
  const series = (name: string, part: 'others' | 'flagged') => {
    const first = histogram.findIndex((bin) => bin[part] > 0);
    const bins = histogram.slice(first, histogram.findLastIndex((bin) => bin[part] > 0) + 1);
    if (bins.length === 0) return [];
    const points = bins.map((bin) => ({ x: bin.from, y: bin[part] }));
    points.push({ ...points.at(-1)!, x: bins.at(-1)!.to });
    return { name, points, look: 'histogram' as const };
  };
  const [low, high] = [histogram[0].from, histogram.at(-1)!.to];
  const perUnit = 10 ** -Math.floor(Math.log10(high - low));
  const range: [number, number] = [
    Math.floor(low * perUnit) / perUnit,
    Math.ceil(high * perUnit) / perUnit,
  ];
  return {
    title: 'Scores',
    description: `How many claims have each score.${flagged > 0 ? ` The ${shareInWords(flagged / claims)} that score above ${threshold.toPrecision(3)} are flagged.` : ''}`,
    x: { title: 'Score; higher is more unusual', range },
    y: { title: 'Claims' },
    series: [series('Not flagged', 'others'), series('Flagged', 'flagged')].flat(),
  };
}

export function sensitivityChart(trials: Trial[]): LineChart {
  const series = (name: string, read: (trial: Trial) => number | null) => {
    const points = trials.map((trial) => ({ x: trial.nu, y: read(trial) }));
    return points.some(({ y }) => y !== null) ? { name, points } : [];
  };
  return {
    title: 'KDE-OCSVM as ν moves',
    description:
      'A larger ν flags more claims: it finds more of the unusual ones and raises more false alarms. Those two lines need marked claims.',
    x: { title: 'ν, the share taken to be unusual', percent: true },
    y: { title: 'Share', percent: true, range: [0, 1] },
    series: [
      series('Claims flagged', ({ flagged }) => flagged),
      series('Of those, flagged in the worklist too', ({ shared }) => shared),
      series('Unusual claims found', ({ found }) => found.value),
      series('False alarms', ({ falseAlarms }) => falseAlarms.value),
    ].flat(),
  };
}

function trialTable(title: string, trials: Trial[]): ResultTable {
  const share = (header: string, means: string) => ({ header, means, scale: 'share' as const });
  const of = (part: 'found' | 'falseAlarms') => wholeNumber(trials.at(0)?.[part].total ?? 0);
  const hasMarks = trials.some(({ found, falseAlarms }) => found.total + falseAlarms.total > 0);
  const table: ResultTable = {
    title,
    columns: [
      { header: 'Method' },
      share('ν', NU_MEANS),
      share('Flagged', 'The share of all claims that it flags.'),
      share('Shared', 'The share of its flagged claims that the worklist flags too.'),
      {
        header: 'AUC',
        means:
          'How often it scores a random claim marked unusual above one marked normal. Guessing gives 0.5.',
        scale: 'score',
      },
      share(`Found, of ${of('found')}`, 'The share of the claims marked unusual that it flags.'),
      share(
        `False alarms, of ${of('falseAlarms')}`,
        'The share of the random claims marked normal that it flags.',
      ),
    ],
    rows: trials.map(({ name, nu, flagged, shared, auc, found, falseAlarms }) => [
      name,
      { value: nu },
      { value: flagged },
      shared === null ? { value: null, reason: 'No claim is flagged.' } : { value: shared },
      auc,
      found,
      falseAlarms,
    ]),
  };
  const unjudged = <Cell>(cells: Cell[]) => cells.slice(0, -3);
  return hasMarks
    ? table
    : { title, columns: unjudged(table.columns), rows: table.rows.map(unjudged) };
}

export const comparisonTable = ({ comparison }: Trials) =>
  trialTable('Methods compared', comparison);
export const sensitivityTable = ({ sensitivity }: Trials) =>
  trialTable('Each ν tried', sensitivity);
