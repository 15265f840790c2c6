/** Summarises the columns in a folder, in a process of its own. Usage: summarise.ts FOLDER DAYS,… */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../../src/math/vectors.ts';
import { timelinesOf } from '../../src/table/timelines.ts';
import { summariseWindows } from '../../src/table/windows.ts';
import { peakMegabytes } from '../support/peak-memory.ts';

const [folder, days] = process.argv.slice(2);
const bytesOf = (name: string) => new Uint8Array(readFileSync(join(folder, name))).buffer;
const timed = (name: string) => ({
  people: new Int32Array(bytesOf(`${name}.people`)),
  times: new Float64Array(bytesOf(`${name}.times`)),
});
const events = { ...timed('events'), values: new Float64Array(bytesOf('events.values')) };
const moments = timed('at');
const people = events.people.reduce((most, person) => Math.max(most, person + 1), 0);

const start = performance.now();
const columns = summariseWindows({
  people,
  events,
  at: timelinesOf(moments, people),
  windows: days.split(',').map(Number),
  summaries: ['count', 'sum', 'mean', 'minimum', 'maximum', 'variance', 'latest'],
  fallback: 0,
});
const seconds = (performance.now() - start) / 1000;
const megabytes = peakMegabytes();
console.log(JSON.stringify({ seconds, megabytes, totals: columns.flat().map(sum) }));
