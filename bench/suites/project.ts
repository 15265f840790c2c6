/** Import, save and reopen through the built page, as the project grows. */
import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { chooseFiles } from '../../e2e/support/import.ts';
import { Profile } from '../../e2e/support/profile.ts';
import {
  beginEmptyProject,
  chooseFromProjectMenu,
  chooseProjectFile,
  downloadProject,
  submitPassphrase,
} from '../../e2e/support/project.ts';
import { demoCases } from '../../src/project/demo/cases.ts';
import {
  megabytesInUse,
  PATIENCE_MILLISECONDS,
  seconds,
  until,
  untilSaved,
  withPeakMemory,
} from '../support/page-measures.ts';
import { printTable } from '../support/report.ts';

const ROWS_A_WRITE = 10_000;

const statements = demoCases();

const SHAPES = {
  texts: {
    header: 'id,text,class,date,age,setting',
    row(index: number): string {
      const { text, date, age, setting } = statements[index % statements.length];
      const quoted = `${text} Reference ${index}.`.replaceAll('"', '""');
      return `C${index},"${quoted}",class ${index % 6},${date},${age},"${setting}"`;
    },
  },
  'table rows': {
    header: 'id,age,dose,days,ward,sex',
    row: (index: number) =>
      `R${index},${18 + (index % 70)},${(index % 997) / 4},${index % 61},ward ${index % 40},${'FM'[index % 2]}`,
  },
};

type Shape = keyof typeof SHAPES;

function writeCases(path: string, shape: Shape, cases: number): void {
  appendFileSync(path, `${SHAPES[shape].header}\n`);
  for (let first = 0; first < cases; first += ROWS_A_WRITE) {
    const rows = Array.from({ length: ROWS_A_WRITE }, (_, row) => SHAPES[shape].row(first + row));
    appendFileSync(path, `${rows.join('\n')}\n`);
  }
}

const untilListed = (page: Page) => until(page.getByRole('row').nth(1));

/** Each reopening includes stretching the passphrase, which takes the same time at any size. */
async function timeSteps(page: Page, source: string) {
  await beginEmptyProject(page);
  const importing = await seconds(async () => {
    await chooseFiles(page, source);
    await page.getByRole('button', { name: /^Import [\d,]+ cases$/ }).click();
    await page.getByText(/^Imported /).waitFor();
    await untilSaved(page);
  });
  let file = '';
  const saving = await seconds(async () => (file = await downloadProject(page)));
  await chooseFromProjectMenu(page, 'Lock now');
  await page.getByRole('dialog').waitFor();
  const reopening = await seconds(async () => {
    await submitPassphrase(page);
    await untilListed(page);
  });
  await chooseFromProjectMenu(page, 'Lock now');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await chooseProjectFile(page, file);
  const opening = await seconds(async () => {
    await submitPassphrase(page);
    await untilListed(page);
    await untilSaved(page);
  });
  return {
    'import and store, s': importing,
    'save to file, s': saving,
    'reopen, s': reopening,
    'open the file and store, s': opening,
  };
}

async function measure(shape: Shape, cases: number) {
  const folder = mkdtempSync(join(tmpdir(), 'claimbench-bench-'));
  const source = join(folder, 'cases.csv');
  writeCases(source, shape, cases);
  const profile = new Profile();
  try {
    const page = await profile.launch();
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const idle = await megabytesInUse(profile);
    const figures = await withPeakMemory(profile, () => timeSteps(page, source));
    const size = statSync(source).size / 2 ** 20;
    return {
      cases: `${cases.toLocaleString('en')} ${shape}`,
      'CSV MB': size,
      ...figures,
      'idle MB': idle,
    };
  } finally {
    await profile.close();
    profile.remove();
    rmSync(folder, { recursive: true });
  }
}

export default async function projectSuite(): Promise<void> {
  const small = await measure('texts', 10_000);
  const large = await measure('texts', 100_000);
  const steps = Object.keys(small).filter((name) => name.endsWith(', s')) as 'reopen, s'[];
  const ratios = Object.fromEntries(steps.map((step) => [step, large[step] / small[step]]));
  printTable('Ten times the cases: at most 12 times the time, within 1,500 MB', [
    small,
    large,
    { cases: 'ratio', ...ratios },
  ]);
  printTable('A million rows', [await measure('table rows', 1_000_000)]);
}
