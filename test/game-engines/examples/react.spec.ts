import { expect, openExample, test } from './open-example.js';

test("the React example's guards run through the door to the thief, once it is open", async ({ page }) => {
  await openExample(page, 'react');
  const verdict = page.locator('output');
  await expect(verdict).toHaveText('All quiet. Spotted 0 times.');
  await page.getByRole('button', { name: 'Open the door' }).click();
  await expect(verdict).toHaveText(/^Caught! Spotted [1-9]/);
});
