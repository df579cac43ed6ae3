import type { Page } from '@playwright/test';
import type { Model } from '../../src/genetics/index.js';
import { expect, test } from './support/test.js';
import { Workshop } from './support/workshop.js';

/** The ends that stand out to a side and lie well under the spine. */
const feetOf = ({ parts, joints }: Model): Model['parts'] =>
  parts.filter(
    ({ position: { y, z } }, part) => !joints.some(({ from }) => from === part) && Math.abs(y) > 0.8 && z < -0.3,
  );

const expectJoints = (page: Page, count: number): Promise<void> =>
  expect(page.getByRole('group', { name: 'Joints' }).getByRole('button')).toHaveCount(count);

test('a four-legged body is built with the pointer alone, trained, and played', async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.onGameScene = (scene) => Object.assign(globalThis, { scene });
  });
  const shop = await Workshop.open(page);
  await shop.press('Spine');
  await expectJoints(page, 5);
  await shop.drag(1, 95, 90);
  await expectJoints(page, 9);
  await shop.drag(3, 95, 75);
  await expectJoints(page, 13);
  await shop.press('Grip');
  expect(feetOf(await shop.model()).map(({ friction }) => friction)).toEqual([0.4, 0.4, 1.5, 1.5]);

  // The second click of a double click does not stop it.
  await shop.button('Train').dblclick();
  await expect(page.getByRole('list', { name: 'Metres run, by lane' }).getByRole('listitem')).toHaveCount(4);
  await expect(shop.training).toContainText(/It walks and steers: 1[4-6] of 16 goals/, { timeout: 200_000 });

  await shop.press('Play as it');
  await expect(page.getByText('to set off')).toBeVisible();
  const player = await page.evaluateHandle(() => globalThis.scene.player);
  expect(await player.evaluate(({ figure }) => [figure.name, figure.joints.length])).toEqual(['Spine', 12]);
  await page.mouse.click(480, 200);
  await page.waitForFunction(({ position }) => Math.hypot(position.x, position.z) > 1, player);
});

test('the keyboard alone reshapes a typed body, and the text and the view follow each other', async ({ page }) => {
  const shop = await Workshop.open(page);
  const type = async (keys: string): Promise<void> => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await shop.genotype.fill('XXX');
  await expectJoints(page, 4);
  await shop.joint(0).focus();
  await type('ArrowRight n');
  await expect(shop.joint(5)).toBeFocused();
  const [foot] = feetOf(await shop.model());
  await type('Shift+ArrowDown Shift+ArrowDown s');
  await expect(shop.joint(7)).toHaveAccessibleName('Joint 7, an end, slides');
  expect(feetOf(await shop.model())[0].position.z).toBeCloseTo(foot.position.z - 0.2);

  await type('m Delete');
  await expectJoints(page, 7);
  await expect(shop.joint(4)).toBeFocused();
  await type('Control+z Control+z Control+z Control+z');
  await expect(shop.genotype).toHaveValue('XXX');
  await type('Control+Shift+z');
  await expectJoints(page, 8);
});

test('a trained creature keeps its brain when it is reshaped, and surprises and variations can be undone', async ({
  page,
}) => {
  const shop = await Workshop.open(page);
  await shop.press('Open', 'Built in', /^Strider/, 'Shape', 'Move');
  const before = await shop.model();
  const last = before.parts.length - 1;
  await shop.joint(last).focus();
  await shop.press('Longer');
  await expect(shop.genotype).toHaveValue(/^\/\/0/);
  expect((await shop.model()).neurons).toEqual(before.neurons);
  await expect(page.getByText('Its brain no longer fits this body.')).toBeVisible();
  await expect(shop.genotype).toHaveAttribute('autocorrect', 'off');

  const reshaped = await shop.genotype.inputValue();
  await shop.press('Surprise me');
  await expect(shop.genotype).not.toHaveValue(reshaped);
  const surprise = await shop.genotype.inputValue();
  await shop.press('Variations');
  await page.locator('.shape-card').last().click();
  await expect(shop.genotype).not.toHaveValue(surprise);
  await shop.press('Undo', 'Undo');
  await expect(shop.genotype).toHaveValue(reshaped);

  await shop.press('Play as it');
  await expect(page).toHaveURL(/player=Strider(\+|%20)2/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test('a finger pulls out legs, a second finger calls that off, and every tool is in reach', async ({
    page,
    context,
  }) => {
    const shop = await Workshop.open(page);
    await shop.press('Spine');
    await expectJoints(page, 5);
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const isCalledOff of [true, false]) {
      const start = await shop.middleOf(2);
      const end = { x: start.x + 75, y: start.y + 70 };
      await touch('touchStart', start);
      await touch('touchMove', end);
      if (isCalledOff) await touch('touchStart', { ...end, id: 0 }, { x: 40, y: 200, id: 1 });
      // A finger that lifts while moving starts a fling, and Chromium spends the next tap on stopping that.
      await page.waitForTimeout(200);
      await touch('touchEnd');
    }
    await expectJoints(page, 9);
    const tools = page.getByRole('region', { name: 'Shaping' }).getByRole('button');
    for (const tool of await tools.all()) await expect(tool).toBeInViewport({ ratio: 0.99 });
    await shop.button('Delete').tap();
    await expectJoints(page, 7);
  });
});
