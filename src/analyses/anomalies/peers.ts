/** A claim is measured against its peers, so that a hospital stay is not odd merely for not being a visit. */
import { deriveSeed } from '../../math/random.ts';
import { gather, mean, range } from '../../math/vectors.ts';
import { sampleRows } from '../../ml/outliers/sample.ts';
import { groupRows, rowsOfGroup } from '../../table/join.ts';
import { toCategory } from '../../table/table.ts';
import { counted, quoted } from '../../wording.ts';
import type { Claims, Part } from './claims.ts';
import { valueAt, type Feature } from './feature.ts';
import type { Field } from './ranking/features.ts';
import { TABLE_FIELD } from './ranking/table-shifts.ts';
import { columnOf } from './sources.ts';

const FEWEST_PEERS = 30;
const MOST_GROUPS = 200;
const MOST_SAMPLED = 20_000;

/** The percentages of peers that a value is said to lie beyond, strongest first. */
export const TAILS = [99, 95, 90];

export interface Peers {
  /** `sample` is all of a group's claims, or a random part of a large group. */
  groups: { description: string; sample: Int32Array }[];
  groupOf: Int32Array;
}

/** How one feature is spread in one group of peers. */
export type Profile = { missing: number } & (
  | { type: 'absent' }
  | { type: 'category'; shares: Map<number, number> }
  /** `spread` is the mean distance from the median; `highs` and `lows` follow `TAILS`. */
  | { type: 'number'; median: number; spread: number; highs: number[]; lows: number[] }
);

/** The values of `shared` that enough of a table's claims have, each with those claims. */
function kindsIn({ source, first }: Part, shared: string | null) {
  const column = columnOf(source, shared);
  if (!column) return [];
  const { levels, codes } = toCategory(column);
  const grouped = groupRows({ count: levels.length, groupOf: codes });
  return levels
    .flatMap((level, code) => {
      const rows = rowsOfGroup(grouped, code);
      const words = ` whose ${column.name} is ${quoted(level)}`;
      return rows.length < FEWEST_PEERS ? [] : { words, claims: rows.map((row) => first + row) };
    })
    .sort((a, b) => b.claims.length - a.claims.length)
    .slice(0, MOST_GROUPS);
}

/** Peers are of one table, and share a value of the column `shared` where enough claims do. */
export function peersOf({ count, parts }: Claims, shared: string | null, seed: number): Peers {
  const peers: Peers = { groups: [], groupOf: new Int32Array(count) };
  for (const part of parts) {
    const { rows, name } = part.source;
    const whole = { words: '', claims: range(rows).map((row) => part.first + row) };
    for (const { words, claims } of [whole, ...kindsIn(part, shared)]) {
      const group = peers.groups.length;
      for (const claim of claims) peers.groupOf[claim] = group;
      peers.groups.push({
        description: `the ${counted(claims.length, 'claim')} in ${quoted(name)}${words}`,
        sample: gather(claims, sampleRows(claims.length, MOST_SAMPLED, deriveSeed(seed, group))),
      });
    }
  }
  return peers;
}

export function profileOf(feature: Feature, sample: Int32Array): Profile {
  const all = new Float64Array(sample.length).map((_, at) => valueAt(feature, sample[at]));
  const known = all.filter(Number.isFinite).sort();
  if (known.length === 0) return { type: 'absent', missing: 1 };
  const missing = 1 - known.length / all.length;
  if (feature.column.type === 'category') {
    const shares = new Map<number, number>();
    for (const code of known) shares.set(code, (shares.get(code) ?? 0) + 1 / all.length);
    return { type: 'category', missing, shares };
  }
  // Values that peers really have, so that "99% have this or less" is true as it stands.
  const covering = TAILS.map((tail) => Math.ceil((known.length * tail) / 100));
  const median = known[(known.length - 1) >> 1];
  return {
    type: 'number',
    missing,
    median,
    spread: mean(known.map((value) => Math.abs(value - median))),
    highs: covering.map((count) => known[count - 1]),
    lows: covering.map((count) => known[known.length - count]),
  };
}

/** A number's distance from its peers' median, or the rarity of a category's value among them. */
export function departure(value: number, profile: Profile): number {
  if (profile.type === 'absent') return 0;
  if (profile.type === 'number') return (value - profile.median) / (profile.spread || 1);
  const share = Number.isNaN(value) ? profile.missing : profile.shares.get(value);
  return -Math.log(share || 1 / MOST_SAMPLED);
}

/** The feature as the ranking reads it: as it is when all claims are peers, and else as departures. */
export function rankedColumn(feature: Feature, profiles: Profile[], { groupOf }: Peers): Field {
  const { name, column, via } = feature;
  if (profiles.length === 1 && !via) return { ...column, name };
  if (profiles.length === 1 && via && column.type === 'category')
    return { ...column, name, codes: via.map((row) => (row < 0 ? -1 : column.codes[row])) };
  function read(claims: Int32Array): Float64Array {
    const values = new Float64Array(claims.length);
    for (let at = 0; at < values.length; at++) {
      const value = valueAt(feature, claims[at]);
      values[at] = profiles.length === 1 ? value : departure(value, profiles[groupOf[claims[at]]]);
    }
    return values;
  }
  return { type: 'worked-out', name, read };
}

/** Each claim's table, when there are several. */
export function tableField({ parts }: Claims): Field[] {
  const tableOf = (claim: number) => parts.findLastIndex(({ first }) => first <= claim);
  const read = (claims: Int32Array) => Float64Array.from(claims, tableOf);
  return parts.length > 1 ? [{ type: 'worked-out', name: TABLE_FIELD, read }] : [];
}
