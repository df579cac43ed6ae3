import { expect, openExample, test } from './open-example.js';

test('the three.js example sees the thief only outside cover', async ({ page }) => {
  await openExample(page, 'three');
  const verdict = page.locator('output');
  await expect(verdict).toContainText('Blocked by mesh');
  await page.mouse.move(373, 180);
  await expect(verdict).toContainText('Seen');
  await page.mouse.move(320, 273);
  await expect(verdict).toContainText('Blocked by mesh');
});
