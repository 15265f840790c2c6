/** The claims of one or more tables, joined to their members and lines, with an account of every row. */
import type { Project } from '../../project/project.ts';
import { CASES, type Linking } from '../../project/records/unusual.ts';
import { Refusal } from '../../refusal.ts';
import {
  groupRows,
  matchByYear,
  stackColumns,
  yearsOf,
  type GroupedRows,
  type Grouping,
} from '../../table/join.ts';
import { positionsIn } from '../../table/keys.ts';
import { toCategory, type CategoryColumn, type Column } from '../../table/table.ts';
import { counted, quoted } from '../../wording.ts';
import { rolesOf } from './column-roles.ts';
import { CASE_ID, columnOf, isKeyedByCaseId, sourceOf, type Source } from './sources.ts';

/** One table of claims. Claims are numbered through all the tables, and its own begin at `first`. */
export interface Part {
  source: Source;
  first: number;
  roles: ReturnType<typeof rolesOf>;
}

/** Another table's rows, grouped by the member or the claim that they belong to. */
export interface Joined extends Grouping {
  source: Source;
  per: 'member' | 'claim';
  grouped: GroupedRows;
  groupOfClaim: Int32Array;
  /** For a member table, the one row that each claim takes, or −1. */
  rowOfClaim?: Int32Array;
}

export interface TableAccount {
  id: string;
  table: string;
  use: string;
  rows: number;
  /** The rows that are claims, or belong to one or to its member. `notes` count the others. */
  used: number;
  notes: string[];
}

export interface Claims {
  count: number;
  parts: Part[];
  members: CategoryColumn;
  joined: Joined[];
  /** The claims' own ids, for each part that has them. */
  ids: Map<Part, CategoryColumn>;
  account: TableAccount[];
}

/** One column for all the claims, from whichever column `pick` gives for each table. */
export function claimColumn(
  parts: Part[],
  name: string,
  pick: (part: Part) => Column | undefined = ({ source }) => columnOf(source, name),
): Column | undefined {
  const pieces = parts.map((part) => ({ rows: part.source.rows, column: pick(part) }));
  return pieces.some(({ column }) => column) ? stackColumns(name, pieces) : undefined;
}

export function partOf({ parts }: Claims, claim: number): Part {
  return parts.findLast(({ first }) => first <= claim)!;
}

const unmatched = (codes: Int32Array) => codes.reduce((sum, code) => sum + Number(code < 0), 0);

export const membersRepeat = ({ count, members }: Claims) =>
  count - unmatched(members.codes) > members.levels.length;

/** A note such as `3 rows with no member id`, unless there are none. */
const note = (count: number, noun: string, rest: string) =>
  count > 0 ? [`${counted(count, noun)} ${rest}`] : [];

/** `column` of `source` holds the `ids` that the claims have. */
function joinBy(source: Source, column: Column, ids: CategoryColumn, per: Joined['per']) {
  const given = toCategory(column);
  const grouping = { count: ids.levels.length, groupOf: positionsIn(ids.levels, given) };
  const grouped = groupRows(grouping);
  const blank = unmatched(given.codes);
  const unknown = source.rows - grouped.rows.length - blank;
  const joined: Joined = { source, per, ...grouping, grouped, groupOfClaim: ids.codes };
  const notes = [
    ...note(blank, 'row', `with no ${per} id`),
    ...note(unknown, 'row', per === 'claim' ? 'of unknown claims' : 'of members with no claim'),
  ];
  return { joined, used: grouped.rows.length, notes };
}

function joinMembers({ parts, members }: Claims, source: Source, key: Column) {
  const { joined, used, notes } = joinBy(source, key, members, 'member');
  const { year } = rolesOf(source);
  const dated =
    year &&
    claimColumn(parts, 'Year', ({ roles }) => {
      const column = roles.start ?? roles.year;
      return column && { type: 'number', name: column.name, values: yearsOf(column) };
    });
  const years = year && { given: yearsOf(year), wanted: dated && yearsOf(dated) };
  const { rowOf, repeats, otherYear } = matchByYear(members.codes, joined.grouped, years);
  const unknown = unmatched(rowOf) - unmatched(members.codes);
  return {
    joined: { ...joined, rowOfClaim: rowOf },
    use: year ? 'Members, a row a year' : 'Members',
    used: used - repeats,
    notes: [
      ...notes,
      ...note(repeats, 'repeated row', 'passed over for a later one'),
      ...note(unknown, 'claim', 'of members who are not in it, ranked without their details'),
      ...note(otherYear, 'claim', 'given the nearest year’s row'),
    ],
  };
}

function joinLines(
  claims: Claims,
  source: Source,
  part: Part,
  link: NonNullable<Source['parent']>,
) {
  const [own, theirs] = [columnOf(source, link.column)!, columnOf(part.source, link.to)!];
  const { levels, codes } = theirs === part.roles.id ? claims.ids.get(part)! : toCategory(theirs);
  const ofAll = new Int32Array(claims.count).fill(-1);
  ofAll.set(codes, part.first);
  const ids = { type: 'category', name: link.to, levels, codes: ofAll } as const;
  const { joined, used, notes } = joinBy(source, own, ids, 'claim');
  const { starts } = joined.grouped;
  const bare = codes.filter((code) => code < 0 || starts[code] === starts[code + 1]).length;
  const use = 'Lines, summed for each claim';
  return { joined, use, used, notes: [...notes, ...note(bare, 'claim', 'with no line')] };
}

function partAccount({ members, ids }: Claims, part: Part): TableAccount {
  const { source, first } = part;
  const own = ids.get(part);
  const repeats = own ? source.rows - unmatched(own.codes) - own.levels.length : 0;
  const blank = source.key ? unmatched(members.codes.subarray(first, first + source.rows)) : 0;
  const notes = [
    ...note(repeats, 'row', 'with the id of an earlier claim, ranked as well'),
    ...note(blank, 'claim', 'with no member id, ranked without a member’s details'),
  ];
  const { id, name, rows } = source;
  return { id, table: name, use: 'Claims', rows, used: rows, notes };
}

function stackClaims(sources: Source[]): Claims {
  let count = 0;
  const parts = sources.map((source) => {
    count += source.rows;
    return { source, first: count - source.rows, roles: rolesOf(source) };
  });
  const keys = parts.map(({ source }) => ({ ...source, column: columnOf(source, source.key) }));
  const ids = parts.flatMap((part) => {
    const column = part.roles.id;
    return column ? [[part, toCategory(column)] as const] : [];
  });
  const members = toCategory(stackColumns('Member', keys));
  const claims: Claims = { count, parts, members, ids: new Map(ids), joined: [], account: [] };
  claims.account = parts.map((part) => partAccount(claims, part));
  return claims;
}

function joinTable(project: Project, claims: Claims, source: Source, isMembers: boolean) {
  const { parts, members } = claims;
  const cases = parts.find((part) => part.source.cases && part.source.key !== CASE_ID);
  const link =
    cases && source.key && isKeyedByCaseId(project, source)
      ? { table: CASES, column: source.key, to: CASE_ID }
      : source.parent;
  const whole = parts.find((part) => part.source.id === link?.table);
  if (whole && link) return joinLines(claims, source, whole, link);

  const byCaseId = source.cases && parts.some((part) => isKeyedByCaseId(project, part.source));
  const key = columnOf(source, byCaseId ? CASE_ID : source.key);
  const keyless = key ? parts.every((part) => !part.source.key) && parts[0].source : source;
  if (keyless)
    throw new Refusal(
      `${quoted(keyless.name)} has no member id to join by. Choose its key under Linked tables, or do not use ${quoted(source.name)}.`,
    );
  if (isMembers) return joinMembers(claims, source, key!);
  return { ...joinBy(source, key!, members, 'member'), use: 'Summed for each member' };
}

export function joinClaims(project: Project, tables: Linking['tables']): Claims {
  const own = tables.filter(({ role }) => role === 'claims');
  if (own.length === 0) throw new Refusal('Choose at least one table as the claims.');
  const claims = stackClaims(own.map(({ id }) => sourceOf(project, id)));
  for (const { id, role } of tables) {
    if (role === 'claims') continue;
    const source = sourceOf(project, id);
    const { joined, ...account } = joinTable(project, claims, source, role === 'members');
    claims.joined.push(joined);
    claims.account.push({ id, table: source.name, rows: source.rows, ...account });
  }
  return claims;
}
