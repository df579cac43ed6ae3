import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { buildSync } from 'esbuild';
import { launch } from 'puppeteer-core';
import { serveFolder } from '../../src/cli/serve.js';
import { playScenes } from '../unit/kernel/portable.js';
import { findFirefox } from './support/firefox.js';

const SCENES = 3;
const PLAY = `scenes.playScenes(${SCENES})`;
const pathOf = (name: string): string => fileURLToPath(new URL(`../../${name}`, import.meta.url));

const APP_POLICY = /content="(default-src[^"]*)"/.exec(readFileSync(pathOf('app/index.html'), 'utf8'))?.[1];
const PAGES = [
  { name: 'app.html', policy: APP_POLICY, usesWasm: true },
  { name: 'strict.html', policy: "script-src 'self'", usesWasm: false },
];

/** The page's own script plays the scenes, since a driver's scripts are not held to the page's policy. */
function writeSite(folder: string): void {
  mkdirSync(folder, { recursive: true });
  buildSync({
    entryPoints: [pathOf('test/unit/kernel/portable.ts')],
    bundle: true,
    globalName: 'scenes',
    footer: { js: `globalThis.played = JSON.stringify(${PLAY});` },
    outfile: join(folder, 'scenes.js'),
  });
  for (const { name, policy } of PAGES) {
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
    writeFileSync(join(folder, name), `<!doctype html>${meta}<script src="scenes.js"></script>`);
  }
}

test('a thousand worlds run the kernel in one page, and Rapier starts after them', async ({ page }) => {
  const { outputFiles } = buildSync({
    entryPoints: [pathOf('test/browser/support/many-worlds.ts')],
    bundle: true,
    globalName: 'manyWorlds',
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  expect(await page.evaluate('manyWorlds.play(1000)')).toEqual({ onWasm: 1000, right: 1000, hasFallen: true });
});

test("Chromium and Firefox give Node's events: in the kernel under the app's policy, and in the twin under a stricter one", async ({
  page,
}) => {
  const folder = test.info().outputPath('site');
  writeSite(folder);
  const { lines } = playScenes(SCENES);
  const server = await serveFolder(folder, 0);
  const firefox = await launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 0, protocolTimeout: 0 });
  try {
    const [tab] = await firefox.pages();
    for (const { name, usesWasm } of PAGES) {
      const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${name}`;
      await page.goto(address);
      expect(JSON.parse(await page.evaluate('played')), `${name} in Chromium`).toEqual({ usesWasm, lines });
      await tab.goto(address, { timeout: 0 });
      expect(JSON.parse((await tab.evaluate('played')) as string), `${name} in Firefox`).toEqual({ usesWasm, lines });
    }
  } finally {
    await firefox.close();
    server.close();
  }
});
