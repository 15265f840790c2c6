/** The auditor's choices: guessed until they are saved, and kept in step with the project's tables. */
import type { Edit } from '../../project/edit.ts';
import { derived, type Project } from '../../project/project.ts';
import {
  CASES,
  SETUP,
  type Linking,
  type TableRole,
  type UnusualSetup,
} from '../../project/records/unusual.ts';
import { Refusal } from '../../refusal.ts';
import { groupRows, matchByYear, yearsOf } from '../../table/join.ts';
import { toCategory } from '../../table/table.ts';
import { isVerdict, mentionsClaims, rolesOf } from './column-roles.ts';
import { columnOf, SOURCE_KINDS, sourceIds, sourceOf, type Source } from './sources.ts';

export type Choices = Omit<UnusualSetup, 'id'>;

/** A member table may have this share of repeated rows, by mistake. */
const MOST_REPEATS = 0.05;
/** The budget first offered: one claim in twenty, up to this many. */
const USUAL_BUDGET = 100;

/** One row for each member, or for each member and year. */
function isMemberTable(source: Source): boolean {
  const key = columnOf(source, source.key);
  if (!key) return false;
  const { levels, codes } = toCategory(key);
  const { year } = rolesOf(source);
  const grouped = groupRows({ count: levels.length, groupOf: codes });
  const { repeats } = matchByYear(new Int32Array(), grouped, year && { given: yearsOf(year) });
  return repeats <= source.rows * MOST_REPEATS;
}

function guessClaims(sources: Source[]): Source[] {
  const linked = sources.filter(({ id }) => id !== CASES);
  const mentioning = linked.filter(mentionsClaims);
  const named = mentioning.filter(
    ({ parent }) => !mentioning.some(({ id }) => id === parent?.table),
  );
  if (named.length > 0) return named;
  if (linked.length < sources.length) return sources.filter(({ id }) => id === CASES);
  const whole = linked.filter(({ parent }) => !parent);
  const repeating = whole.filter((source) => !isMemberTable(source));
  const candidates = [repeating, whole, linked].find(({ length }) => length > 0) ?? [];
  return candidates.toSorted((a, b) => b.rows - a.rows).slice(0, 1);
}

const guessChoices = derived(SOURCE_KINDS, (project): Choices => {
  const sources = sourceIds(project).map((id) => sourceOf(project, id));
  const claims = guessClaims(sources);
  const hasMembers = claims.some(({ key }) => key !== null);
  function roleOf(source: Source): TableRole | undefined {
    if (claims.includes(source)) return 'claims';
    if (claims.some(({ id }) => id === source.parent?.table)) return 'summary';
    if (!hasMembers || source.key === null) return undefined;
    return isMemberTable(source) ? 'members' : 'summary';
  }
  const tables = sources.flatMap((source) => {
    const role = roleOf(source);
    return role ? { id: source.id, role } : [];
  });
  const [provider = null] = claims.flatMap((source) => rolesOf(source).provider?.name ?? []);
  const leftOut = claims.flatMap(({ columns }) =>
    columns.filter(isVerdict).map(({ name }) => name),
  );
  const rows = claims.reduce((total, source) => total + source.rows, 0);
  return {
    linking: { tables, provider, peers: null, leftOut },
    method: 'auto',
    budget: Math.min(Math.ceil(rows / 20), USUAL_BUDGET) || 1,
  };
});

const hasClaims = ({ tables }: Linking) => tables.some(({ role }) => role === 'claims');

/** Undefined until they are saved, and when their claims are no longer in the project. */
export function savedChoices(project: Project): Choices | undefined {
  const saved = project.unusualSetups.get(SETUP);
  if (!saved) return undefined;
  const present = sourceIds(project);
  const tables = saved.linking.tables.filter(({ id }) => present.includes(id));
  const linking = { ...saved.linking, tables };
  return hasClaims(linking) ? { linking, method: saved.method, budget: saved.budget } : undefined;
}

export function choicesOf(project: Project): Choices {
  return savedChoices(project) ?? guessChoices(project);
}

/** Marks are kept whatever is chosen. */
export function saveUnusualSetup(edit: Edit, changes: Partial<Choices>): void {
  edit.describe('Set up the search for unusual claims');
  const choices = { ...choicesOf(edit.project), ...changes };
  if (!hasClaims(choices.linking)) throw new Refusal('Choose at least one table as the claims.');
  if (!Number.isSafeInteger(choices.budget) || choices.budget < 1)
    throw new Refusal('Give the number of claims that you can read as a whole number, 1 or more.');
  edit.put('unusualSetups', { id: SETUP, ...choices });
}
