/** Seven summaries in four windows, from columns in memory, beside the best of two ways in each peer. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../../src/math/random.ts';
import { DAY } from '../../src/table/dates.ts';
import { peer, ROOT, runJson } from '../support/programs.ts';
import { printTable } from '../support/report.ts';

interface Timing {
  seconds: number;
  totals: number[];
}

const WINDOWS = '1,7,30,365';

/** A join of every event with every time of a patient does not fit in memory when they have many. */
const SHAPES = [
  { people: 1000, events: 100_000, times: 10_000, ways: 'join,slide' },
  { people: 10_000, events: 1_000_000, times: 100_000, ways: 'join,slide' },
  { people: 500, events: 1_000_000, times: 100_000, ways: 'slide' },
];

/** Events come in no order over two years; each patient has a prediction time a day, for one stay. */
function writeColumns(folder: string, { people, events, times }: (typeof SHAPES)[number]): void {
  const random = seededRandom(people);
  const stay = times / people;
  const admitted = Array.from({ length: people }, () => 18_000 + random.below(730 - stay));
  const columns = {
    'events.people': new Int32Array(events).map(() => random.below(people)),
    'events.times': new Float64Array(events).map(() =>
      Math.floor((18_000 + 730 * random.float()) * DAY),
    ),
    'events.values': new Float64Array(events).map(() => random.below(1000) / 10),
    'at.people': new Int32Array(times).map((_, row) => row / stay),
    'at.times': new Float64Array(times).map(
      (_, row) => (admitted[Math.floor(row / stay)] + (row % stay) + 0.25) * DAY,
    ),
  };
  for (const [name, values] of Object.entries(columns)) writeFileSync(join(folder, name), values);
}

function fastest(results: Record<string, Timing>, program: string, ours: Timing): number {
  const own = Object.entries(results).filter(([way]) => way.startsWith(program));
  for (const [way, { totals }] of own) {
    if (ours.totals.some((total, at) => !(Math.abs(total - totals[at]) <= 1e-7 * total)))
      throw new Error(`${way} gives other summaries.`);
  }
  return Math.min(...own.map(([, { seconds }]) => seconds));
}

export default function run(): void {
  const folder = mkdtempSync(join(tmpdir(), 'claimbench-'));
  const rows = SHAPES.flatMap((shape) => {
    writeColumns(folder, shape);
    const script = ['--import', 'tsx', join(ROOT, 'bench/windows/summarise.ts')];
    const ours = runJson<Timing & { megabytes: number }>(process.execPath, [
      ...script,
      folder,
      WINDOWS,
    ]);
    return [1, 2].map((threads) => {
      const results = peer<Record<string, Timing>>('windows.py', [
        folder,
        String(threads),
        WINDOWS,
        shape.ways,
      ]);
      const [duckdb, polars] = ['duckdb', 'polars'].map((name) => fastest(results, name, ours));
      return {
        events: shape.events,
        times: shape.times,
        patients: shape.people,
        'peers’ threads': threads,
        'Claimbench (s)': ours.seconds,
        'DuckDB (s)': duckdb,
        'Polars (s)': polars,
        'times as fast': Math.min(duckdb, polars) / ours.seconds,
        'peak MB': ours.megabytes,
      };
    });
  });
  rmSync(folder, { recursive: true });
  printTable('Window summaries, with Claimbench on one thread in a new process', rows);
}
