/** brat's standoff files: a TXT file for each case, with its tags in an ANN file of the same name. */
import { Refusal } from '../refusal.ts';
import { decodeText } from './decode-text.ts';
import { fileText } from './file-text.ts';
import { extensionOf, withoutExtension, type InputFile } from './input-file.ts';
import { quotedRanges, type RangeFinder } from './quoted-range.ts';
import type { TaggedFile, TextTag } from './tagged-text.ts';

const ENTITY = /^T\d+\t(\S+) (\d+ \d+(?:;\d+ \d+)*)\t(.*)$/s;

/** A tag in several fragments becomes a tag for each. Its quote joins them with a space. */
function entityTags(line: string, findRange: RangeFinder, place: string): TextTag[] {
  const [, group, offsets, quote] = ENTITY.exec(line) ?? [];
  if (!group) throw new Refusal(`${place} is not a brat tag. Mend or remove it.`);
  const fragments = offsets.split(';').map((pair) => pair.split(' ').map(Number));
  const letters = Array.from(quote);
  return fragments.map(([start, end], index) => {
    const words = letters.splice(0, index < fragments.length - 1 ? end - start + 1 : Infinity);
    return { ...findRange({ start, end }, words.join(''), place), group };
  });
}

export function readBrat(files: readonly InputFile[]): TaggedFile {
  const withExtension = (extension: string) =>
    new Map(
      files
        .filter(({ name }) => extensionOf(name) === extension)
        .map((file) => [withoutExtension(file.name), file]),
    );
  const [statements, annotations] = [withExtension('txt'), withExtension('ann')];
  for (const [id, { name }] of annotations) {
    if (!statements.has(id)) throw new Refusal(`${name} needs its text. Choose ${id}.txt with it.`);
  }
  let hasMore = false;
  const texts = Array.from(statements, ([id, file]) => {
    const text = fileText(file);
    const findRange = quotedRanges(text);
    const lines = decodeText(annotations.get(id)?.bytes ?? new Uint8Array()).split(/\r?\n/);
    hasMore ||= lines.some((line) => /^[^T\s]/.test(line));
    const tags = lines.flatMap((line, index) =>
      line.startsWith('T') ? entityTags(line, findRange, `Line ${index + 1} of ${id}.ann`) : [],
    );
    return { id, text, tags };
  });
  return { texts, notes: hasMore ? ['Attributes, relations, events and notes are left out.'] : [] };
}
