import { trainTagger } from '../analyses/suggest/tagger.ts';
import { readTaggedJsonl, writeTaggedJsonl } from '../formats/tagged-jsonl.ts';
import { Refusal } from '../refusal.ts';
import type { Language } from '../text/languages.ts';
import { loadFile } from './files.ts';

/** A text with no tags counts as read, and as holding no phrase. */
export async function suggestFile(
  taggedPath: string,
  newPath: string,
  language: Language,
): Promise<void> {
  const tagged = readTaggedJsonl(await loadFile(taggedPath));
  const fresh = readTaggedJsonl(await loadFile(newPath));
  if (tagged.every(({ tags }) => tags.length === 0)) {
    throw new Refusal(
      `${taggedPath} has no tags to learn from. Name the tagged file first, with "label": [[start, end, "group"]] in its lines.`,
    );
  }
  const tagger = trainTagger(
    language,
    tagged.map(({ text, tags }) => ({
      text,
      tags: tags.map(({ start, end, group }) => ({ start, end, group: group || null })),
      complete: true,
    })),
  );
  for (const { id, text } of fresh) {
    const tags = tagger
      .suggest({ text })
      .map(({ start, end, group }) => ({ start, end, group: group ?? '' }));
    process.stdout.write(writeTaggedJsonl([{ id, text, tags, fields: {} }]));
  }
}
