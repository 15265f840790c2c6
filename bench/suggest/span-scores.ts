import { readFileSync } from 'node:fs';
import type { GroupedSpan, TaggedDocument } from '../../src/analyses/suggest/tagged-document.ts';
import { readTaggedJsonl } from '../../src/formats/tagged-jsonl.ts';
import { dataFile } from '../support/programs.ts';

export function taggedDocuments(name: string): TaggedDocument[] {
  const texts = readTaggedJsonl({ name, bytes: readFileSync(dataFile(name)) });
  return texts.map(({ text, tags }) => ({ text, tags, complete: true }));
}

/** Micro-averaged F1 of exact spans, and of exact spans with the right group. */
export function scoreSpans(
  documents: TaggedDocument[],
  suggest: (text: string) => GroupedSpan[],
): { spans: number; withGroup: number } {
  const suggestions = documents.map(({ text }) => suggest(text));
  const f1 = (keyOf: (span: GroupedSpan) => string) => {
    let [right, total] = [0, 0];
    documents.forEach(({ tags }, index) => {
      const [wanted, found] = [tags, suggestions[index]].map((spans) => new Set(spans.map(keyOf)));
      right += [...found].filter((key) => wanted.has(key)).length;
      total += wanted.size + found.size;
    });
    return (2 * right) / total;
  };
  return {
    spans: f1(({ start, end }) => `${start} ${end}`),
    withGroup: f1(({ start, end, group }) => `${start} ${end} ${group}`),
  };
}
