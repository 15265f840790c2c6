/** A browser with a profile on disk, which a test can close, kill and search. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { installedBrowser, PAGE_URL } from './browser.ts';
import { watchForTrouble } from './test.ts';

export class Profile {
  readonly folder = mkdtempSync(join(tmpdir(), 'claimbench-profile-'));
  readonly troubles: string[][] = [];
  #context: BrowserContext | undefined;

  /** Starts the browser, and opens the page in it. */
  async launch(): Promise<Page> {
    this.#context = await chromium.launchPersistentContext(this.folder, {
      executablePath: installedBrowser(),
      viewport: { width: 1366, height: 768 },
    });
    const [page] = this.#context.pages();
    this.troubles.push(watchForTrouble(page));
    await page.goto(PAGE_URL);
    return page;
  }

  /** The processes of the browser that `launch` started, its main process first. */
  async processIds(): Promise<number[]> {
    const session = await this.#context!.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    await session.detach();
    const isMain = ({ type }: { type: string }) => Number(type === 'browser');
    return processInfo.toSorted((a, b) => isMain(b) - isMain(a)).map(({ id }) => id);
  }

  /** Returns a function that kills the browser at once, with no chance to write anything. */
  async killer(): Promise<() => Promise<void>> {
    const [main] = await this.processIds();
    const context = this.#context!;
    return async () => {
      const closed = new Promise((resolve) => context.once('close', resolve));
      // Playwright starts the browser as a process group of its own.
      process.kill(process.platform === 'win32' ? main : -main, 'SIGKILL');
      await closed;
      await this.close();
    };
  }

  async close(): Promise<void> {
    await this.#context?.close();
    this.#context = undefined;
  }

  /** Those of `words` that are in any file of the profile, in any usual encoding. */
  wordsOnDisk(words: string[]): string[] {
    const files = readdirSync(this.folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name)));
    return wordsIn(files, words);
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, maxRetries: 5 });
  }
}

export function wordsIn(contents: Buffer[], words: string[]): string[] {
  return words.filter((word) => {
    const wide = Buffer.from(word, 'utf16le');
    const forms = [
      Buffer.from(word),
      Buffer.from(word, 'latin1'),
      wide,
      Buffer.from(wide).swap16(),
    ];
    return contents.some((content) => forms.some((form) => content.includes(form)));
  });
}

/** Fails on any trouble in any page that `launch` opened. */
export const test = base.extend<{ profile: Profile }>({
  profile: async ({}, use) => {
    const profile = new Profile();
    await use(profile);
    await profile.close();
    profile.remove();
    expect(profile.troubles.flat()).toEqual([]);
  },
});
