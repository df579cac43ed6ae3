import type { Page } from '@playwright/test';
import { endlessLevel } from '../src/framsbots/index.js';
import {
  drawFrames,
  holdStill,
  linkTo,
  openGame,
  ordersOf,
  pointAt,
  runTo,
  waitForStatus,
  watchScenes,
} from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ viewport: { width: 720, height: 480 }, hasTouch: true });

/** Two sentries that face the middle: one near it, and one out of its sight. */
const sentries = (hunt: object): Promise<string> =>
  linkTo({ mode: 'hunt', size: 50, enemies: 2, hunt: { routes: [[[0, -12]], [[20, -20]]], ...hunt } });

const throwsOf = async (page: Page) => (await ordersOf(page)).filter(({ kind }) => kind === 'throw');

test('a noise is thrown by mouse, by touch and by key, and then has to cool down', async ({ page }) => {
  await openGame(
    page,
    await sentries({ sightRange: 1, noiseRange: 1, hearingRange: 0, throwCooldown: 1, throwRange: 12 }),
  );
  await holdStill(page);
  await page.evaluate(() => void Object.assign(scene, { cameraMode: 'free' }));
  const button = page.getByRole('button', { name: /Throw|Ready in|Pick a spot/ });

  await page.mouse.click(...(await pointAt(page, { x: 8, z: 0 })), { button: 'right' });
  await waitForStatus(page, 'playing');
  await expect(button).toBeDisabled();
  await page.keyboard.press('Space');
  await runTo(page, 110);

  await button.tap();
  await expect(button).toHaveAttribute('aria-pressed', 'true');
  await page.touchscreen.tap(...(await pointAt(page, { x: -8, z: 0 })));
  await runTo(page, 220);

  await page.keyboard.down('ArrowDown');
  await page.keyboard.press('f');
  const [byMouse, byTouch, byKey, ...more] = await throwsOf(page);
  expect([byMouse.x, byTouch.x].map(Math.round)).toEqual([8, -8]);
  expect(byKey.z).toBeGreaterThan(2);
  expect(more).toEqual([]);
});

test('cones, meters and signals are drawn', async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      if (text === '!') document.body.dataset.alarmed = 'yes';
      fillText.call(this, text, x, y);
    };
  });
  await openGame(page, await sentries({ noticeTime: 0.2, signalSpeed: 4, alarmRange: 40 }));
  await holdStill(page);
  expect(await page.evaluate('scene.hunt.cones.geometry.drawRange.count')).toBeGreaterThan(100);
  await expect(page.locator('body')).not.toHaveAttribute('data-alarmed');
  await page.evaluate(() => scene.session.order(scene.player.position));
  await runTo(page, 220);
  await drawFrames(page);
  await expect(page.locator('body')).toHaveAttribute('data-alarmed');
  expect(await page.evaluate('scene.hunt.signals.size')).toBe(1);
});

test('an endless seed gives the levels that it shows', async ({ page }) => {
  await watchScenes(page);
  await page.goto('#/endless?seed=41');
  await page.getByRole('textbox', { name: 'Seed' }).fill('42');
  await expect(page.getByLabel('The first levels')).toContainText(endlessLevel(42, 2).name);
  await page.keyboard.press('Enter');
  await waitForStatus(page, 'waiting');
  expect(await page.evaluate(() => scene.session.loaded?.opening.level)).toEqual(endlessLevel(42, 0));
});
