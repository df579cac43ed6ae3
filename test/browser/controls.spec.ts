import type { Page } from '@playwright/test';
import {
  drawFrames,
  holdStill,
  linkTo,
  openGame,
  ordersOf,
  pointAt,
  runTo,
  stateOf,
  waitForStatus,
} from './support/game.js';
import { expect, test } from './support/test.js';

const cameraOf = (page: Page) =>
  page.evaluate(() => ({ yaw: scene.stage.orbit.getAzimuthalAngle(), distance: scene.stage.orbit.getDistance() }));

const near = ({ x, z }: { x: number; z: number }) => ({ x: expect.closeTo(x, 0), z: expect.closeTo(z, 0) });

test('Shift+drag and the wheel move the camera and give no order; clicks do', async ({ page }) => {
  await openGame(page, await linkTo({ size: 50 }));
  await holdStill(page);
  const before = await cameraOf(page);
  await page.mouse.move(400, 300);
  await page.keyboard.down('Shift');
  await page.mouse.down();
  await page.mouse.move(480, 310, { steps: 2 });
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await cameraOf(page)).distance).toBeLessThan(0.9 * before.distance);
  expect(Math.abs((await cameraOf(page)).yaw - before.yaw)).toBeGreaterThan(0.3);
  await page.mouse.click(300, 300, { button: 'right' });
  expect(await ordersOf(page)).toEqual([]);
  expect((await stateOf(page))?.status).toBe('waiting');

  await page.evaluate(() => void Object.assign(scene, { cameraMode: 'free' }));
  await page.mouse.dblclick(...(await pointAt(page, { x: 6, z: -4 })), { button: 'right' });
  expect(await ordersOf(page)).toMatchObject([near({ x: 6, z: -4 })]);
  await page.mouse.click(...(await pointAt(page, { x: -5, z: 2 })));
  expect(await ordersOf(page)).toMatchObject([near({ x: -5, z: 2 })]);
});

test('the keyboard alone walks, turns the view, mutes and pauses; so does hiding the tab', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.notes = String(Number(document.body.dataset.notes ?? 0) + 1);
      start.call(this, when);
    };
  });
  await openGame(page, await linkTo({ size: 80 }));
  await holdStill(page);
  await page.keyboard.down('ArrowRight');
  expect(await ordersOf(page)).toMatchObject([near({ x: 9, z: 0 })]);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('q');
  await expect.poll(async () => Math.abs((await cameraOf(page)).yaw)).toBeGreaterThan(0.05);
  await page.keyboard.up('q');

  const notes = (): Promise<number> => page.evaluate(() => Number(document.body.dataset.notes ?? 0));
  await page.keyboard.press('m');
  await expect(page.getByRole('button', { name: 'Unmute' })).toBeVisible();
  const heard = await notes();
  await page.mouse.click(400, 300);
  expect(await notes()).toBe(heard);
  await page.keyboard.press('m');
  await page.evaluate(() => scene.sound('life'));
  expect(await notes()).toBeGreaterThan(heard);

  const paused = page.getByRole('dialog', { name: 'Paused' });
  await page.keyboard.press('p');
  await expect(paused).toBeVisible();
  await page.evaluate(() => void Object.assign(scene.session, { holdAt: 100 }));
  await drawFrames(page, 5);
  expect((await stateOf(page))?.tick).toBe(0);
  await page.keyboard.press('Escape');
  await expect(paused).toBeHidden();
  await runTo(page, 100);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(paused).toBeVisible();
  await page.keyboard.press('p');
  await expect(paused).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

  test('a drag turns the view, a pinch zooms, and only a tap gives an order', async ({ page }) => {
    await openGame(page, await linkTo({ size: 50, name: 'A level with a name far too long to fit on a phone' }));
    await holdStill(page);
    await expect(page.getByRole('button', { name: 'Pause' })).toBeInViewport({ ratio: 1 });
    const device = await page.context().newCDPSession(page);
    const swipe = async (from: number[], to: number[]): Promise<void> => {
      const fingers = (xs: number[]) => xs.map((x, id) => ({ x, y: 300, id }));
      await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(from) });
      await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(to) });
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const before = await cameraOf(page);
    await swipe([100], [200]);
    await swipe([150, 210], [120, 240]);
    const after = await cameraOf(page);
    expect(Math.abs(after.yaw - before.yaw)).toBeGreaterThan(0.3);
    expect(after.distance).toBeLessThan(0.8 * before.distance);
    expect(await ordersOf(page)).toEqual([]);

    await page.touchscreen.tap(...(await pointAt(page, { x: 3, z: -3 })));
    await waitForStatus(page, 'playing');
    expect(await ordersOf(page)).toMatchObject([near({ x: 3, z: -3 })]);

    await runTo(page, 300);
    expect(await page.evaluate(() => scene.specks.count), 'dust, with reduced motion').toBe(0);
  });
});
