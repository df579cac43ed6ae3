import { defineConfig } from '@playwright/test';
import { CHROMIUM } from '../browser/support/chromium.js';

export default defineConfig({
  testDir: 'examples',
  testMatch: '*.spec.ts',
  outputDir: '../../test-results/examples',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 45_000 },
  use: {
    // Nothing listens there: `openExample` answers the page's requests from its build.
    baseURL: `http://127.0.0.1:${process.env.PACKHUNT_TEST_PORT ?? 4180}/`,
    viewport: { width: 640, height: 400 },
    launchOptions: CHROMIUM,
    screenshot: 'on',
  },
});
