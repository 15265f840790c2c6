/** Installs a browser for the tests, unless there is one. */
import { execSync } from 'node:child_process';
import which from 'which';
import { installedBrowser } from './browser.ts';

const run = (command: string) => execSync(command, { stdio: 'inherit' });

if (!installedBrowser() && process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
  // Some systems with apt have no such package; Playwright's build then serves.
  run(
    'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium fonts-liberation || true',
  );
}
if (!installedBrowser()) run('npx playwright install chromium');
console.log(`Browser tests use ${installedBrowser()}`);
