import { expect, openExample, test } from './open-example.js';

test("the three.js example's guards run to a thief who leaves cover", async ({ page }) => {
  await openExample(page, 'three');
  const verdict = page.locator('output');
  await expect(verdict).toContainText('patrol, patrol, patrol. Blocked by mesh');
  await page.mouse.move(390, 220);
  await expect(verdict).toHaveText('Caught!');
});
