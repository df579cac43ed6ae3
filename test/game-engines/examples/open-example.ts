import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { expect, test } from '../../browser/support/test.js';
import { EXAMPLES } from '../installs.mjs';

export { expect, test };

/** Builds a folder of examples/ as a user's bundler would, and opens it. `alias` swaps packages for other copies. */
export async function openExample(page: Page, name: string, alias: Record<string, string> = {}): Promise<void> {
  const outDir = test.info().outputPath('build');
  await build({
    configFile: false,
    logLevel: 'error',
    root: join(EXAMPLES, name),
    resolve: { alias },
    build: { outDir, minify: false },
  });
  await openBuild(page, outDir, 'index.html');
}

/** Opens a page of a build, and answers its requests from there. */
export async function openBuild(page: Page, folder: string, path: string): Promise<void> {
  await page.route('**/*', (route) => route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }));
  await page.goto(path);
}
