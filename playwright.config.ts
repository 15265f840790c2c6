import { defineConfig } from '@playwright/test';
import { installedBrowser } from './e2e/support/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: installedBrowser() },
  },
  projects: [
    { name: 'page', testMatch: '*.spec.ts', testIgnore: '*.data.spec.ts' },
    { name: 'data', testMatch: '*.data.spec.ts' },
  ],
});
