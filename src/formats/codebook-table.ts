/** A codebook as a spreadsheet: a row for each phrase, and one for each group that has none. */
import type { DescribedGroup } from '../project/commands/import-codebook.ts';
import { orderedGroups } from '../project/order.ts';
import { allPhrases, type Phrase } from '../project/phrases.ts';
import type { Project } from '../project/project.ts';
import { Refusal } from '../refusal.ts';
import { tableOfRecords } from '../table/from-records.ts';
import { cellAt, type Table } from '../table/table.ts';
import { foldPhrase } from '../text/tokens.ts';
import { listed, quoted } from '../wording.ts';

const HEADERS = {
  group: [
    'group',
    'phrase group',
    'code',
    'category',
    'name',
    'ryhmä',
    'fraasiryhmä',
    'koodi',
    'nimi',
  ],
  definition: ['definition', 'description', 'määritelmä', 'kuvaus'],
  parent: ['parent', 'parent group', 'yläryhmä'],
  phrase: ['phrase', 'example', 'fraasi', 'ilmaus', 'esimerkki'],
};

export function codebookTable(project: Project): Table {
  const phrasesOf = new Map<string | null, Phrase[]>();
  for (const phrase of allPhrases(project)) {
    if (!phrasesOf.get(phrase.group)?.push(phrase)) phrasesOf.set(phrase.group, [phrase]);
  }
  const rows = orderedGroups(project).flatMap((group) =>
    (phrasesOf.get(group.id) ?? [null]).map((phrase) => ({ group, phrase })),
  );
  return tableOfRecords(rows, {
    group: ({ group }) => group.name,
    definition: ({ group }) => group.definition || null,
    parent: ({ group }) => group.parent && project.groups.require(group.parent).name,
    phrase: ({ phrase }) => phrase?.wording ?? null,
    uses: ({ phrase }) => phrase?.uses ?? null,
  });
}

function readerOf({ columns }: Table, headers: string[]): ((row: number) => string) | undefined {
  const [column] = headers.flatMap((header) =>
    columns.filter(({ name }) => foldPhrase(name) === header),
  );
  return column && ((row) => String(cellAt(column, row) ?? '').trim());
}

/**
 * A row with no group belongs to the group above it, as merged cells are saved. A phrase that is under
 * several groups goes to the one with the most `uses`, and otherwise the first.
 */
export function describedGroups(table: Table): DescribedGroup[] {
  const groupAt = readerOf(table, HEADERS.group);
  if (!groupAt) {
    const names = listed(table.columns.map(({ name }) => quoted(name)));
    throw new Refusal(
      `A codebook needs a column called “group”, and this file has ${names}. Rename the column of group names.`,
    );
  }
  const [definitionAt, parentAt, phraseAt, usesAt] = [
    HEADERS.definition,
    HEADERS.parent,
    HEADERS.phrase,
    ['uses'],
  ].map((headers) => readerOf(table, headers) ?? (() => ''));
  const groups = new Map<string, DescribedGroup>();
  const homes = new Map<string, { phrase: string; group: DescribedGroup; uses: number }>();
  let group: DescribedGroup | undefined;
  for (let row = 0; row < table.rows; row++) {
    const name = groupAt(row);
    if (name) {
      group = groups.get(foldPhrase(name)) ?? { name, definition: '', parent: '', phrases: [] };
      groups.set(foldPhrase(name), group);
    }
    if (!group) throw new Refusal('The codebook’s first row has no group. Fill in its name.');
    group.definition ||= definitionAt(row);
    group.parent ||= parentAt(row);
    const [phrase, uses] = [phraseAt(row), Number(usesAt(row)) || 0];
    if (phrase && uses > (homes.get(foldPhrase(phrase))?.uses ?? -1))
      homes.set(foldPhrase(phrase), { phrase, group, uses });
  }
  for (const home of homes.values()) home.group.phrases.push(home.phrase);
  return [...groups.values()];
}
