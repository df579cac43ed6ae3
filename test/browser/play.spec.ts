import type { Page } from '@playwright/test';
import { BUILT_IN_CREATURES } from '../../src/creatures/built-in.js';
import { loadEngine } from '../../src/creatures/engine.js';
import { Bot, BUILT_IN_LEVELS, Game, Playback, readReplay } from '../../src/framsbots/index.js';
import { download } from './support/files.js';
import {
  drawFrames,
  expectTally,
  holdStill,
  linkTo,
  openGame,
  ordersOf,
  pointAt,
  runTo,
  stateOf,
  waitForStatus,
  watchScenes,
} from './support/game.js';
import { expect, test } from './support/test.js';

const [FIRST, SECOND] = BUILT_IN_LEVELS;
const TICKS_BETWEEN_CLICKS = 50;
/** A farther spot might be out of view, m. */
const LONGEST_CLICK = 9;

/** Plays the game on show by clicks. A twin of it runs here, gets the same orders, and asks the bot where to click. */
async function playByClicks(page: Page): Promise<Game> {
  const { setup } = await page.evaluate(() => scene.session.record());
  const twin = new Game(await loadEngine(), setup);
  const bot = new Bot(twin);
  await holdStill(page);
  do {
    bot.play();
    const { goal = { x: 0, z: 0 } } = twin;
    const { x, z } = twin.player.walker.position;
    const share = Math.min(1, LONGEST_CLICK / Math.hypot(goal.x - x, goal.z - z));
    // The camera is stopped over the player, so that the click lands where it was aimed.
    await page.evaluate(() => {
      scene.cameraMode = 'free';
      scene.stage.look({ target: scene.player.position, distance: 50 });
    });
    await page.mouse.click(...(await pointAt(page, { x: x + share * (goal.x - x), z: z + share * (goal.z - z) })));
    const order = (await ordersOf(page)).at(-1);
    expect(order?.tick).toBe(twin.tick);
    twin.order(order ?? goal);
    for (let tick = 0; tick < TICKS_BETWEEN_CLICKS; tick++) twin.step();
    await runTo(page, twin.tick);
  } while (twin.status === 'playing');
  expect((await stateOf(page))?.hash).toBe(twin.hash());
  twin.dispose();
  return twin;
}

test.describe(() => {
  test.use({ viewport: { width: 720, height: 480 } });

  test('level 1 is won by clicks, level 2 begins, and the win is kept', async ({ page }) => {
    test.slow();
    await openGame(page, `#/play/${FIRST.id}?seed=1`);
    await expect(page.getByRole('note')).toContainText(FIRST.hint ?? 'a hint');
    await expectTally(page, 'Enemies left', FIRST.enemies);
    let game = await playByClicks(page);
    while (game.status === 'lost' && game.lives > 0) {
      await page.getByRole('button', { name: 'Try again' }).click();
      await waitForStatus(page, 'waiting');
      game = await playByClicks(page);
    }
    await expect(page.getByRole('dialog', { name: 'Level cleared!' })).toBeVisible();
    expect((await stateOf(page))?.score).toBeGreaterThanOrEqual(100 * FIRST.enemies);

    const playback = new Playback(await loadEngine(), readReplay((await download(page, 'Save replay')).text));
    playback.seek(Number.POSITIVE_INFINITY);
    expect([playback.game.status, playback.game.hash()]).toEqual(['won', game.hash()]);

    await page.getByRole('button', { name: 'Next level' }).click();
    await expect(page.getByRole('heading', { name: SECOND.name })).toBeVisible();
    await waitForStatus(page, 'waiting');
    await expectTally(page, 'Enemies left', SECOND.enemies);
    expect(page.url()).toContain(SECOND.id);

    await page.goto('#/levels');
    await page.reload();
    await expect(page.getByRole('link', { name: FIRST.name })).toContainText(/Best \d:\d\d\.\d/);
    await expect(page.getByRole('img', { name: 'Won' })).toHaveCount(1);
  });

  test('each loss costs a life, and the last ends the game', async ({ page }) => {
    await openGame(page, await linkTo());
    for (const lives of [3, 2, 1]) {
      await waitForStatus(page, 'waiting');
      await expectTally(page, 'Lives', lives);
      await page.evaluate(() => scene.session.order(scene.player.position));
      await runTo(page);
      if (lives > 1) await page.getByRole('button', { name: 'Try again' }).click();
    }
    await expect(page.getByRole('dialog', { name: 'Game over' })).toBeVisible();
    await page.keyboard.press('Enter');
    await expectTally(page, 'Lives', 3);
  });
});

test('the title screen shows the bot playing, and leads to the first level', async ({ page }) => {
  await watchScenes(page);
  await page.goto('');
  await page.waitForFunction(() => globalThis.scene?.session.state.get().tick > 550);
  expect((await ordersOf(page)).length).toBeGreaterThan(0);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('heading', { name: FIRST.name })).toBeVisible();
  await waitForStatus(page, 'waiting');
});

test('either side can be any built-in or kept creature', async ({ page }) => {
  const [, second, third] = BUILT_IN_CREATURES;
  await page.addInitScript(
    (creature) => {
      localStorage.setItem('packhunt.creatures', JSON.stringify({ version: 1, data: [creature] }));
    },
    { ...second, name: 'Mine' },
  );
  await watchScenes(page);
  await page.goto('#/levels');
  await page.getByLabel('Play as').selectOption({ label: 'Mine (yours)' });
  await expect(page).toHaveURL(/player=Mine/);
  await page.getByLabel('Play against').selectOption({ label: third.name });
  await expect(page).toHaveURL(/enemy=/);
  await page.getByRole('link', { name: FIRST.name }).click();
  await waitForStatus(page, 'waiting');
  const names = await page.evaluate(() => scene.cast.map(({ figure }) => figure.name));
  expect(names).toEqual(['Mine', ...Array(FIRST.enemies).fill(third.name)]);
});

test('draw calls do not grow with creatures, and a waiting game draws nothing', async ({ page }) => {
  const drawCalls = async (): Promise<number> => {
    await drawFrames(page);
    return page.evaluate(() => scene.stage.renderer.info.render.calls);
  };
  await openGame(page, await linkTo({ size: 80, enemies: 2 }));
  const few = await drawCalls();
  await page.goto(await linkTo({ size: 80, enemies: 60 }));
  await page.waitForFunction(() => scene.cast.length === 61);
  expect(await drawCalls()).toBe(few);

  const drawnInTenFrames = (): Promise<number> =>
    page.evaluate(async () => {
      const { render } = scene.stage.renderer.info;
      const before = render.frame;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return render.frame - before;
    });
  await expect.poll(drawnInTenFrames).toBe(0);
});

test('enemies under the HUD are pointed at', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 600 });
  await openGame(page, await linkTo({ size: 60, hint: 'A hint, whose card lies over the near side of the field.' }));
  const arrowsWithEnemyAt = (point: { x: number; y: number }): Promise<number> =>
    page.evaluate(async ({ x, y }) => {
      const { stage, cast } = scene;
      scene.cameraMode = 'free';
      const offset = stage.groundAt({ clientX: x, clientY: y }, () => cast[1].position.y).sub(cast[1].position);
      stage.look({ target: stage.orbit.target.clone().sub(offset) });
      let arrows = 0;
      Object.assign(scene.labels, { drawArrow: () => arrows++ });
      stage.invalidate();
      await new Promise(requestAnimationFrame);
      return arrows;
    }, point);
  expect(await arrowsWithEnemyAt({ x: 450, y: 200 })).toBe(0);
  for (const part of [page.getByRole('note'), page.getByRole('timer'), page.getByRole('button', { name: 'Pause' })]) {
    const { x, y, width, height } = await part.boundingBox();
    expect(await arrowsWithEnemyAt({ x: x + width / 2, y: y + height / 2 })).toBe(1);
  }
});
