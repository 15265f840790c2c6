/** From the key that chooses a group to the painted tag, and scrolling, in the built page. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import Papa from 'papaparse';
import { caseText, expectSuggestionsReady, press } from '../../e2e/support/annotate.ts';
import { installedBrowser, PAGE_URL } from '../../e2e/support/browser.ts';
import { importFile } from '../../e2e/support/import.ts';
import { goTo, openDemo } from '../../e2e/support/test.ts';
import { demoCases } from '../../src/project/demo/cases.ts';
import { dataFile } from '../support/programs.ts';
import { median, printTable } from '../support/report.ts';

const TAGS = 60;
const WARM_UP = 4;
const GROUPS = 35;

interface Row {
  id: string;
  text: string;
  label: [number, number, string][];
}

interface Times {
  laidOut: number;
  drawn: number;
}

const importing = (rows: Row[]) => async (page: Page) => {
  const folder = mkdtempSync(join(tmpdir(), 'claimbench-'));
  try {
    const path = join(folder, 'cases.jsonl');
    writeFileSync(path, rows.map((row) => JSON.stringify(row)).join('\n'));
    await importFile(page, path);
  } finally {
    rmSync(folder, { recursive: true });
  }
};

/** The demo's statements over and over, of which the first 10,000 keep their tags. */
function manyCases(count: number): Row[] {
  const demo = demoCases();
  return Array.from({ length: count }, (_, index) => {
    const { text, tags } = demo[index % demo.length];
    const label =
      index < 10_000
        ? tags.map(({ start, end, group }): Row['label'][0] => [start, end, group ?? ''])
        : [];
    return { id: `case ${index}`, text, label };
  });
}

/** Evenly spread pairs of tags that share a word. */
function withTags(text: string, count: number): Row[] {
  const words = [...text.matchAll(/\p{L}+/gu)];
  const label = Array.from({ length: count }, (_, tag): Row['label'][0] => {
    const first = Math.floor(((tag >> 1) * (words.length - 5)) / (count / 2)) + 2 * (tag % 2);
    return [
      words[first].index,
      words[first + 2].index + words[first + 2][0].length,
      `Group ${tag % GROUPS}`,
    ];
  });
  return [{ id: 'long', text, label }];
}

function longestDecision(): string {
  const { data } = Papa.parse<{ text: string }>(
    readFileSync(dataFile('ptsd-claims/decisions.csv'), 'utf8'),
    { header: true, skipEmptyLines: true },
  );
  return data.reduce((longest, { text }) => (text.length > longest.length ? text : longest), '');
}

/** Milliseconds from the next key press until a new tag is laid out, and until the frame that shows it is drawn. */
function watchNextTag(page: Page) {
  return caseText(page).evaluateHandle((pane) => ({
    times: new Promise<Times>((resolve, reject) => {
      setTimeout(() => reject(new Error('No tag was painted.')), 30_000);
      const before = pane.querySelectorAll('[data-kind=tag] i').length;
      let pressed = NaN;
      addEventListener('keydown', (event) => (pressed = event.timeStamp), {
        capture: true,
        once: true,
      });
      const observer = new MutationObserver(() => {
        const bands = pane.querySelectorAll('[data-kind=tag] i');
        if (bands.length <= before) return;
        observer.disconnect();
        bands[0].getBoundingClientRect();
        const laidOut = performance.now() - pressed;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ laidOut, drawn: performance.now() - pressed });
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(pane, { childList: true, subtree: true });
    }),
  }));
}

/** The time between frames while the text scrolls by 120 pixels in each. */
function scrollFrames(page: Page): Promise<number[]> {
  return caseText(page).evaluate(async (pane) => {
    const frames: number[] = [];
    let last = await new Promise<number>(requestAnimationFrame);
    while (frames.length < 120 && pane.scrollTop + pane.clientHeight < pane.scrollHeight - 1) {
      pane.scrollTop += 120;
      const now = await new Promise<number>(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return frames;
  });
}

async function openDesk(browser: Browser, open: (page: Page) => Promise<unknown>) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(180_000);
  await page.goto(PAGE_URL);
  await open(page);
  await goTo(page, 'Annotate');
  await page.locator('[data-looking=false]').waitFor();
  return { page, frames: await scrollFrames(page), times: [] as Times[] };
}

/** Tags six words, which is longer than any tag that is there already, and deletes the tag again. */
async function timeTag(page: Page): Promise<Times> {
  await press(page, 'ArrowRight', ...Array.from({ length: 5 }, () => 'Shift+ArrowRight'), 'Enter');
  await expectSuggestionsReady(page);
  const watch = await watchNextTag(page);
  await press(page, 'Enter');
  const times = await watch.evaluate(({ times: pending }) => pending);
  await press(page, 'Delete', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
  await expectSuggestionsReady(page);
  return times;
}

export default async function tagging() {
  const decision = longestDecision();
  const projects: Record<string, (page: Page) => Promise<unknown>> = {
    Demo: (page) => openDemo(page),
    '100,000 cases': importing(manyCases(100_000)),
    'Longest decision, 1,000 tags': importing(withTags(decision, 1000)),
    '5,000 words, 300 tags': importing(withTags(decision.split(' ', 5000).join(' '), 300)),
  };
  const browser = await chromium.launch({ executablePath: installedBrowser() });
  const rows: Record<string, string | number>[] = [];
  try {
    const desks = [];
    for (const [project, open] of Object.entries(projects))
      desks.push({ project, ...(await openDesk(browser, open)) });
    // The projects take turns, so that a slow spell of the machine falls on all alike.
    for (let tag = -WARM_UP; tag < TAGS; tag++) {
      for (const { page, times } of desks) {
        const time = await timeTag(page);
        if (tag >= 0) times.push(time);
      }
    }
    for (const { project, frames, times } of desks) {
      const drawn = times.map((time) => time.drawn);
      rows.push({
        project,
        'laid out, ms': median(times.map((time) => time.laidOut)),
        'drawn, ms': median(drawn),
        'drawn ÷ demo': median(drawn) / Number(rows.at(0)?.['drawn, ms'] ?? median(drawn)),
        'slowest drawn, ms': Math.max(...drawn),
        ...(frames.length > 10 && {
          'scrolling frame, ms': median(frames),
          'slowest frame, ms': Math.max(...frames),
        }),
      });
    }
  } finally {
    await browser.close();
  }
  printTable(`Key press to painted tag, medians of ${TAGS} tags, with suggestions on`, rows);
}
