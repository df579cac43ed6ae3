import { expect, openExample, test } from './open-example.js';

test('the Babylon example hides the thief behind a mesh and a thin instance', async ({ page }) => {
  await openExample(page, 'babylon');
  const verdict = page.locator('output');
  await expect(verdict).toHaveText('Hidden by the crate.');
  await page.mouse.move(222, 235);
  await expect(verdict).toHaveText('Hidden by the pillars.');
  await page.mouse.move(373, 180);
  await expect(verdict).toContainText('Seen');
});
