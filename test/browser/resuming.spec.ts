import type { Page } from '@playwright/test';
import { BUILT_IN_CREATURES } from '../../src/creatures/built-in.js';
import { BUILT_IN_LEVELS } from '../../src/framsbots/index.js';
import { press } from './support/files.js';
import {
  endGame,
  expectTally,
  holdStill,
  linkTo,
  openGame,
  ordersOf,
  waitForStatus,
  watchScenes,
} from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ viewport: { width: 560, height: 440 }, reducedMotion: 'reduce' });

const [FIRST, SECOND] = BUILT_IN_LEVELS;

async function expectRun(page: Page, name: string, lives: number, score: number): Promise<void> {
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
  await expectTally(page, 'Lives', lives);
  await expectTally(page, 'Score', score);
}

test('a run goes on after a replay, Back, Forward and a reload, and a link begins a new one', async ({ page }) => {
  await watchScenes(page);
  await page.goto('#/levels');
  await page.getByRole('link', { name: FIRST.name }).click();
  await endGame(page, { status: 'won', lives: 2, score: 700 });
  await page.getByRole('button', { name: 'Watch replay' }).dblclick();
  await page.getByRole('button', { name: 'Back to the game' }).waitFor();
  await page.reload();
  await page.getByRole('button', { name: 'Back to the game' }).dblclick();
  await expectRun(page, SECOND.name, 2, 700);
  expect(page.url()).toContain(SECOND.id);

  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Levels' })).toBeVisible();
  await page.goForward();
  await expectRun(page, SECOND.name, 2, 700);
  await page.reload();
  await expectRun(page, SECOND.name, 2, 700);

  await page.goto('#/levels');
  await page.getByRole('link', { name: FIRST.name }).click();
  await expectRun(page, FIRST.name, 3, 0);
});

test('an endless run shows its seed, outlasts a reload, and is continued from its menu', async ({ page }) => {
  await watchScenes(page);
  await page.goto('#/endless');
  await page.getByRole('textbox', { name: 'Seed' }).fill(' ');
  await expect(page.getByRole('button', { name: 'Set off' })).toBeDisabled();
  await page.getByRole('textbox', { name: 'Seed' }).fill('otter');
  await page.reload();
  await page.getByRole('link', { name: 'Set off' }).click();
  await endGame(page, { status: 'won', lives: 3, score: 400 });
  await press(page, 'Next level');
  await page.reload();
  await expect(page.getByText('Endless 2 · seed otter')).toBeVisible();
  await expectTally(page, 'Score', 400);

  await page.goBack();
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('otter');
  await page.getByRole('link', { name: 'Set off' }).click();
  await expect(page.getByText('Endless 1 · seed otter')).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page.getByText('Endless 2 · seed otter')).toBeVisible();
  await expectTally(page, 'Score', 400);
});

test('Space throws after buttons were clicked, and other creatures wait to be confirmed', async ({ page }) => {
  await openGame(page, await linkTo({ mode: 'hunt', size: 50 }));
  await holdStill(page);
  for (const name of ['Mute', 'Pause', 'Resume']) await press(page, name);
  await page.keyboard.press('Space');
  await expect.poll(() => ordersOf(page)).toMatchObject([{ kind: 'throw' }]);
  await press(page, 'Unmute');
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Mute', exact: true })).toBeVisible();

  await page.keyboard.press('p');
  await page.getByLabel('Play as').press('ArrowDown');
  await page.getByLabel('Play as').press('ArrowDown');
  expect(await ordersOf(page)).toHaveLength(1);
  await press(page, 'Start over with these creatures');
  await waitForStatus(page, 'waiting');
  expect(await page.evaluate(() => scene.player.figure.name)).toBe(BUILT_IN_CREATURES[1].name);

  // Space that is still being tapped as the game ends does not dismiss the result.
  await endGame(page, { status: 'lost', lives: 2 });
  const result = page.getByRole('dialog', { name: 'Caught!' });
  while (!(await result.isVisible())) await page.keyboard.press('Space', { delay: 100 });
  for (let tap = 0; tap < 8; tap++) await page.keyboard.press('Space', { delay: 250 });
  await expect(result).toContainText('100 points an enemy');
  await page.keyboard.press('Enter');
  await expect(result).toBeHidden();
});
