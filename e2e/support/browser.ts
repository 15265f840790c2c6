import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import which from 'which';

export const PAGE_URL = pathToFileURL(join(import.meta.dirname, '../../dist/claimbench.html')).href;

const ON_PATH = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const ON_MACOS = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const ON_WINDOWS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((folder) =>
  ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((path) =>
    join(process.env[folder] ?? '', path),
  ),
);

/** The browser named by CLAIMBENCH_BROWSER, else an installed Chromium, Chrome or Edge, else Playwright's own. */
export function installedBrowser(): string | undefined {
  const onPath = ON_PATH.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  const candidates = [...onPath, ...ON_MACOS, ...ON_WINDOWS, chromium.executablePath()];
  return process.env.CLAIMBENCH_BROWSER ?? candidates.find((path) => existsSync(path));
}
