import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { compareFile } from './compare-file.ts';
import { printJson } from './files.ts';

vi.mock('./files.ts', async (original) => ({
  ...(await original()),
  printJson: vi.fn<(value: unknown) => void>(),
}));

const folder = mkdtempSync(join(tmpdir(), 'compare-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function compare(options) {
  const rows = Array.from({ length: 24 }, (_, row) =>
    row % 3 ? `declined,${row},0` : `accepted,${row},${100 + row}`,
  );
  const path = join(folder, 'claims.csv');
  writeFileSync(path, ['decision,age,paid', ...rows, ',50,0'].join('\n'));
  await compareFile(path, { label: 'decision', fields: 'all', seed: 1, threads: 1, ...options });
  return printJson.mock.lastCall[0];
}

test('prints every run with its interval, the k chosen, and a give-away', async () => {
  const { runs, ...rest } = await compare();
  expect(rest).toMatchObject({
    cases: 24,
    unlabelled: 1,
    giveAways: [expect.stringMatching(/^“paid”/)],
  });
  expect(runs).toHaveLength(38);
  expect(runs[0].accuracy).toMatchObject({ value: 1, baseline: { value: 2 / 3 } });
  expect(runs[0].accuracy.interval.low).toBeCloseTo(0.862, 3);
  const folds = Object.values(runs.at(-1).foldsByChosenK);
  expect(folds.reduce((total, count) => total + count)).toBe(24);
});

test('prints the published order only beside the other two results', async () => {
  expect(await compare({ publishedProtocol: true })).toMatchObject({
    ours: { synthetic: 0 },
    published: { synthetic: 8 },
    publishedOnShuffled: { synthetic: 8 },
  });
});
