/** Tables of labelled texts, and both programs' results on them. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { seededRandom, shuffle } from '../../src/math/random.ts';
import { claimbench, dataFile, peer } from './programs.ts';

export interface TextTask {
  name: string;
  file: string;
  label: string;
  /** `text` keeps equal texts together. */
  unit: string;
  language: string;
}

export interface TextResult {
  seconds: number;
  macroF1: number;
}

const task = (name: string, label: string, unit: string, language = 'en'): TextTask => ({
  name,
  file: dataFile(name),
  label,
  unit,
  language,
});

export const SENTENCES = task('ptsd-claims/sentences.csv', 'role', 'doc_id');
export const ABSTRACTS = task('medical-abstracts/abstracts.csv', 'condition', 'text');
export const FINNISH = task('finnish/sentences.csv', 'genre', 'text', 'fi');

/** Calls `use` with a table of so many of a task's rows, drawn at random. */
export function withSample<Result>(
  whole: TextTask,
  size: number,
  seed: number,
  use: (sample: TextTask) => Result,
): Result {
  const [header, ...rows] = Papa.parse<string[]>(readFileSync(whole.file, 'utf8').trim()).data;
  const folder = mkdtempSync(join(tmpdir(), 'text-sample-'));
  try {
    const file = join(folder, 'sample.csv');
    writeFileSync(
      file,
      Papa.unparse([header, ...shuffle(rows, seededRandom(seed)).slice(0, size)]),
    );
    return use({ ...whole, file, name: `${size} of ${whole.name}` });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function ourResult(
  { file, label, unit, language }: TextTask,
  flags: Record<string, string | number>,
): TextResult {
  const all = Object.entries({ text: 'text', label, unit, language, ...flags });
  return claimbench(
    'evaluate',
    file,
    ...all.flatMap(([flag, value]) => [`--${flag}`, String(value)]),
  );
}

/** By the name of each of scikit-learn's pipelines. Its threads go to folds, as ours do. */
export function peerResults(
  { file, label, unit }: TextTask,
  purpose: 'speed' | 'quality',
  { seed = 1, threads = 1 },
): Record<string, TextResult> {
  return peer('text.py', [purpose, file, label, unit, String(seed), String(threads)]);
}
