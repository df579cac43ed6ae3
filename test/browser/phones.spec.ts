import type { Page } from '@playwright/test';
import { press } from './support/files.js';
import { drawFrames, holdStill, linkTo, openGame, runTo } from './support/game.js';
import { expect, test } from './support/test.js';

const SIZES = [
  { width: 667, height: 375 },
  { width: 667, height: 331 },
  { width: 375, height: 553 },
];

test.use({ viewport: SIZES[0], hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

/** The words of each part of the HUD that lies over some of the player's body. */
const overThePlayer = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const { pose, figure } = scene.player;
    const points = figure.parts.map((_, part) =>
      scene.stage.pagePointOf({ x: pose[3 * part], y: pose[3 * part + 1], z: pose[3 * part + 2] }),
    );
    return [...document.querySelectorAll('.hides-view')].flatMap((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isOver = points.some(({ clientX: x, clientY: y }) => x > left && x < right && y > top && y < bottom);
      return isOver ? [element.textContent] : [];
    });
  });

async function atEachSize(page: Page, check: () => Promise<void>): Promise<void> {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await test.step(`${size.width}×${size.height}`, check);
  }
}

test('no card covers the player, at the start or in a corner', async ({ page }) => {
  const hint = 'Keep to the dark, and put out the lamps as you pass. '.repeat(3).trim();
  const hunt = { routes: [[[16, 16]]], sightRange: 3, hearingRange: 0, night: { darkRange: 3, lamps: [[8, 0]] } };
  await openGame(page, await linkTo({ mode: 'hunt', size: 44, hint, hunt }));
  await holdStill(page);
  await expect(page.getByRole('note')).toContainText('lead the hunters into each other');
  await atEachSize(page, async () => {
    await drawFrames(page);
    await expect(page.getByRole('button', { name: 'Got it' })).toBeVisible();
    expect(await overThePlayer(page)).toEqual([]);
    await expect(page.getByRole('note')).toBeInViewport({ ratio: 1 });
  });

  await page.evaluate(() => scene.session.order({ x: -21, z: -21 }));
  await runTo(page, 1500);
  expect(await page.evaluate(() => scene.player.position.z)).toBeLessThan(-18);
  await atEachSize(page, async () => {
    await drawFrames(page);
    await expect.poll(() => overThePlayer(page)).toEqual([]);
  });
});

test('the title’s menu, the editor’s faults and the lab’s tabs are shown whole', async ({ page }) => {
  await page.goto('#/');
  await atEachSize(page, async () => {
    for (const link of await page.locator('.title-menu .button').all()) await expect(link).toBeInViewport({ ratio: 1 });
  });
  await page.getByRole('link', { name: 'Packhunt' }).click();
  await expect(page.getByText("import { World } from '@packhunt/core'")).toBeVisible();

  await page.goto('#/editor');
  await press(page, 'Settings');
  await page.getByLabel('Enemies', { exact: true }).and(page.getByRole('spinbutton')).fill('400');
  await atEachSize(page, () => expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 }));

  await page.setViewportSize({ width: 1000, height: 500 });
  await page.goto('#/lab');
  await expect(page.getByRole('link', { name: 'Recording' })).toBeInViewport({ ratio: 1 });
});
