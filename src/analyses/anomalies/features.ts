/** Every column of the joined tables becomes a feature, or is passed over with a reason. */
import { isIdName } from '../../formats/columns/names.ts';
import { uniqueNamer } from '../../formats/unique-names.ts';
import { lengthOf } from '../../table/blocks.ts';
import { groupSizes, groupTotals, groupVarieties } from '../../table/join.ts';
import { isMissingAt, toCategory, type Column } from '../../table/table.ts';
import { claimColumn, membersRepeat, type Claims, type Joined } from './claims.ts';
import { isLabel, rolesOf, seriesOf } from './column-roles.ts';
import { expectedFeatures } from './expected-features.ts';
import { numberFeature, type Feature } from './feature.ts';
import type { Source } from './sources.ts';

export interface PassedOver {
  name: string;
  from: string;
  why: string;
}

type Found = Feature | PassedOver;

/** A category may have this many values, or more while each has this many rows on average. */
const FEW = 20;

const DATE = 'It is a date; lengths of time are compared instead.';
const ID = 'It is an id, a code that seldom repeats, or free text.';

const isLink = ({ key, parent }: Source, { name }: Column) =>
  name === key || name === parent?.column;

function asFeature(column: Column, name: string, from: string, via?: Int32Array): Found {
  if (column.type === 'date') return { name, from, why: DATE };
  if (column.type === 'text' || isIdName(column.name)) return { name, from, why: ID };
  if (column.type === 'number' && !isLabel(column)) return { name, from, column, via };
  const category = toCategory(column);
  return category.levels.length > Math.max(FEW, lengthOf(column) / FEW)
    ? { name, from, why: 'It has so many different values that all are rare.' }
    : { name, from, column: category, via };
}

/** Numbered columns of codes, such as five diagnoses, say most by how many of them are filled. */
function seriesIn({ columns }: Source): Map<string, Column[]> {
  const series = new Map<string, Column[]>();
  for (const column of columns) {
    const name = seriesOf(column);
    if (name && isLabel(column)) series.set(name, [...(series.get(name) ?? []), column]);
  }
  return new Map([...series].filter(([, { length }]) => length > 2));
}

function filledCounts(name: string, columns: Column[]): Column {
  const values = new Float64Array(lengthOf(columns[0]));
  for (const column of columns)
    for (let row = 0; row < values.length; row++) if (!isMissingAt(column, row)) values[row]++;
  return { type: 'number', name, values };
}

function ownFeatures({ parts }: Claims, provider: string | null): Found[] {
  const series = new Map(parts.map((part) => [part, seriesIn(part.source)]));
  const tablesOf = new Map<string, string[]>();
  const countedAs = new Map<string, string>();
  const counts = new Map<string, string>();
  for (const [{ source }, own] of series) {
    for (const column of source.columns)
      if (!isLink(source, column))
        tablesOf.set(column.name, [...(tablesOf.get(column.name) ?? []), source.name]);
    for (const [stem, columns] of own) {
      counts.set(stem, `${columns[0].name} to ${columns.at(-1)!.name}`);
      for (const { name } of columns) countedAs.set(name, stem);
    }
  }
  const columns = [...tablesOf].map(([name, tables]): Found => {
    const from = tables.join(', ');
    if (name === provider)
      return { name, from, why: 'It names the provider, whose claims are counted.' };
    if (countedAs.has(name))
      return { name, from, why: 'It is one of a series of codes, which are counted.' };
    if (isIdName(name)) return { name, from, why: ID };
    return asFeature(claimColumn(parts, name)!, name, from);
  });
  const filled = [...counts].map(([stem, from]) => {
    const name = `Codes in ${stem}`;
    const column = claimColumn(parts, name, (part) => {
      const own = series.get(part)!.get(stem);
      return own && filledCounts(name, own);
    });
    return { name, from, column } as Feature;
  });
  return [...columns, ...filled];
}

function memberFeatures({ source, rowOfClaim }: Joined): Found[] {
  const { year } = rolesOf(source);
  return source.columns
    .filter((column) => !isLink(source, column))
    .map((column) => {
      const name = `The member’s ${column.name}`;
      return column === year
        ? { name, from: source.name, why: 'It picks the row for the claim’s year.' }
        : asFeature(column, name, source.name, rowOfClaim);
    });
}

function summaryFeatures(joined: Joined): Found[] {
  const { source, per, grouped, groupOfClaim } = joined;
  const where = per === 'claim' ? `in ${source.name}` : `in the member’s ${source.name}`;
  const summary = (what: string, values: Float64Array) =>
    numberFeature(`${what} ${where}`, source.name, values, groupOfClaim);
  const columns = source.columns.flatMap((column): Found[] => {
    const { name } = column;
    if (isLink(source, column)) return [];
    if (column.type === 'date') return [{ name, from: source.name, why: DATE }];
    if (column.type === 'number' && !isLabel(column)) {
      const { sums, means } = groupTotals(joined, column);
      return [summary(`Total ${name}`, sums), summary(`Mean ${name}`, means)];
    }
    const category = toCategory(column);
    return category.levels.length === source.rows
      ? [{ name, from: source.name, why: ID }]
      : [summary(`Different ${name}`, groupVarieties(grouped, category))];
  });
  return [summary('Rows', groupSizes(grouped)), ...columns];
}

/** The claim's own features come first, since the earlier of two similar features is kept. */
export function featuresOf(claims: Claims, provider: string | null) {
  const joined = (per: Joined['per']) =>
    claims.joined
      .filter((table) => table.per === per)
      .flatMap((table) => (table.rowOfClaim ? memberFeatures(table) : summaryFeatures(table)));
  const unique = uniqueNamer((name) => name);
  const found = [
    ...ownFeatures(claims, provider),
    ...joined('claim'),
    ...expectedFeatures(claims, provider),
    ...joined('member').map((feature) => ({ ...feature, isShared: membersRepeat(claims) })),
  ].map((feature) => ({ ...feature, name: unique(feature.name) }));
  return {
    features: found.filter((feature) => 'column' in feature),
    passedOver: found.filter((feature) => 'why' in feature),
  };
}
