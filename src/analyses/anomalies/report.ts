import { counted, wholeNumber } from '../../wording.ts';
import type { Section } from '../report/report.ts';
import type { Joined, Result, unusualTopClaims } from './overview.ts';
import {
  accountTable,
  comparisonTable,
  featureTable,
  histogramChart,
  joinedText,
  JUDGED,
  leadText,
  RECONSTRUCTED,
  sensitivityChart,
  sensitivityTable,
  type Trials,
} from './presentation.ts';

interface ReportParts {
  joined: Joined;
  result: Result;
  trials: Trials;
  /** Without them, the report names no claim. */
  top?: ReturnType<typeof unusualTopClaims>;
}

function topSection(top: NonNullable<ReportParts['top']>): Section {
  const blocks = top.flatMap(({ name, unusual, oddities }, position) => {
    const mark = unusual === null ? 'not yet read' : `marked ${unusual ? 'unusual' : 'normal'}`;
    const list = oddities.map(({ fact, against }) => `${fact}. ${against}`);
    return [
      { heading: `${position + 1}. ${name}, ${mark}` },
      list.length > 0 ? { list } : 'No single value stands out.',
    ];
  });
  return { title: 'The highest-ranked claims', blocks };
}

export function auditSections({ joined, result, trials, top = [] }: ReportParts): Section[] {
  const { marked, random, nu, sentence } = result;
  return [
    {
      title: 'Result',
      blocks: [
        { lead: leadText(result) },
        'A flag says that a claim differs from its peers. It is no finding of error or fraud.',
        nu.sentence,
        `${counted(marked, 'claim')} marked, of which ${wholeNumber(random)} drawn at random.`,
        sentence,
        { chart: histogramChart(result) },
      ],
    },
    ...(top.length > 0 ? [topSection(top)] : []),
    {
      title: 'Sensitivity and comparison',
      blocks: [
        RECONSTRUCTED,
        JUDGED,
        { table: comparisonTable(trials) },
        { chart: sensitivityChart(trials.sensitivity) },
        { table: sensitivityTable(trials) },
      ],
    },
    {
      title: 'Tables and features',
      blocks: [
        joinedText(joined),
        { table: accountTable(joined) },
        { table: featureTable(joined) },
      ],
    },
  ];
}
