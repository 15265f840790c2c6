/** Runs the built command line, so it needs `npm run build:cli` first. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { claimbench, CLI } from '../../bench/support/programs.ts';

const file = join(mkdtempSync(join(tmpdir(), 'anomalies-')), 'claims.csv');
afterAll(() => rmSync(join(file, '..'), { recursive: true }));

// Every tenth claim is dear, and the first 80 are reviewed.
const lines = Array.from({ length: 200 }, (_, row) => {
  const isDear = row % 10 === 0;
  return [
    `C${row}`,
    (isDear ? 900 : 50) + ((row * 37) % 41),
    1 + (row % 7),
    row < 80 ? +isDear : '',
  ].join();
});
writeFileSync(file, ['claim,amount,days,checked', ...lines].join('\n'));
const anomalies = (flags) => claimbench('anomalies', file, ...flags.split(' '));

test('prints ν, and a score and a flag for each row in order', () => {
  const { nu, scores, flagged, features, dropped } = anomalies('--reviewed checked');
  expect(nu).toBeCloseTo(0.1, 2);
  expect(scores).toHaveLength(200);
  expect(flagged).toEqual(lines.map((_, row) => row % 10 === 0));
  expect([features, dropped[0].name]).toEqual([['amount', 'days'], 'claim']);
});

test.each(['8', '4%', '0.04'])('takes %s as a budget', (budget) => {
  expect(anomalies(`--fields amount,days --budget ${budget}`)).toMatchObject({
    nu: 0.04,
    nuBasis: 'assumed',
  });
});

test.each([
  ['--reviewed amount', /Case 1 has “900” in “amount”/],
  ['--reviewed checked --fields days,checked', /Leave it out of --fields/],
  ['--fields cost', /no column “cost”/],
  ['--method supervised', /takes 5 normal and 5 unusual/],
  ['--budget 1.5', /a number of rows/],
])('refuses %s', (flags, message) => {
  const { status, stderr } = spawnSync(process.execPath, [
    CLI,
    'anomalies',
    file,
    ...flags.split(' '),
  ]);
  expect([status, String(stderr)]).toEqual([2, expect.stringMatching(message)]);
});
