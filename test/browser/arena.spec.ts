import type { Page } from '@playwright/test';
import type { Match } from '../../app/arena/match.js';
import { expect, test } from './support/test.js';

declare global {
  var match: Match;
  var news: { facingWhenHit?: number; signalsInFlight?: number; allyLearnedBy?: string };
}

test.use({ viewport: { width: 640, height: 480 } });

async function openArena(page: Page): Promise<void> {
  await page.addInitScript(() => {
    globalThis.onArenaMatch = (made) => {
      globalThis.match = made;
    };
  });
  await page.goto('#/arena');
  await expect(page.getByRole('dialog', { name: 'Tank arena' })).toBeVisible();
}

const hasPlayerFired = (): boolean => match.battle.player.loadedAt > 0;

test('a tank that is shot from behind turns, and its ally receives its signal', async ({ page }) => {
  await openArena(page);
  const { clientX, clientY } = await page.evaluate(() => {
    const { battle, stage } = match;
    const [victim, ally] = battle.enemies.map(({ tank }) => tank.agent);
    const { x, y, z } = victim.position;
    battle.player.agent.teleport({ x: x - 11, y, z });
    match.view.draw(10);

    // The battle waits for the click, however long that takes to come.
    const step = battle.step.bind(battle);
    battle.events = [];
    battle.step = (orders) => (orders.fire || battle.world.time > 0) && step(orders);

    globalThis.news = {};
    battle.world.on('hit', ({ agent }) => {
      if (agent === victim) news.facingWhenHit ??= victim.forward.x;
    });
    battle.world.on('signalSent', () => {
      news.signalsInFlight ??= battle.world.signals.length;
    });
    battle.world.on('signalReceived', ({ agent, target }) => {
      if (agent === ally && ally.target === target) news.allyLearnedBy ??= ally.recall(target).source;
    });
    return stage.pagePointOf(victim.position);
  });
  await page.getByRole('button', { name: 'Start' }).press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.mouse.click(clientX, clientY);

  await page.waitForFunction(() => match.battle.enemies[0].tank.agent.forward.x < -0.9 && news.allyLearnedBy);
  const heard = await page.evaluate(() => news);
  expect(heard.facingWhenHit).toBeGreaterThan(0.8);
  expect(heard).toMatchObject({ signalsInFlight: 1, allyLearnedBy: 'signal' });
  await expect(page.getByTitle('Score')).toHaveText('50');
});

test('keys drive, fire and pause, and a battle can be lost, retried and won', async ({ page }) => {
  await openArena(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.down('ArrowLeft');
  await page.waitForFunction(() => match.battle.player.position.x < -1);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('Space');
  await page.waitForFunction(hasPlayerFired);

  await page.keyboard.press('p');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  const secondsPassed = await page.evaluate(async () => {
    const { time } = match.battle.world;
    match.stage.invalidate();
    await new Promise(requestAnimationFrame);
    return match.battle.world.time - time;
  });
  expect(secondsPassed).toBe(0);
  await page.getByRole('button', { name: 'Restart' }).press('Enter');
  expect(await page.evaluate(() => match.battle.player.position.x)).toBe(0);

  await page.evaluate(() => {
    match.restart(5);
    const { player, enemies } = match.battle;
    const { position, forward } = enemies[0].tank.agent;
    player.armour = 1;
    player.agent.teleport({ ...position, x: position.x + 4 * forward.x, z: position.z + 4 * forward.z });
  });
  await expect(page.getByRole('dialog', { name: 'Knocked out' })).toBeVisible();
  await page.getByRole('button', { name: 'Retry wave 5' }).press('Enter');
  await expect(page.getByRole('img', { name: 'Armour: 7 of 7' })).toBeVisible();

  await page.evaluate(() => {
    for (const { tank } of match.battle.enemies.splice(0)) match.battle.world.remove(tank.agent);
  });
  await expect(page.getByRole('dialog', { name: 'The meadow is yours!' })).toContainText(/New best\s*350/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Wave 1 of 5' })).toBeVisible();
});

test('a best score is kept at once, and shown before and during a battle', async ({ page }) => {
  await openArena(page);
  await page.keyboard.press('Enter');
  await page.evaluate(() => void Object.assign(match.battle, { score: 250 }));
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(page.getByTitle('Score')).toHaveText('0');
  await expect(page.getByTitle('Best')).toHaveText('250');
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Tank arena' })).toContainText('Best score: 250');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('one thumb drives while the other fires', async ({ page, context }) => {
    await openArena(page);
    await page.getByRole('button', { name: 'Start' }).tap();
    const stick = await page.locator('.stick').boundingBox();
    const trigger = await page.getByRole('button', { name: 'Fire' }).boundingBox();
    const left = { id: 0, x: stick.x + 20, y: stick.y + stick.height / 2 };
    const right = { id: 1, x: trigger.x + trigger.width / 2, y: trigger.y + trigger.height / 2 };
    const screen = await context.newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [left, right] });
    await page.waitForFunction(() => match.battle.player.position.x < -1);
    await page.waitForFunction(hasPlayerFired);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.waitForFunction(() => match.battle.player.agent.velocity.x === 0);
  });
});
