/** An import worked out in full, without writing. The preview describes this plan, and the command carries it out. */
import type { Source } from '../../formats/read-source.ts';
import { range } from '../../math/vectors.ts';
import type { DescribedGroup } from '../../project/commands/import-codebook.ts';
import type { Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { Refusal } from '../../refusal.ts';
import { cellAt, pick, takeCells } from '../../table/table.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { quoted, wholeNumber } from '../../wording.ts';
import { batchOf, type Batch } from './batch.ts';
import type { CastTable } from './cast-table.ts';
import type { ImportChoices } from './choices.ts';
import { knownRater, planText, type TextPlan } from './plan-texts.ts';
import { planValues, type ValuePlan } from './plan-values.ts';

export interface Step extends TextPlan {
  name: string;
  /** The case that the project has under this name. */
  record: Case | undefined;
}

export interface ImportPlan {
  steps: Step[];
  values: ValuePlan[];
  /** Whether the tags came from a list of phrases, and so may take the group that a phrase is known by. */
  isPhraseList: boolean;
  /** The groups to add. One that the project has keeps its own definition and place. */
  groups: DescribedGroup[];
  /** The ids that the project lacks, and whether they become cases. */
  unknown: string[];
  addsCases: boolean;
  notes: string[];
}

const MOST_GROUPS = 3000;
const NO_MATCH =
  'No id matches a case in the project. To add columns to its cases, check the id column and its leading zeros.';

/** Cases with no id take the next free numbers. */
function caseNames({ names }: Batch, project: Project): string[] {
  let number = project.cases.size;
  return names.map((name) => {
    if (name !== null) return name;
    do number++;
    while (project.cases.count('name', String(number)) > 0);
    return String(number);
  });
}

/** Letter case counts only where it tells two ids apart, in the file or in the project. */
function matchingCases(names: readonly string[], project: Project): (Case | undefined)[] {
  const exact = names.map((name): Case | undefined => project.cases.by('name', name)[0]);
  if (project.cases.size === 0 || exact.every(Boolean)) return exact;
  const inFile = byLowerCase(names, (name) => name);
  const inProject = byLowerCase(project.cases.values(), ({ name }) => name);
  return names.map((name, row) => {
    const key = name.toLowerCase();
    return exact[row] ?? (inFile.get(key) === undefined ? undefined : inProject.get(key));
  });
}

/** A name that several items share maps to undefined. */
function byLowerCase<Item>(
  items: Iterable<Item>,
  nameOf: (item: Item) => string,
): Map<string, Item | undefined> {
  const found = new Map<string, Item | undefined>();
  for (const item of items) {
    const key = nameOf(item).toLowerCase();
    found.set(key, found.has(key) ? undefined : item);
  }
  return found;
}

function checkUsable({ roles, table }: CastTable, isJoin: boolean): void {
  const usable = isJoin
    ? ['text', 'phrase', 'field', 'label', 'date', 'unit']
    : ['text', 'phrase', 'field'];
  if (!roles.some((role) => usable.includes(role))) {
    throw new Refusal(
      'No column is usable as it stands. Choose the one that holds the texts, the phrases or a field.',
    );
  }
  const seen = new Set<string>();
  table.columns.forEach(({ name }, at) => {
    const key = `${roles[at]} ${foldPhrase(name)}`;
    if (seen.has(key) && roles[at] !== 'ignore')
      throw new Refusal(`Two columns are called ${quoted(name)}. Leave one out.`);
    seen.add(key);
  });
}

function newGroups(
  project: Project,
  steps: readonly Step[],
  codebook: readonly DescribedGroup[] = [],
): DescribedGroup[] {
  const groups = new Map(codebook.map((group) => [foldPhrase(group.name), group]));
  const named = new Set<string>();
  for (const { tags } of steps) for (const { group } of tags) named.add(group);
  for (const name of named) {
    if (!groups.has(foldPhrase(name)))
      groups.set(foldPhrase(name), { name, definition: '', parent: '', phrases: [] });
  }
  groups.delete('');
  for (const { name } of project.groups.values()) groups.delete(foldPhrase(name));
  if (groups.size <= MOST_GROUPS) return [...groups.values()];
  throw new Refusal(
    `The file has ${wholeNumber(groups.size)} groups, and the limit is ${wholeNumber(MOST_GROUPS)}. Check which column holds the group.`,
  );
}

/** The tags of a file's only rater become the user's own, unless the project knows that rater. */
function adoptLoneRater(
  { tags, phrases }: Batch,
  project: Project,
): Pick<Batch, 'tags' | 'phrases'> {
  const raters = new Set<string | undefined>();
  for (const lists of [tags, phrases])
    for (const ofCase of lists) ofCase?.forEach(({ rater }) => raters.add(rater));
  const [lone] = raters;
  if (raters.size !== 1 || lone === undefined || knownRater(project, lone))
    return { tags, phrases };
  const own = <Item>(items: Item[]) => items.map((item) => ({ ...item, rater: undefined }));
  return { tags: tags.map(own), phrases: phrases.map(own) };
}

export function planImport(
  project: Project,
  source: Source,
  cast: CastTable,
  choices: ImportChoices,
): ImportPlan {
  const batch = batchOf(cast, source.tags, choices.numbersRepeats);
  const names = caseNames(batch, project);
  const found = matchingCases(names, project);
  const isJoin = found.some(Boolean);
  checkUsable(cast, isJoin);

  const isPhraseList = cast.roles.includes('phrase');
  const texts = batch.columns.find(({ role }) => role === 'text')?.column;
  const bringsTexts = isPhraseList || texts !== undefined;
  const addsCases = !isJoin || (choices.addsCases ?? bringsTexts);
  const rows = range(names.length).filter((row) => addsCases || found[row]);
  const records = pick(found, rows);
  const { tags, phrases } = adoptLoneRater(batch, project);
  const steps = Array.from(rows, (row): Step => {
    const text = texts ? (cellAt(texts, row) as string | null) : null;
    const incoming = { name: names[row], text, tags: tags[row], phrases: phrases[row] };
    const {
      content,
      phrasesOnly,
      tags: added,
      differs,
    } = planText(project, found[row], incoming, !!choices.replacesTexts);
    // A spread here would make each of a million steps twice the size.
    return { name: names[row], record: found[row], content, phrasesOnly, tags: added, differs };
  });
  return {
    steps,
    values: batch.columns
      .filter(({ role }) => role !== 'text')
      .map(({ role, column }) =>
        planValues(
          project,
          { role, column: takeCells(column, rows) },
          records,
          !!choices.replacesValues,
        ),
      ),
    isPhraseList,
    groups: newGroups(project, steps, source.groups),
    unknown: isJoin ? names.filter((_, row) => !found[row]) : [],
    addsCases,
    notes:
      isJoin || bringsTexts || project.cases.size === 0 ? batch.notes : [NO_MATCH, ...batch.notes],
  };
}

export function caseCounts({ steps, values }: ImportPlan): { added: number; changed: number } {
  const isChanged = ({ record, content, tags }: Step, row: number) =>
    record && (content !== null || tags.length > 0 || values.some(({ writes }) => writes[row]));
  return {
    added: steps.filter(({ record }) => !record).length,
    changed: steps.filter(isChanged).length,
  };
}
