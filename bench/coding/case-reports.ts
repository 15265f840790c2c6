/** The public case reports and the ICD-10-CM terms, and a coder's scores on them. */
import { readFileSync } from 'node:fs';
import type { Ranking } from '../../src/analyses/coding/engine/candidate.ts';
import type { CodedCase } from '../../src/analyses/coding/engine/coded-case.ts';
import type { Coder } from '../../src/analyses/coding/engine/coder.ts';
import { codingMetrics, type CodingMetrics } from '../../src/analyses/coding/engine/metrics.ts';
import { readCodedJsonl } from '../../src/formats/coded-jsonl.ts';
import type { Dictionary } from '../../src/formats/dictionary/dictionary.ts';
import { readDictionary } from '../../src/formats/dictionary/read-dictionary.ts';
import { jsonRecords } from '../../src/formats/json-records.ts';
import { dataFile } from '../support/programs.ts';

export const TERMS = 'icd10cm/terms.csv';

const fileOf = (name: string) => ({ name, bytes: readFileSync(dataFile(name)) });

export async function icd10cm(): Promise<Dictionary> {
  return (await readDictionary(fileOf(TERMS))).dictionary;
}

/** The English texts are machine translations, and have no spans. */
export function caseReports(part: 'train' | 'dev', language: 'es' | 'en'): CodedCase[] {
  const file = fileOf(`coded-cases/${part}.jsonl`);
  const records = [...jsonRecords(file.bytes.toString(), file.name)];
  return readCodedJsonl(file).cases.map(({ text, codes, spans }, at) =>
    language === 'es'
      ? { text, codes, spans, complete: true }
      : { text: records[at].record.english as string, codes, complete: true },
  );
}

export function taught(coder: Coder, cases: readonly CodedCase[]): Coder {
  cases.forEach((coded, at) => coder.learn(at, coded));
  return coder;
}

export function scoreOn(coder: Coder, cases: CodedCase[], ranking?: Ranking): CodingMetrics {
  return codingMetrics(
    cases.map(({ text, codes }) => ({
      confirmed: codes,
      candidates: coder.suggest(text, { ranking, most: 100 }),
    })),
  );
}
