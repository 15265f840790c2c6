/** An invented ward, in which a hidden unrest drives scores, medication, notes and restraint. */
import { seededRandom, type Random } from '../../math/random.ts';
import { DAY } from '../../table/dates.ts';
import { columnOfCells } from '../../table/from-records.ts';
import { toCategory, type Cell, type Column, type Table } from '../../table/table.ts';
import { HOUR, YEAR } from './times.ts';

const START = Date.UTC(2021, 0, 1);
const END = Date.UTC(2023, 11, 31, 14);
const MINUTE = HOUR / 60;

const HEADERS = {
  Patients: ['Patient', 'Born', 'Sex'],
  Admissions: ['Patient', 'Admitted', 'Discharged', 'Legal status'],
  Restraints: ['Patient', 'Time', 'Type'],
  Scores: ['Patient', 'Time', 'Scale', 'Score'],
  Medication: ['Patient', 'Time', 'Drug', 'Dose'],
  Notes: ['Patient', 'Time', 'Note'],
};
type Rows = Record<keyof typeof HEADERS, Cell[][]>;
const DATES = ['Born', 'Admitted', 'Discharged', 'Time'];

const CALM = [
  'Slept through the night.',
  'Joined the walking group.',
  'Friendly at meals.',
  'Had a visit from family.',
  'Talks about going home.',
  'Rested in the room.',
];
const TENSE = [
  'Pacing in the corridor.',
  'Irritable when approached.',
  'Awake most of the night.',
  'Suspicious of the food.',
];
const HOSTILE = [
  'Shouting at staff.',
  'Refused the evening tablets.',
  'Kicked a door.',
  'Threatening another patient.',
];
const ROUTINE = [
  'Seen on the ward round.',
  'Blood pressure taken.',
  'Care plan discussed.',
  'Ate lunch.',
];

const pick = <Item>(random: Random, items: Item[]) => items[random.below(items.length)];
/** Roughly standard normal. */
const noise = (random: Random) => (random.float() + random.float() + random.float() - 1.5) * 2;
const clamp = (value: number, most: number) => Math.max(0, Math.min(most, Math.round(value)));

function addStay(rows: Rows, random: Random, id: string, admitted: number, temper: number): number {
  const discharged = admitted + Math.round((3 + 24 * random.float() ** 2) * 24) * HOUR;
  const isDetained = temper + noise(random) > 0.6;
  const status = isDetained ? 'Involuntary' : 'Voluntary';
  rows.Admissions.push([id, admitted, discharged > END ? null : discharged, status]);
  let unrest = temper + noise(random);
  for (let day = admitted; day + DAY <= Math.min(discharged, END); day += DAY) {
    const sometime = () => day + random.below(24) * HOUR + (1 + random.below(39)) * MINUTE;
    if (random.float() < 0.4 / (1 + Math.exp(6.4 - 2 * unrest)))
      rows.Restraints.push([id, sometime(), pick(random, ['Physical', 'Chemical', 'Mechanical'])]);
    unrest = 0.8 * unrest + 0.2 * temper + 0.65 * noise(random);
    const seen = () => unrest + noise(random);
    if (random.float() < 0.7) rows.Scores.push([id, sometime(), 'Agitation', clamp(1 + seen(), 6)]);
    if (random.float() < 0.2)
      rows.Scores.push([id, sometime(), 'Mood', clamp(5 + 2 * noise(random), 10)]);
    if (seen() > 1.5) rows.Medication.push([id, sometime(), 'Lorazepam', pick(random, [1, 2])]);
    if (random.float() < 0.4)
      rows.Medication.push([id, sometime(), 'Olanzapine', pick(random, [5, 10])]);
    const observed = () => {
      const level = unrest + 0.6 * noise(random);
      return pick(random, level > 2 ? HOSTILE : level > 0.9 ? TENSE : CALM);
    };
    rows.Notes.push([
      id,
      sometime(),
      [...new Set([observed(), observed()]), pick(random, ROUTINE)].join(' '),
    ]);
  }
  return discharged;
}

/** The slips that real extracts have, so that the account has something to show. */
function addSlips({ Admissions, Scores, Medication }: Rows): void {
  const [id, admitted] = Admissions[0] as [string, number];
  Admissions.push([id, admitted - 200 * DAY, admitted - 203 * DAY, 'Voluntary']);
  Scores.push(['P9999', admitted, 'Agitation', 2], [id, null, 'Mood', 4]);
  Medication.push([id, Math.ceil(admitted / DAY) * DAY, 'Lorazepam', 1]);
}

export function wardTable(headers: string[], rows: Cell[][]): Table {
  const columns = headers.map((name, at): Column => {
    const column = columnOfCells(
      name,
      rows.map((row) => row[at]),
    );
    if (column.type === 'number')
      return DATES.includes(name) ? { ...column, type: 'date' } : column;
    return name === 'Note' ? column : toCategory(column);
  });
  return { rows: rows.length, columns };
}

export function demoTables(patients = 600, seed = 1): { name: string; table: Table }[] {
  const random = seededRandom(seed);
  const rows: Rows = {
    Patients: [],
    Admissions: [],
    Restraints: [],
    Scores: [],
    Medication: [],
    Notes: [],
  };
  for (let number = 1; number <= patients; number++) {
    const id = `P${String(number).padStart(4, '0')}`;
    const age = 15 + 60 * random.float();
    const sex = pick(random, ['Female', 'Male']);
    rows.Patients.push([id, Math.floor((START - age * YEAR) / DAY) * DAY, sex]);
    const temper = 0.7 * noise(random) + (45 - age) / 80 + (sex === 'Male' ? 0.1 : -0.1);
    // Every fortieth patient is on the ward when the data end.
    const first =
      number % 40 === 0 ? END - (2 + random.below(4)) * DAY : START + random.below(1080) * DAY;
    for (let day = first; day < END - DAY;) {
      const admitted = Math.floor(day / DAY) * DAY + random.below(24) * HOUR + 20 * MINUTE;
      day = addStay(rows, random, id, admitted, temper) + (20 + random.below(1500)) * DAY;
    }
  }
  for (const events of [rows.Restraints, rows.Scores, rows.Medication, rows.Notes])
    events.sort((a, b) => (a[1] as number) - (b[1] as number));
  addSlips(rows);
  return Object.entries(HEADERS).map(([name, headers]) => ({
    name,
    table: wardTable(headers, rows[name as keyof Rows]),
  }));
}
