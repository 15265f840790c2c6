/** A million events and 100,000 patient-days through the built page, from import to worklist. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { importLinkedTables } from '../../e2e/support/linked.ts';
import { Profile } from '../../e2e/support/profile.ts';
import { goTo } from '../../e2e/support/test.ts';
import { DAY } from '../../src/table/dates.ts';
import { instantText } from '../../src/analyses/events/times.ts';
import { seededRandom } from '../../src/math/random.ts';
import { seconds, withPeakMemory } from '../support/page-measures.ts';
import { printTable } from '../support/report.ts';

const PATIENTS = 7000;
const [NOTE_WORDS, VOCABULARY] = [50, 20_000];

/** The outcome is unrelated to the events: only time and memory are measured. */
function writeWard(folder: string): string[] {
  const random = seededRandom(1);
  const stays = Array.from({ length: PATIENTS }, () => ({
    start: Date.UTC(2019, 0, 1) + 1400 * DAY * random.float(),
    length: (3 + 25 * random.float()) * DAY,
  }));
  const during = (patient: number, share: number) =>
    instantText(stays[patient].start + share * stays[patient].length);
  const timed = (count: number, rest: () => string) =>
    Array.from({ length: count }, () => {
      const patient = random.below(PATIENTS);
      return `P${patient},${during(patient, random.float())}${rest()}`;
    });
  // Ranks follow Zipf's law, less the 30 commonest words, which in real text are function words.
  const word = () => `w${Math.floor(30 * (VOCABULARY / 30) ** random.float()).toString(36)}`;
  const tables = {
    admissions: [
      'patient,admitted,discharged,age',
      stays.map((_, at) => `P${at},${during(at, 0)},${during(at, 1)},${18 + random.below(60)}`),
    ],
    restraints: ['patient,time', timed(600, () => '')],
    scores: [
      'patient,time,scale,score',
      timed(500_000, () => `,scale ${random.below(4)},${random.below(7)}`),
    ],
    medication: [
      'patient,time,drug,dose',
      timed(400_000, () => `,drug ${random.below(8)},${1 + random.below(10)}`),
    ],
    notes: [
      'patient,time,note',
      timed(100_000, () => `,${Array.from({ length: NOTE_WORDS }, word).join(' ')}`),
    ],
  } as const;
  return Object.entries(tables).map(([name, [header, rows]]) => {
    const path = join(folder, `${name}.csv`);
    writeFileSync(path, `${header}\n${rows.join('\n')}\n`);
    return path;
  });
}

function stepsOf(page: Page, files: string[]): Record<string, () => Promise<unknown>> {
  const open = (tab: string) =>
    page.getByRole('radiogroup', { name: 'Step' }).getByText(tab).click();
  return {
    import: () => importLinkedTables(page, files),
    async cohort() {
      await goTo(page, 'Models', 'Event windows');
      console.log(await page.getByRole('status', { name: 'Cohort' }).innerText());
    },
    async 'train four models in five folds, and open the worklist'() {
      await page.getByRole('button', { name: 'Train', exact: true }).click();
      await page.getByRole('status', { name: 'Result' }).waitFor();

      await open('Worklist');
      await page.getByRole('table', { name: 'Events' }).waitFor();
    },
    async 'export as CSV'() {
      await open('Patient-days');
      await page.getByRole('button', { name: 'Export with words' }).waitFor();
      await page.getByRole('button', { name: 'Export', exact: true }).click();
      await page.getByLabel('Format').selectOption({ index: 1 });
      const arriving = page.waitForEvent('download');
      await page.getByRole('dialog').getByRole('button', { name: 'Export' }).click();
      await (await arriving).path();
    },
  };
}

export default async function wardSuite(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'claimbench-bench-'));
  const profile = new Profile();
  try {
    const files = writeWard(folder);
    const page = await profile.launch();
    page.setDefaultTimeout(600_000);
    const rows = [];
    for (const [step, work] of Object.entries(stepsOf(page, files)))
      rows.push(
        await withPeakMemory(profile, async () => ({ step, seconds: await seconds(work) })),
      );
    printTable('A million events in the page: the whole browser within 1,500 MB', rows);
  } finally {
    await profile.close();
    profile.remove();
    rmSync(folder, { recursive: true });
  }
}
