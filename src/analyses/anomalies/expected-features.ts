/** The features that auditors expect and no table holds: length of stay, age, and how often who claims. */
import { DAY } from '../../table/dates.ts';
import { groupRows, groupSizes, groupVarieties, rowsOfGroup } from '../../table/join.ts';
import { toCategory, type CategoryColumn, type Column } from '../../table/table.ts';
import { claimColumn, membersRepeat, type Claims, type Part } from './claims.ts';
import { boundsStay, rolesOf } from './column-roles.ts';
import { numberFeature, type Feature } from './feature.ts';
import type { Source } from './sources.ts';

const YEAR = 365.25 * DAY;

type Role = Exclude<keyof Part['roles'], 'isStay'>;

const valuesOf = (column?: Column) =>
  column?.type === 'number' || column?.type === 'date' ? column.values : undefined;

const rowsBy = ({ levels, codes }: CategoryColumn) =>
  groupRows({ count: levels.length, groupOf: codes });

const ofMembers = (values: Float64Array, rowOfClaim: Int32Array) =>
  Float64Array.from(rowOfClaim, (row) => (row < 0 ? NaN : values[row]));

/** From the claims' own column, or else from the first member table that has one. */
function valuesInRole({ parts, joined }: Claims, role: Role): Float64Array | undefined {
  const own = valuesOf(claimColumn(parts, role, ({ roles }) => roles[role]));
  if (own || (role !== 'birth' && role !== 'death')) return own;
  for (const { source, rowOfClaim } of joined) {
    const dates = rowOfClaim && rolesOf(source)[role]?.values;
    if (dates) return ofMembers(dates, rowOfClaim);
  }
  return undefined;
}

/** The claims' and members' dates that play no known part, whatever they are called. */
function otherDates({ parts, joined }: Claims): { name: string; values: Float64Array }[] {
  const besides = ({ columns }: Source, ...known: (Column | undefined)[]) =>
    columns.filter((column) => column.type === 'date').filter((date) => !known.includes(date));
  const own = parts.flatMap(({ source, roles: { start, end, birth, death } }) =>
    besides(source, start, end, birth, death).flatMap((date) =>
      end && boundsStay(date) ? [] : date.name,
    ),
  );
  const members = joined.flatMap(({ source, rowOfClaim }) => {
    if (!rowOfClaim) return [];
    const { birth, death } = rolesOf(source);
    return besides(source, birth, death).map(({ name, values }) => ({
      name: `the member’s ${name}`,
      values: ofMembers(values, rowOfClaim),
    }));
  });
  const stacked = [...new Set(own)].map((name) => claimColumn(parts, name)!);
  return [...stacked.filter((column) => column.type === 'date'), ...members];
}

/** The names of the columns in these roles, to show what a feature was worked out from. */
function namesIn({ parts }: Claims, ...roles: Role[]): string {
  const names = roles.flatMap((role) => parts.flatMap((part) => part.roles[role]?.name ?? []));
  return [...new Set(names)].join(', ');
}

function datedFeatures(claims: Claims, start: Float64Array): Feature[] {
  const [end, amount, birth, death] = (['end', 'amount', 'birth', 'death'] as const).map((role) =>
    valuesInRole(claims, role),
  );
  const features: Feature[] = [];
  const add = (name: string, from: string, value: (time: number, claim: number) => number) =>
    features.push(numberFeature(name, from, start.map(value)));
  const date = namesIn(claims, 'start');
  const daysTo = (later: Float64Array) => (time: number, claim: number) =>
    Math.round((later[claim] - time) / DAY);
  if (end) {
    const isStay = claims.parts.some(({ roles }) => roles.isStay);
    const length = isStay
      ? 'Length of stay in days'
      : `Days from ${date} to ${namesIn(claims, 'end')}`;
    const days = daysTo(end);
    add(length, namesIn(claims, 'start', 'end'), days);
    if (amount) {
      const perDay = (time: number, claim: number) =>
        amount[claim] / Math.max(days(time, claim), 1);
      add(`${namesIn(claims, 'amount')} a day`, namesIn(claims, 'amount', 'start', 'end'), perDay);
    }
  }
  for (const { name, values } of otherDates(claims))
    add(`Days from ${date} to ${name}`, `${date}, ${name}`, daysTo(values));
  if (birth)
    add('Age', `${date}, date of birth`, (time, claim) => Math.floor((time - birth[claim]) / YEAR));
  if (death)
    add('Days after the member’s death', `${date}, date of death`, (time, claim) =>
      time > death[claim] ? Math.floor((time - death[claim]) / DAY) : 0,
    );
  return features;
}

function claimsOnTheDay({ members }: Claims, start: Float64Array): Float64Array {
  const grouped = rowsBy(members);
  const counts = new Float64Array(start.length).fill(NaN);
  const dayOf = (claim: number) => Math.floor(start[claim] / DAY);
  for (let member = 0; member < members.levels.length; member++) {
    const dated = rowsOfGroup(grouped, member).filter((claim) => !Number.isNaN(start[claim]));
    const onDay = new Map<number, number>();
    for (const claim of dated) onDay.set(dayOf(claim), (onDay.get(dayOf(claim)) ?? 0) + 1);
    for (const claim of dated) counts[claim] = onDay.get(dayOf(claim))!;
  }
  return counts;
}

function repeatedIds({ count, ids }: Claims): Float64Array {
  const repeats = new Float64Array(count).fill(1);
  for (const [{ first }, column] of ids) {
    const sizes = groupSizes(rowsBy(column));
    column.codes.forEach((code, row) => (repeats[first + row] = code < 0 ? 1 : sizes[code]));
  }
  return repeats;
}

export function expectedFeatures(claims: Claims, providerName: string | null): Feature[] {
  const { members, parts } = claims;
  const start = valuesInRole(claims, 'start');
  const features = start ? datedFeatures(claims, start) : [];
  const repeats = repeatedIds(claims);
  if (repeats.some((count) => count > 1))
    features.push(
      numberFeature('Times that the claim’s id is used', namesIn(claims, 'id'), repeats),
    );

  const given = providerName === null ? undefined : claimColumn(parts, providerName);
  const provider = given && toCategory(given);
  const ofMember = rowsBy(members);
  const shared = (name: string, from: string, values: Float64Array, { codes } = members) =>
    features.push({ ...numberFeature(name, from, values, codes), isShared: true });
  if (membersRepeat(claims)) {
    shared('The member’s claims', 'Member id', groupSizes(ofMember));
    if (start) {
      const from = `Member id, ${namesIn(claims, 'start')}`;
      const counts = claimsOnTheDay(claims, start);
      features.push(numberFeature('The member’s claims that day', from, counts));
    }
    if (provider)
      shared('The member’s providers', provider.name, groupVarieties(ofMember, provider));
  }
  if (provider) {
    const ofProvider = rowsBy(provider);
    const sizes = groupSizes(ofProvider);
    shared('The provider’s claims', provider.name, sizes, provider);
    if (membersRepeat(claims)) {
      const each = groupVarieties(ofProvider, members).map((seen, at) => sizes[at] / (seen || NaN));
      shared('The provider’s claims for each member', provider.name, each, provider);
    }
  }
  return features;
}
