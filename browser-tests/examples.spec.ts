import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from './support/test.js';

const here = (path: string): string => join(import.meta.dirname, '..', path);

test('the three.js example sees the thief only outside cover', async ({ page }, { outputDir }) => {
  await build({
    configFile: false,
    logLevel: 'error',
    root: here('examples/three'),
    base: './',
    resolve: {
      alias: { 'packhunt/three': here('src/adapters/three/index.ts'), packhunt: here('src/index.ts') },
    },
    build: { outDir: outputDir, emptyOutDir: false },
  });
  await page.route('**/example/**', (route) =>
    route.fulfill({ path: join(outputDir, route.request().url().split('/example/')[1]) }),
  );
  await page.goto('example/index.html');
  const verdict = page.locator('output');
  await expect(verdict).toContainText('Blocked by mesh');

  await page.mouse.move(560, 270);
  await expect(verdict).toContainText('Seen');
  await page.screenshot({ path: join(outputDir, 'seen.png') });

  await page.mouse.move(480, 410);
  await expect(verdict).toContainText('Blocked by mesh');
});
