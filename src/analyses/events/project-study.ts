/** The open project's tables, definition and study. */
import { fingerprint } from '../../math/fingerprint.ts';
import { fieldColumn } from '../../project/case-values.ts';
import type { Edit } from '../../project/edit.ts';
import { linkedTable, orderedLinkedTables } from '../../project/linked-tables.ts';
import { orderedCases, orderedFields } from '../../project/order.ts';
import { aboutOf, derived, type Project } from '../../project/project.ts';
import { EVENT_WINDOWS, type Definition } from '../../project/records/events.ts';
import { isRefusal, Refusal } from '../../refusal.ts';
import { toCategory } from '../../table/table.ts';
import { withClockTimes } from './clock-times.ts';
import { checkedDefinition, linksOf } from './definition-file.ts';
import { guessDefinition } from './guess.ts';
import type { Source } from './sources.ts';
import { buildStudy, namedApart, type Study } from './study.ts';

const TABLE_KINDS = ['cases', 'fields', 'chunks', 'linkedTables', 'linkedChunks'] as const;

const CASES = 'cases';

/** The cases may stand for the patients, known by their unit or else their id. */
function casesAsSource(project: Project): Source[] {
  const cases = orderedCases(project);
  if (cases.length === 0) return [];
  const values = cases.map(({ name, unit }) => unit ?? name);
  const columns = namedApart([
    toCategory({ type: 'text', name: 'Patient', values }),
    toCategory({ type: 'text', name: 'Case', values: cases.map(({ name }) => name) }),
    ...orderedFields(project).map((field) => fieldColumn(project, field, cases)),
  ]);
  return [{ id: CASES, name: 'Cases', key: 'Patient', rows: cases.length, columns }];
}

export const projectSources = derived(TABLE_KINDS, (project): Source[] => [
  ...orderedLinkedTables(project).map(({ id }) => withClockTimes(linkedTable(project, id))),
  ...casesAsSource(project),
]);

export const guessedDefinition = derived(TABLE_KINDS, (project) =>
  guessDefinition(projectSources(project)),
);

/** Until the user changes something, it is the guess, which follows the tables as they arrive. */
export function definitionOf(project: Project): Definition | null {
  return project.eventDefinitions.get(EVENT_WINDOWS)?.definition ?? guessedDefinition(project);
}

export function defineEventWindows(edit: Edit, { definition }: { definition: Definition }): void {
  edit.describe('Change the event windows');
  const checked = checkedDefinition(definition, 'The definition');
  edit.put('eventDefinitions', { id: EVENT_WINDOWS, definition: checked });
}

const built = derived([...TABLE_KINDS, 'about'], (project, definition: Definition) => {
  try {
    const study = buildStudy(projectSources(project), definition, aboutOf(project).language);
    // Rows are only ever added or purged, so a table's chunks and their sizes stand for its contents.
    const chunks = linksOf(definition).map(({ table }) =>
      table === CASES && table !== definition.patients?.table
        ? casesAsSource(project)
        : project.linkedChunks
            .by('table', table)
            .map(({ id, numbers }) => `${id} ${numbers.length}`)
            .sort(),
    );
    const names = [...study.series, ...study.notes].map(({ name }) => name);
    return { study, hash: fingerprint([chunks, names, study.language, study.days, study.fixed]) };
  } catch (error) {
    if (isRefusal(error)) return { problem: error.message };
    throw error;
  }
});

export type ProjectStudy = { study: Study; hash: string } | { problem: string };

export function projectStudy(project: Project, definition = definitionOf(project)): ProjectStudy {
  if (!definition) return { problem: 'Import tables of admissions and outcomes first.' };
  return built(project, checkedDefinition(definition, 'The definition')) as ProjectStudy;
}

export function requireStudy(project: Project): { study: Study; hash: string } {
  const found = projectStudy(project);
  if ('problem' in found) throw new Refusal(found.problem);
  return found;
}
