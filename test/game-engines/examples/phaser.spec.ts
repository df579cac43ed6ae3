import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { INSTALLS, ROOT } from '../installs.mjs';
import { expect, openExample, test } from './open-example.js';

for (const folder of Object.values(INSTALLS)) {
  const version = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).dependencies.phaser;

  test(`in Phaser ${version}, a noisy thief is caught, rewinds and starts again`, async ({ page }) => {
    expect(readFileSync(join(ROOT, 'packages/core/docs/2d.md'), 'utf8')).toContain(version);
    const logs: string[] = [];
    page.on('console', (message) => logs.push(message.text()));
    await openExample(page, 'phaser', { phaser: join(folder, 'node_modules/phaser') });
    const [status, coin] = [page.locator('#status'), page.locator('#coin')];
    await expect(status).toContainText('Steal the three gems');
    expect(logs.join()).toContain(`Phaser v${version}`);

    await page.keyboard.press('Space', { delay: 100 });
    await expect(coin).toHaveText('Throw a coin (2)');

    const canvas = page.locator('#game canvas');
    const { width, height } = (await canvas.boundingBox()) as { width: number; height: number };
    // Into the light, on a guard's round in the hall.
    await canvas.dblclick({ position: { x: (16.5 / 32) * width, y: (10.5 / 20) * height } });
    await expect(status).toHaveText('Caught!', { timeout: 90_000 });

    await page.getByRole('button', { name: 'Rewind' }).click();
    await expect(status).not.toHaveText('Caught!');
    await page.getByRole('button', { name: 'Start again' }).click();
    await expect(coin).toHaveText('Throw a coin (3)');
    await coin.click();
    await expect(coin).toHaveText('Throw a coin (2)');
  });
}
