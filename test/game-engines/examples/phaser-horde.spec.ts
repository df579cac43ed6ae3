import { expect, openExample, test } from './open-example.js';

test('the horde overwhelms a hero who walks into it, and starts again at another size', async ({ page }) => {
  await openExample(page, 'phaser-horde');
  const [status, bomb] = [page.locator('#status'), page.locator('#bomb')];
  await expect(status).toContainText('300 asleep');
  await page.keyboard.press('Space', { delay: 100 });
  await expect(bomb).toBeDisabled();
  await page.keyboard.down('ArrowUp');
  await expect(status).toHaveText('They got you.', { timeout: 120_000 });
  await page.keyboard.up('ArrowUp');

  await page.getByLabel('Size of the horde').selectOption('30');
  await expect(status).toContainText('30 asleep');
  await expect(bomb).toBeEnabled();
});
