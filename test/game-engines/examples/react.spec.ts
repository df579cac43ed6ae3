import { expect, openExample, test } from './open-example.js';

test('the React example spots the thief once the door is open, and loses it when it shuts', async ({ page }) => {
  await openExample(page, 'react');
  const verdict = page.locator('output');
  await expect(verdict).toHaveText('All quiet. Spotted 0 times.');
  await page.getByRole('button', { name: 'Open the door' }).click();
  await expect(verdict).toHaveText('Intruder! Spotted 1 time.');
  await page.getByRole('button', { name: 'Shut the door' }).click();
  await expect(verdict).toContainText('Where did they go?');
});
