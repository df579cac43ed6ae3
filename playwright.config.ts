import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './test/browser/support/chromium.js';

// Two runs at once need a port each. The build folder and the results follow it.
const port = Number(process.env.PACKHUNT_TEST_PORT ?? 4180);
const build = process.env.PACKHUNT_TEST_BUILD ?? `${import.meta.dirname}/test-results/app-${port}`;
// Not the root, to hold the app to working from any folder of a web host.
const folder = '/some/folder/';
const url = `http://127.0.0.1:${port}${folder}`;

export default defineConfig({
  testDir: 'test/browser',
  outputDir: `test-results/run-${port}`,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Tests wait on state, so these only bound a failure on a busy machine with no GPU.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: { baseURL: url, viewport: { width: 960, height: 600 }, launchOptions: CHROMIUM, screenshot: 'only-on-failure' },
  webServer: {
    command: `tsx test/browser/support/serve-app.ts "${build}" ${folder} ${port}`,
    url,
    timeout: 240_000,
  },
});
