import { expect, openExample, test } from './open-example.js';

test('the bitecs example hunts in a worker', async ({ page }) => {
  await openExample(page, 'bitecs');
  await expect(page.locator('output')).toHaveText(/^1000 animals, \d{3,} sightings, \d{2,} caught$/);
  expect(page.workers()).toHaveLength(1);
});
