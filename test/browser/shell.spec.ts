import { expect, test } from './support/test.js';

test('an unknown address says so, and leads to the title screen', async ({ page }) => {
  await page.goto('#/constructor');
  await expect(page.getByRole('alert')).toContainText('Nothing lives here');
  await page.getByRole('link', { name: 'Title screen' }).click();
  await expect(page.getByRole('heading', { name: 'Framsbots' })).toBeVisible();
  await expect(page.locator('canvas').first()).toBeVisible();
});

test('How to play links to the licences', async ({ page }) => {
  await page.goto('#/');
  await page.getByRole('button', { name: 'How to play' }).click();
  for (const [name, notice] of [
    ['MuJoCo', 'Qhull, Copyright'],
    ['the other libraries', 'three.js authors'],
  ]) {
    const [opened] = await Promise.all([page.waitForEvent('popup'), page.getByRole('link', { name }).click()]);
    await expect(opened.locator('body')).toContainText(notice);
    await opened.close();
  }
});
