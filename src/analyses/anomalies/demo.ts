/** An invented insurer's members, claims and lines. A few claims in a hundred have an oddity planted. */
import { seededRandom, type Random } from '../../math/random.ts';
import { beginDemo } from '../../project/commands/about.ts';
import { addLinkedTable } from '../../project/commands/linked-tables.ts';
import type { Edit } from '../../project/edit.ts';
import { DAY } from '../../table/dates.ts';
import { toCategory, type Column, type Table } from '../../table/table.ts';

const ODDITIES = ['overpaid', 'long stay', 'many lines', 'sent again'] as const;
const ODD_SHARE = 0.03;
const CLAIMS_A_MEMBER = 5;
const FIRST_DAY = Date.UTC(2023, 0, 1);

const CARE = ['Clinic visit', 'Clinic visit', 'Clinic visit', 'Day surgery', 'Ward stay'];
const PRICES = { Consultation: 90, 'Blood tests': 40, Imaging: 160, Medicines: 55, Therapy: 75 };
const REGIONS = ['North', 'East', 'South', 'West'];

const pick = <Item>(items: readonly Item[], random: Random) => items[random.below(items.length)];

function inventClaim(serial: number, members: number, random: Random) {
  const oddity = random.float() < ODD_SHARE ? pick(ODDITIES, random) : null;
  const care = pick(CARE, random);
  const usualDays = care === 'Ward stay' ? 1 + random.below(6) : 0;
  const days = oddity === 'long stay' ? 25 + random.below(40) : usualDays;
  const count = oddity === 'many lines' ? 14 + random.below(10) : 1 + random.below(4);
  const id = `C${String(serial + 1).padStart(5, '0')}`;
  const lines = Array.from({ length: count }, () => {
    const [service, price] = pick(Object.entries(PRICES), random);
    return { claim: id, service, charge: Math.round(price * (0.7 + 0.6 * random.float())) };
  });
  const due = lines.reduce((sum, { charge }) => sum + charge, days * 420);
  const start = FIRST_DAY + random.below(730) * DAY;
  return {
    id,
    oddity,
    member: `M${random.below(members) + 1}`,
    provider: `Provider ${1 + random.below(24)}`,
    care,
    start,
    end: start + days * DAY,
    paid: oddity === 'overpaid' ? (due + 600) * (8 + random.below(8)) : due,
    lines,
  };
}

type Reader<Item> = [Column['type'], (item: Item) => string | number];

function tableOf<Item>(items: Item[], readers: Record<string, Reader<Item>>): Table {
  const columns = Object.entries(readers).map(([name, [type, read]]): Column => {
    if (type === 'number' || type === 'date')
      return { type, name, values: Float64Array.from(items, (item) => Number(read(item))) };
    const text: Column = { type: 'text', name, values: items.map((item) => String(read(item))) };
    return type === 'text' ? text : toCategory(text);
  });
  return { rows: items.length, columns };
}

/** `planted` says, claim by claim, which oddity it was given. No table holds that. */
export function demoTables(size = 1200, seed = 7) {
  const random = seededRandom(seed);
  const members = Array.from({ length: Math.ceil(size / CLAIMS_A_MEMBER) }, (_, row) => row + 1);
  const claims = Array.from({ length: size }, (_, serial) =>
    inventClaim(serial, members.length, random),
  );
  claims.forEach((claim, serial) => {
    if (claim.oddity !== 'sent again' || serial === 0) return;
    const { id } = claim;
    const original = claims[serial - 1];
    const lines = original.lines.map((line) => ({ ...line, claim: id }));
    claims[serial] = { ...original, id, lines, oddity: claim.oddity };
  });
  return {
    planted: claims.map(({ oddity }) => oddity),
    members: tableOf(members, {
      'Member id': ['text', (member) => `M${member}`],
      Born: ['date', () => Date.UTC(1940, 0, 1) + random.below(60 * 365) * DAY],
      Sex: ['category', () => pick(['Female', 'Male'], random)],
      Region: ['category', () => pick(REGIONS, random)],
      Insurer: ['category', () => 'Demo Mutual'],
    }),
    claims: tableOf(claims, {
      'Claim id': ['text', ({ id }) => id],
      'Member id': ['text', ({ member }) => member],
      Provider: ['category', ({ provider }) => provider],
      Care: ['category', ({ care }) => care],
      From: ['date', ({ start }) => start],
      To: ['date', ({ end }) => end],
      Paid: ['number', ({ paid }) => paid],
      Tax: ['number', ({ paid }) => paid / 10],
    }),
    lines: tableOf(
      claims.flatMap(({ lines }) => lines),
      {
        'Claim id': ['text', ({ claim }) => claim],
        Service: ['category', ({ service }) => service],
        Charge: ['number', ({ charge }) => charge],
      },
    ),
  };
}

export function addUnusualDemo(edit: Edit): void {
  beginDemo(edit, 'Demo insurance claims');
  const { members, claims, lines } = demoTables();
  addLinkedTable(edit, { name: 'members', key: 'Member id', table: members });
  const table = addLinkedTable(edit, { name: 'claims', key: 'Member id', table: claims });
  const parent = { table, column: 'Claim id', to: 'Claim id' };
  addLinkedTable(edit, { name: 'lines', key: null, parent, table: lines });
}
