import { World } from '@packhunt/core';
import { Recorder } from '@packhunt/core/recorder';
import type { Page } from '@playwright/test';
import { MARKUP, press } from './support/files.js';
import { expect, test } from './support/test.js';

/** A thief walks out from behind a pane, in the sixth of ten steps. */
function recordedFile(): Buffer {
  const world = new World();
  world.obstacles.addMesh({ positions: [-9, -9, 4, 1, -9, 4, 1, 9, 4], data: 'the pane' });
  world.add({ team: 'guards', position: { x: 0, y: 0, z: 0 }, sight: {}, data: MARKUP });
  const thief = world.add({ team: 'thieves', position: { x: 0, y: 0, z: 8 } });
  const recorder = new Recorder(world);
  for (let step = 0; step < 10; step++) {
    thief.place({ x: 0.45 * step, y: 0, z: 8 });
    world.step(0.1);
  }
  return Buffer.from(recorder.read().save());
}

async function open(page: Page, buffer: Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a recording')]);
  await chooser.setFiles({ name: 'bug.recording', mimeType: 'application/octet-stream', buffer });
}

test('a recording is opened and scrubbed, and a damaged one takes nothing away', async ({ page }) => {
  const file = recordedFile();
  const panel = page.locator('aside');
  await page.goto('#/recording');
  await open(page, file);
  await expect(panel.getByRole('heading', { name: MARKUP })).toBeVisible();
  await expect(panel).toContainText('Blocked by the pane, 4 m from the eye.');
  await press(page, 'Next event');
  await expect(page.locator('.clock')).toHaveText('0.60 s / 1.00 s');
  await expect(panel).toContainText('Seen: 8.3 m away');
  await expect(panel.locator('[aria-current=true]').first()).toHaveText('0.60 s Spotted thieves 2');
  await page.getByRole('slider', { name: 'Moment' }).press('ArrowLeft');
  await expect(panel).toContainText('Blocked by the pane');

  await open(page, file.subarray(0, -8));
  await expect(page.getByRole('alert')).toContainText(/bug\.recording.*is damaged or cut short/);
  await press(page, 'Play');
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
  await expect(page.locator('.clock')).toHaveText('1.00 s / 1.00 s');
});

test("the sample shows a squad's orders, and a click on a guard's track goes to that guard", async ({ page }) => {
  await page.goto('#/recording');
  await page.getByRole('link', { name: 'Try a sample' }).click();
  await expect(page.locator('.recording-facts')).toContainText('patrol: walks its round');
  await page.locator('.recording-row', { hasText: 'Bo' }).locator('svg').click();
  await expect(page.locator('aside').getByRole('heading', { name: 'Bo' })).toBeVisible();
  await expect(page.locator('.recording-facts')).toContainText(/chase|cut-off|search/);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Why did that guard do that?' })).toBeVisible();
});
