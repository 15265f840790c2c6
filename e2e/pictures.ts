/** Remakes the manual's pictures from the built page and its synthetic demos. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, type Locator, type Page } from '@playwright/test';
import { writeCsv } from '../src/formats/export/csv.ts';
import { demoCases } from '../src/project/demo/cases.ts';
import { tableOfRecords } from '../src/table/from-records.ts';
import { expectSuggestionsReady } from './support/annotate.ts';
import { installedBrowser, PAGE_URL } from './support/browser.ts';
import { chooseFiles } from './support/import.ts';
import { matrixCell } from './support/models.ts';
import { goTo, openDemo } from './support/test.ts';

const FOLDER = join(import.meta.dirname, '../docs/pictures');
// The built page carries the Guide's pictures, and has little room for them.
const QUALITY = 0.55;
const GUIDE_WIDTH = 880;
const SETTLING_MS = 1000;

interface Scene {
  /** Of the window. The Guide's column is about 650 pixels wide, so narrow windows stay legible there. */
  size: [width: number, height: number];
  /** Of the picture, if it is not for the Guide. */
  width?: number;
  /** Returns the part to picture. */
  stage: (page: Page) => Promise<Locator>;
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function mainOnceShown(awaited: Locator): Promise<Locator> {
  await awaited.waitFor();
  return awaited.page().getByRole('main');
}

async function annotate(page: Page): Promise<Locator> {
  await goTo(page, 'Annotate');
  await expectSuggestionsReady(page);
  return page.getByRole('main');
}

async function demoSpreadsheet() {
  const cases = demoCases().filter(({ labels }) => labels.decision);
  const table = tableOfRecords(cases, {
    id: ({ name }) => name,
    date: ({ date }) => date,
    statement: ({ text }) => text,
    decision: ({ labels }) => labels.decision ?? null,
  });
  const csv = writeCsv(table, 'comma');
  return { name: 'claims.csv', buffer: Buffer.from(await csv.arrayBuffer()) };
}

const SCENES: Record<string, Scene> = {
  claimbench: {
    size: [1366, 768],
    width: 1366,
    async stage(page) {
      await openDemo(page);
      await annotate(page);
      return page.locator('body');
    },
  },
  import: {
    size: [1200, 420],
    async stage(page) {
      await chooseFiles(page, await demoSpreadsheet());
      return mainOnceShown(page.getByRole('button', { name: /^Import \d+ cases$/ }));
    },
  },
  tagging: {
    size: [1160, 660],
    async stage(page) {
      await openDemo(page);
      return annotate(page);
    },
  },
  result: {
    size: [1280, 800],
    async stage(page) {
      await openDemo(page, 'Models');
      await press(page, 'Train');
      await matrixCell(page, 12).click();
      return page.getByRole('main');
    },
  },
  screening: {
    size: [1040, 740],
    async stage(page) {
      await press(page, 'Screening');
      await press(page, 'Run screening');
      await page.getByRole('button', { name: 'Dismiss' }).click();
      return mainOnceShown(page.getByRole('slider'));
    },
  },
  unusual: {
    size: [1120, 660],
    async stage(page) {
      await press(page, 'Unusual claims');
      await press(page, 'Rank the claims');
      return mainOnceShown(page.getByRole('list', { name: 'What is odd' }));
    },
  },
  codes: {
    size: [1200, 630],
    async stage(page) {
      await press(page, 'ICD-10 codes');
      await goTo(page, 'Annotate');
      return mainOnceShown(page.getByText(/^Likely/).first());
    },
  },
};

async function webpOf(page: Page, png: Buffer, width: number): Promise<Buffer> {
  const address = await page.evaluate(
    async ({ source, quality, scaledWidth }) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const canvas = document.createElement('canvas');
      canvas.width = scaledWidth;
      canvas.height = Math.round((image.height * scaledWidth) / image.width);
      const context = canvas.getContext('2d', { alpha: false })!;
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, 0, 0, canvas.width, canvas.height);
      return canvas.toDataURL('image/webp', quality);
    },
    {
      source: `data:image/png;base64,${png.toString('base64')}`,
      quality: QUALITY,
      scaledWidth: width,
    },
  );
  return Buffer.from(address.split(',')[1], 'base64');
}

await mkdir(FOLDER, { recursive: true });
const browser = await chromium.launch({ executablePath: installedBrowser() });
try {
  for (const [name, { size, width = GUIDE_WIDTH, stage }] of Object.entries(SCENES)) {
    const page = await browser.newPage({ viewport: { width: size[0], height: size[1] } });
    page.setDefaultTimeout(120_000);
    await page.goto(PAGE_URL);
    const part = await stage(page);
    await page.mouse.move(0, 0);
    await page.waitForTimeout(SETTLING_MS);
    const picture = await webpOf(page, await part.screenshot(), width);
    await writeFile(join(FOLDER, `${name}.webp`), picture);
    console.log(`${name}.webp: ${Math.round(picture.length / 1000)} KB`);
    await page.close();
  }
} finally {
  await browser.close();
}
