import { expect, openExample, test } from './open-example.js';

test("the Babylon example's guards run to a thief who leaves cover", async ({ page }) => {
  await openExample(page, 'babylon');
  const verdict = page.locator('output');
  await expect(verdict).toHaveText('patrol, patrol. Hidden by the crate.');
  await page.mouse.move(390, 220);
  await expect(verdict).toHaveText('Caught!');
});
