import type { Candidate, Ranking } from '../analyses/coding/engine/candidate.ts';
import { Coder } from '../analyses/coding/engine/coder.ts';
import { offsetsIn } from '../formats/code-points.ts';
import { readCodedJsonl, readTextsToCode } from '../formats/coded-jsonl.ts';
import { readDictionary, type DictionaryOptions } from '../formats/dictionary/read-dictionary.ts';
import { Refusal } from '../refusal.ts';
import type { Language } from '../text/languages.ts';
import { loadFile, printJson } from './files.ts';

export interface CodeOptions extends DictionaryOptions {
  language: Language;
  dictionary?: string;
  train?: string;
  ranking: Ranking;
  candidates?: boolean;
}

function printNotes(path: string, notes: readonly string[]): void {
  for (const note of notes) process.stderr.write(`note: ${path}: ${note}\n`);
}

async function coderFor(options: CodeOptions): Promise<Coder> {
  const { language, dictionary, train } = options;
  const read = dictionary ? await readDictionary(await loadFile(dictionary), options) : undefined;
  const coded = train ? readCodedJsonl(await loadFile(train)) : undefined;
  if (coded?.cases.every(({ codes }) => codes.length === 0)) {
    const remedy = 'Give its lines "codes": ["F32.1"], or leave out --train.';
    throw new Refusal([`${train} has no codes to learn from.`, ...coded.notes, remedy].join(' '));
  }
  if (read) printNotes(dictionary!, read.notes);
  if (coded) printNotes(train!, coded.notes);
  const coder = new Coder(language, read?.dictionary);
  coded?.cases.forEach((each, at) => coder.learn(at, { ...each, complete: true }));
  return coder;
}

function inCodePoints(candidates: readonly Candidate[], text: string) {
  const { toCodePoints } = offsetsIn(text);
  return candidates.map((candidate) => ({
    ...candidate,
    spans: candidate.spans.map(({ start, end }) => [toCodePoints(start), toCodePoints(end)]),
  }));
}

export async function codeFile(path: string, options: CodeOptions): Promise<void> {
  if (!options.dictionary && !options.train)
    throw new Refusal('There is nothing to code by. Add --dictionary FILE, --train CODED or both.');
  const texts = readTextsToCode(await loadFile(path));
  const coder = await coderFor(options);
  for (const { id, text } of texts) {
    const found = coder.suggest(text, {
      ranking: options.ranking,
      most: options.candidates ? 10 : 0,
    });
    const codes = found.filter(({ decided }) => decided).map(({ code }) => code);
    printJson({ id, codes, candidates: options.candidates && inCodePoints(found, text) });
  }
}
