import { expect, test } from './support/test.js';

test('an unknown address says so, and leads to the title screen', async ({ page }) => {
  await page.goto('#/constructor');
  await expect(page.getByRole('alert')).toContainText('Nothing lives here');
  await page.getByRole('link', { name: 'Title screen' }).click();
  await expect(page.getByRole('heading', { name: 'Framsbots' })).toBeVisible();
  await expect(page.locator('canvas').first()).toBeVisible();
});
