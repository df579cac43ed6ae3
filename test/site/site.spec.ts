import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { serveFolder } from '../../src/cli/serve.js';

const PATHS = ['/games/packhunt/', '/~someone/a/b/v1.0/'];

const host = mkdtempSync(join(tmpdir(), 'packhunt-site-'));
let server: Server;
let origin: string;
let faults: string[];

test.beforeAll(async () => {
  for (const path of PATHS) cpSync(join(import.meta.dirname, '../../site/dist'), host + path, { recursive: true });
  server = await serveFolder(host, 0);
  origin = `http://127.0.0.1:${server.address().port}`;
});

test.afterAll(() => {
  server.close();
  rmSync(host, { recursive: true });
});

/** Notes every error, and every request that fails or leaves the site's folder. Returns that folder's address. */
function watch(page, path) {
  const root = origin + path;
  faults = [];
  page.on(
    'request',
    (request) => /^http/.test(request.url()) && !request.url().startsWith(root) && faults.push(request.url()),
  );
  page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  return root;
}

test.afterEach(() => expect(faults).toEqual([]));

for (const path of PATHS) {
  test(`under ${path}, deep links, reload, search and the app all work`, async ({ page }) => {
    const root = watch(page, path);
    await page.goto(`${root}manual/reference/world.html#worldstep`);
    await page.reload();
    await expect(page.getByRole('heading', { name: 'World.step' })).toBeInViewport();

    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill('signalLifetime');
    await page.getByRole('dialog').getByRole('link', { name: 'CommunicatorSettings' }).click();
    await expect(page).toHaveURL(`${root}manual/reference/settings.html#communicatorsettings`);

    const sidebar = page.getByRole('navigation', { name: 'Pages' });
    await sidebar.getByText('Start', { exact: true }).click();
    await sidebar.getByRole('link', { name: 'Tutorial' }).click();
    await expect(page).toHaveURL(`${root}manual/tutorial.html`);

    await expect(page.getByRole('banner').getByRole('link', { name: 'Play' })).toHaveJSProperty(
      'href',
      `${root}app/index.html`,
    );
    await page.goto(`${root}app/index.html#/library`);
    await page.getByRole('link', { name: 'Manual' }).click();
    await expect(page).toHaveURL(`${root}manual/index.html`);
    await page.getByRole('link', { name: 'Packhunt', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Packhunt');
  });
}

test('on a phone, the menu opens and no page is wider than the screen', async ({ page }) => {
  const root = watch(page, PATHS[0]);
  await page.setViewportSize({ width: 360, height: 700 });
  for (const address of ['', 'manual/tutorial.html', 'manual/reference/squad.html']) {
    await page.goto(root + address);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  await page.getByRole('button', { name: 'Pages' }).click();
  await page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name: 'Crowd', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Crowd');
});
