/** ICD-10 coding: quality on case reports, the wait for a case, and short lines beside scikit-learn. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RANKINGS, type Ranking } from '../../src/analyses/coding/engine/candidate.ts';
import { Coder } from '../../src/analyses/coding/engine/coder.ts';
import type { Dictionary } from '../../src/formats/dictionary/dictionary.ts';
import { caseReports, icd10cm, scoreOn, taught, TERMS } from '../coding/case-reports.ts';
import { shortLines, type ShortLine } from '../coding/short-lines.ts';
import { dataFile, peer } from '../support/programs.ts';
import { median, printTable } from '../support/report.ts';

const LINES = 125_000;

interface LineResult {
  indexSeconds: number;
  searchSeconds: number;
  first: number;
  /** A line made from a heading is rightly given its "unspecified" subdivision, which this counts too. */
  firstOrBelow: number;
  amongTen: number;
}

/** Processor time, as the peer's is. It includes the collector's and the compiler's threads. */
function timed<Result>(work: () => Result): [Result, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

function ourLines(dictionary: Dictionary, lines: ShortLine[]): LineResult {
  const [coder, indexSeconds] = timed(() => new Coder('en', dictionary));
  const [found, searchSeconds] = timed(() =>
    lines.map(({ text }) => coder.suggest(text).map(({ code }) => code)),
  );
  const share = (isRight: (codes: string[], code: string) => boolean) =>
    lines.filter(({ code }, at) => isRight(found[at], code)).length / lines.length;
  return {
    indexSeconds,
    searchSeconds,
    first: share(([first], code) => first === code),
    firstOrBelow: share(([first = ''], code) => first.startsWith(code)),
    amongTen: share((codes, code) => codes.includes(code)),
  };
}

function peerLines(lines: ShortLine[]): Record<string, LineResult> {
  const folder = mkdtempSync(join(tmpdir(), 'claimbench-'));
  try {
    const path = join(folder, 'lines.jsonl');
    writeFileSync(path, lines.map((line) => JSON.stringify(line)).join('\n'));
    return peer('coding.py', [dataFile(TERMS), path]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function compareLines(dictionary: Dictionary): void {
  const lines = shortLines(dictionary, LINES, 1);
  const ours = ourLines(dictionary, lines);
  const total = ({ indexSeconds, searchSeconds }: LineResult) => indexSeconds + searchSeconds;
  const rowOf = (system: string, result: LineResult) => ({
    system,
    'index, s': result.indexSeconds,
    'code, s': result.searchSeconds,
    'Claimbench is faster by': total(result) / total(ours),
    'right code first': result.first,
    'it or a subdivision first': result.firstOrBelow,
    'among ten': result.amongTen,
  });
  printTable('125,000 different short lines against all of ICD-10-CM, ten candidates each', [
    rowOf('Claimbench', ours),
    ...Object.entries(peerLines(lines)).map(([name, result]) =>
      rowOf(`scikit-learn TF-IDF, ${name}`, result),
    ),
  ]);
}

function qualityRow(setting: string, coder: Coder, ranking?: Ranking) {
  const dev = caseReports('dev', coder.language === 'es' ? 'es' : 'en');
  const { full, threeCharacters } = scoreOn(coder, dev, ranking);
  return {
    setting,
    precision: full.precision.value!,
    recall: full.recall.value!,
    F1: full.f1.value!.toFixed(5),
    MAP: full.meanAveragePrecision.value!,
    'F1, three characters': threeCharacters.f1.value!,
    'MAP, three characters': threeCharacters.meanAveragePrecision.value!,
  };
}

function printWaits(bare: Coder, learned: Coder): void {
  const dev = caseReports('dev', 'en').slice(0, 40);
  const wait = (work: (at: number) => unknown) =>
    1000 * median(dev.map((_, at) => timed(() => work(at))[1]));
  printTable('Median wait for a case report, with all of ICD-10-CM loaded', [
    { action: 'Suggest', ms: wait((at) => bare.suggest(dev[at].text)) },
    { action: 'Suggest, after 400 coded cases', ms: wait((at) => learned.suggest(dev[at].text)) },
    {
      action: 'Learn one more case, then suggest',
      ms: wait((at) => {
        learned.learn('new', dev[at]);
        learned.suggest(dev.at(at - 1)!.text);
      }),
    },
    { action: 'Search by words', ms: wait(() => bare.search('acute renal fail')) },
  ]);
}

export default async function coding(): Promise<void> {
  const dictionary = await icd10cm();
  compareLines(dictionary);

  const [spanish, english] = [caseReports('train', 'es'), caseReports('train', 'en')];
  const withSpans = taught(new Coder('es'), spanish);
  const unmarked = spanish.map((coded) => ({ ...coded, spans: [] }));
  const bare = new Coder('en', dictionary);
  const both = taught(bare.untaught(), english);
  printTable('Case reports, 400 to learn from and 100 to code', [
    ...RANKINGS.map((ranking) => qualityRow(`Spanish, ${ranking}`, withSpans, ranking)),
    qualityRow('Spanish, no spans', taught(new Coder('es'), unmarked)),
    qualityRow('English, no spans', taught(new Coder('en'), english)),
    qualityRow('English, no spans, with the dictionary', both),
    qualityRow('English, the dictionary alone', bare),
  ]);
  printWaits(bare, both);
}
