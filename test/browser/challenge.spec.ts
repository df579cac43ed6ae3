import type { Page } from '@playwright/test';
import { hrefToChallenge, unpackChallenge } from '../../app/challenge/challenge-link.js';
import { copiedLink } from './support/files.js';
import { drawFrames, holdStill, linkTo, openGame, runTo, stateOf, waitForStatus } from './support/game.js';
import { expect, test } from './support/test.js';

test.use({ viewport: { width: 560, height: 520 }, reducedMotion: 'reduce' });

async function setOff(page: Page, spot: { x: number; z: number }): Promise<void> {
  await waitForStatus(page, 'waiting');
  await holdStill(page);
  await page.evaluate((goal) => scene.session.order(goal), spot);
  await runTo(page, 200);
  await drawFrames(page);
}

test('a challenge link gives a stranger the same game, a ghost, and a verdict', async ({ page, browser, faults }) => {
  const route = { x: 9, z: 9 };
  await openGame(page, `${await linkTo({ enemies: 3 })}&player=Scuttler`);
  await setOff(page, route);
  const senderAt = await page.evaluate(() => scene.player.position);
  await runTo(page);
  const sent = await stateOf(page);
  const link = await copiedLink(page, 'Challenge a friend');
  await page.getByText('Challenge a friend').dblclick();
  expect(await page.evaluate(() => String(getSelection()))).toBe('');
  await page.goto('about:blank');

  // A context of its own shares no storage with the sender's.
  const friend = await browser.newPage();
  friend.on('pageerror', (error) => faults.push(error.message));
  await openGame(friend, link);
  await expect(friend.getByText(`, for ${sent.score.toLocaleString('en')} points`)).toBeVisible();
  await setOff(friend, { x: -9, z: -9 });
  const ghostAt = await friend.evaluate('scene.layers.find((layer) => layer.rival).position');
  expect(ghostAt).toMatchObject({ x: expect.closeTo(senderAt.x, 3), z: expect.closeTo(senderAt.z, 3) });
  await runTo(friend);
  await expect(friend.getByRole('dialog')).toContainText(/You won.*You did better!They lasted/);

  // The same orders make the same game, so the ghost changes nothing.
  await friend.getByRole('button', { name: /again/ }).click();
  await setOff(friend, route);
  await runTo(friend);
  expect((await stateOf(friend))?.hash).toBe(sent.hash);
  await expect(friend.getByRole('dialog')).toContainText('A dead heat!');

  const replay = await unpackChallenge(link.split('#challenge=')[1]);
  await friend.goto(
    link.split('#')[0] + (await hrefToChallenge({ ...replay, orders: [{ ...replay.orders[0], x: -5 }] })),
  );
  await expect(friend.getByRole('alert')).toContainText('does not play out as recorded');
  await friend.goto(link.slice(0, -20));
  await expect(friend.getByRole('alert')).toContainText('cut off');
  await friend.close();
});
