/** The ICD-10-CM order file, and lists like its companion with a code, spaces and a term on each line. */
import { wholeNumber } from '../../wording.ts';
import { DictionaryBuilder, type DictionaryFile } from './dictionary.ts';

/** A running number, the code, 0 for a heading or 1, and a short title in 60 columns before the full one. */
const ORDER_LINE = /^\s*\d{1,6}[ \t]+(\S+)[ \t]+[01][ \t](.*)$/;
const SHORT_TITLE = 61;
const LIST_LINE = /^\s*([A-Z]\d[\w.†*+]+) +(?![\s,;|"]|[A-Z]\d\d\S*\s*[,;|\t])([^\t]*)$/i;

const linesOf = (text: string) => text.split(/\r\n?|\n/);

/** The full title, also where an editor has turned the padding before it into a tab. */
function titleOf(titles: string): string {
  if (titles.includes('\t')) return titles.trimEnd().split('\t').at(-1)!;
  return titles.slice(SHORT_TITLE).trim() || titles;
}

/** Undefined when most of the opening lines are in neither form. */
export function readOrderFile(text: string, fileName: string): DictionaryFile | undefined {
  const opening = linesOf(text.slice(0, 20_000)).filter((line) => line.trim());
  const pattern = [ORDER_LINE, LIST_LINE].find(
    (form) => opening.filter((line) => form.test(line)).length > opening.length / 2,
  );
  // Tabs throughout make a table, which may have other columns.
  if (!pattern || opening.some((line) => /^\d+\t\S+\t/.test(line))) return undefined;
  const builder = new DictionaryBuilder(fileName);
  linesOf(text).forEach((line, at) => {
    if (!line.trim()) return;
    const [, code = line, rest = ''] = pattern.exec(line) ?? [];
    const term = pattern === ORDER_LINE ? titleOf(rest) : rest;
    builder.add(code, [term], () => `on line ${wholeNumber(at + 1)}`);
  });
  return builder.finish('order-file');
}
