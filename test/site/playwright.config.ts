import { defineConfig } from '@playwright/test';
import { CHROMIUM } from '../browser/support/chromium.js';

export default defineConfig({
  outputDir: '../../test-results/site',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 45_000 },
  use: { viewport: { width: 1280, height: 720 }, launchOptions: CHROMIUM, screenshot: 'only-on-failure' },
});
