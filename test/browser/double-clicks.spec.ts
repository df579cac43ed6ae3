import type { Page } from '@playwright/test';
import { BUILT_IN_LEVELS } from '../../src/framsbots/index.js';
import { press } from './support/files.js';
import { expect, test } from './support/test.js';
import { Workshop } from './support/workshop.js';

test.use({ viewport: { width: 1020, height: 560 }, reducedMotion: 'reduce', hasTouch: true });

const twice = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).dblclick();

test('in the editor, a double click does what one click does', async ({ page }) => {
  const undo = page.getByRole('button', { name: 'Undo' });
  const { name } = BUILT_IN_LEVELS.find(({ hunt }) => hunt?.night) ?? { name: '' };
  await page.goto('#/editor');
  await twice(page, 'Open…');
  // Its left end lies over the map, which the second click would paint.
  const card = page.getByRole('button', { name: new RegExp(`^${BUILT_IN_LEVELS[0].name}`) });
  await card.dblclick({ position: { x: 20, y: 60 } });
  await expect(page.getByLabel('Name')).toHaveValue(BUILT_IN_LEVELS[0].name);
  await expect(undo).toBeDisabled();

  await press(page, 'Open…');
  await twice(page, new RegExp(`^${name}`));
  await page.getByText('It is night').dblclick();
  await expect(page.getByLabel('It is night')).not.toBeChecked();
  await page.getByLabel('They hunt as a pack').dblclick();
  await page.getByLabel('Name').fill('Mine');
  await undo.dblclick();
  await expect(page.getByLabel('They hunt as a pack')).not.toBeChecked();
  // Someone who goes on clicking Undo means it.
  await undo.click({ clickCount: 3 });
  await expect(undo).toBeDisabled();

  await twice(page, 'Ask the bot');
  await press(page, 'Stop');
});

test('in the workshop too, and so does a double tap', async ({ page }) => {
  const shop = await Workshop.open(page, { showsText: false });
  await expect(page.getByText(/\/\/0|bend muscle/i).filter({ visible: true })).toHaveCount(0);
  await twice(page, 'Open');
  await page.getByRole('dialog').getByRole('button', { name: 'Built in' }).dblclick();
  await page.getByRole('dialog').getByRole('listitem').last().getByRole('button').dblclick();
  await shop.press('Undo');
  await expect(shop.name).toHaveValue('Lizard');
  await expect(shop.button('Undo')).toBeDisabled();

  await twice(page, 'Run the trial');
  await expect(shop.button('Run the trial')).toBeHidden();

  await shop.press('Shape');
  const session = await page.context().newCDPSession(page);
  const { x = 0, y = 0 } = (await shop.button('Mirror').boundingBox()) ?? {};
  const timestamp = Date.now() / 1000;
  for (const [at, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
    const touchPoints = type === 'touchStart' ? [{ x: x + 15, y: y + 15 }] : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: timestamp + 0.06 * at });
  }
  await shop.joint(0).focus();
  await twice(page, 'Delete');
  await shop.press('Undo');
  await expect(shop.button('Undo')).toBeDisabled();
  await expect(shop.button('Mirror')).toHaveAttribute('aria-pressed', 'false');
});
