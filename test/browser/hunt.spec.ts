import type { Page } from '@playwright/test';
import { LANTERN_HEIGHT } from '../../app/scenery/lanterns.js';
import { endlessLevel } from '../../src/framsbots/index.js';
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

test('a new endless run has the pack, and a link without an edition has not', async ({ page }) => {
  const levels = page.getByLabel('The first levels');
  await page.goto('#/endless?seed=42');
  await expect(levels).toContainText(endlessLevel(42, 5).name);
  await expect(levels).not.toContainText('in a pack');
  await page.getByRole('link', { name: 'Take this seed in the latest' }).click();
  await expect(levels).toContainText('in a pack');
  await expect(page.getByRole('link', { name: 'Set off' })).toHaveAttribute('href', /seed=42&edition=3/);
  await page.goto('#/endless?seed=42&edition=4');
  await expect(page.getByText('no edition "4"')).toBeVisible();
});

test('at night the gauge follows the light, and a pack that has lost you shows its mist', async ({ page }) => {
  const night = { darkRange: 2, lampRange: 12, lamps: [[0, 3.5]] };
  await openGame(page, await sentries({ noticeTime: 0, hearingRange: 0, pack: {}, night }));
  await holdStill(page);
  const gauge = page.locator('.light-gauge');
  await expect(gauge).toHaveText('In the light · seen within 18 m');
  // The halo is at its brightest on the lamp's glass.
  const halo = await page.evaluate((y) => {
    const glass = scene.stage.viewPointOf({ x: 0, y, z: 3.5 });
    return scene.overlay.pen.getImageData(glass.x, glass.y, 1, 1).data[3] / 255;
  }, LANTERN_HEIGHT);
  expect(halo).toBeGreaterThan(0.7);
  await page.evaluate(() => scene.session.order({ x: 0, z: 3.5 }, 'throw'));
  await runTo(page, 200);
  await expect(gauge).toHaveText('In the dark · seen within 2 m');
  await drawFrames(page);
  await expect.poll(() => page.evaluate('Math.max(...scene.hunt.mist.map.cells)')).toBeGreaterThan(50);
});

test('marks are explained once as they appear, and stay in the pause menu with the hint', async ({ page }) => {
  const hunt = { routes: [[[0, -12]]], noticeTime: 0.2 };
  await openGame(page, await linkTo({ mode: 'hunt', size: 50, hint: 'Mind the sentry.', hunt }));
  await holdStill(page);
  const cards = page.getByRole('region', { name: 'New marks' });
  await expect(cards).toHaveText(/^Cone of light/);
  await page.getByRole('button', { name: 'Got it' }).click();
  await page.evaluate(() => scene.session.order({ x: 0, z: 9 }));
  await runTo(page, 100);
  await expect(cards).toContainText('Spiked dial');

  await page.keyboard.press('p');
  await expect(page.getByRole('dialog')).toContainText('Mind the sentry.');
  await page.getByText('What the marks mean').click();
  await expect(page.getByRole('list', { name: 'Marks' }).getByText('Cone of light')).toBeVisible();
  await page.reload();
  await waitForStatus(page, 'waiting');
  await drawFrames(page);
  await expect(cards).toBeEmpty();
});

test('a cone lights the ground, but not the top of a block', async ({ page }) => {
  // The block is at [-5, -5], and so low that the sentry sees over it.
  const map = 'm*0.6+0 3 3 655 555 555';
  const brightnessAt = async (sightRange: number): Promise<number[]> => {
    await page.goto('about:blank');
    await openGame(
      page,
      await linkTo({ mode: 'hunt', size: 25, terrain: 'blocks', map, hunt: { routes: [[[-10, -10]]], sightRange } }),
    );
    return page.evaluate(() => {
      const { renderer, camera, scene: world } = scene.stage;
      const gl = renderer.getContext();
      renderer.render(world, camera);
      return [
        { x: -5, y: 0.6, z: -5 },
        { x: -1, y: 0, z: -5 },
      ].map((place) => {
        const { x, y } = camera.position.clone().copy(place).project(camera);
        const pixel = new Uint8Array(4);
        gl.readPixels(
          ((x + 1) / 2) * gl.drawingBufferWidth,
          ((y + 1) / 2) * gl.drawingBufferHeight,
          1,
          1,
          gl.RGBA,
          gl.UNSIGNED_BYTE,
          pixel,
        );
        return pixel[0];
      });
    });
  };
  const [darkTop, darkGround] = await brightnessAt(0);
  const [top, ground] = await brightnessAt(20);
  expect(ground).toBeGreaterThan(darkGround + 30);
  expect(top).toBe(darkTop);
  expect(darkTop).toBeGreaterThan(darkGround + 30);
});
