import type { Page } from '@playwright/test';
import type { Play } from '../../app/your-level/play.js';
import { CLOISTER, glbOf, objOf, TILESET, tmxOf, yard } from '../unit/app/your-level/files.js';
import { chooseFile, MARKUP, press } from './support/files.js';
import { expect, test } from './support/test.js';

declare global {
  var heistPlay: Play;
}

// With reduced motion a game starts paused, so nothing happens before a test asks for it.
test.use({ viewport: { width: 640, height: 400 }, contextOptions: { reducedMotion: 'reduce' } });

const mood = (page: Page) => page.getByRole('status', { name: 'Guards' });
const aboutLevel = (page: Page) => page.getByRole('region', { name: 'The level' });

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.onHeistPlay = (made) => {
      globalThis.heistPlay = made;
    };
  });
  await page.goto('#/your-level');
  await expect(mood(page)).toHaveText('Paused');
});

async function drop(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const contents = Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] }));
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const { name, bytes } of given) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, contents);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('in a dropped level the thief is seen and hides, and the guards split up', async ({ page }) => {
  await drop(page, { 'yard.glb': glbOf(yard()) });
  await expect(aboutLevel(page)).toContainText('"yard.glb": 24 × 16 m, 3 m high, 96 triangles');
  await expect(mood(page)).toHaveText('Move to begin');
  await page.getByRole('checkbox', { name: 'Guards can catch you' }).uncheck();
  // It would take Space from the game.
  await expect(page.getByRole('checkbox', { name: 'Guards can catch you' })).not.toBeFocused();

  const guardsIn = (state: string) => page.getByRole('list', { name: 'Each guard' }).getByText(state, { exact: true });
  // The thief stands before the squad, in the dark. Stepped by hand, the game goes the same way on any machine.
  await page.evaluate(() => {
    const { game, stage } = heistPlay;
    for (const lamp of game.lamps) lamp.update({ enabled: false });
    for (const [i, guard] of game.guards.entries()) {
      guard.agent.teleport({ x: 5 - 0.7 * (i >> 1), y: 1.1, z: 1.7 + 0.7 * (i & 1) }, { x: 1, y: 0, z: 0 });
      game.squad.add(guard.agent);
    }
    game.thief.agent.teleport({ x: 7.6, y: 1.1, z: 2 });
    while (game.world.time < 10 && game.guards[0].order.state !== 'chase') game.step();
    stage.invalidate();
  });
  await expect(mood(page)).toHaveClass('seen');
  await expect(guardsIn('chase').first()).toBeVisible();

  // It runs until they lose it, and then sneaks round the middle wall.
  const gaps = await page.evaluate(() => {
    const { game, stage } = heistPlay;
    const { guards, thief, world } = game;
    const widestGap = (): number =>
      Math.max(...guards.flatMap((a) => guards.map((b) => Math.hypot(a.feet.x - b.feet.x, a.feet.z - b.feet.z))));
    const areSearching = (): boolean => guards.every(({ order }) => order.state === 'search');
    thief.goal = { x: 22.5, y: 0.2, z: 11 };
    while (world.time < 20 && !areSearching()) game.step({ isRunning: true });
    const atFirst = widestGap();
    while (world.time < 30 && areSearching() && widestGap() < 7) game.step();
    stage.invalidate();
    return { atFirst, atLast: widestGap() };
  });
  expect(gaps.atFirst).toBeLessThan(4);
  expect(gaps.atLast).toBeGreaterThanOrEqual(7);
  await expect(mood(page)).toHaveClass('hunted');
  const cutOff = (reasons: Element[]) => reasons.filter((each) => each.scrollWidth > each.clientWidth).length;
  expect(await page.locator('.reason').evaluateAll(cutOff)).toBe(0);
  await expect(guardsIn('search')).toHaveCount(4);
  await expect(page.getByText(/The pink glow .* ruled out \d+%/)).toBeVisible();
});

test('a refused file leaves the game as it was, and scale and up axis mend it', async ({ page }) => {
  const alert = page.getByRole('alert');
  await drop(page, { [`${MARKUP}.obj`]: 'v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3' });
  await expect(alert).toContainText(/<img src=x.*no walkable floor/);
  expect(await page.evaluate(() => heistPlay.game.doors.length)).toBeGreaterThan(0);

  const inCentimetres = objOf(yard(), ([x, y, z]) => [100 * x, -100 * z, 100 * y]);
  await chooseFile(page, 'Open a level', 'yard.obj', inCentimetres);
  await expect(alert).toContainText('past the limit of 300 m');
  await page.getByLabel('Up axis').selectOption({ label: 'Z' });
  await page.getByLabel('Scale').fill('0.01');
  await page.getByLabel('Scale').press('Enter');
  await expect(aboutLevel(page)).toContainText('24 × 16 m, 3 m high');
  await expect(alert).toBeHidden();

  await press(page, 'Museum');
  await page.waitForFunction(() => heistPlay.game.doors.length > 0);
});

test('a Tiled map asks for its tileset, and for which layer is walls, and comes back as a program', async ({
  page,
}) => {
  await drop(page, { 'cloister.tmx': tmxOf(CLOISTER, { layer: 'Stone', tilesetFile: 'stone.tsx' }) });
  await expect(page.getByRole('alert')).toContainText('it needs "stone.tsx"');
  await drop(page, { 'stone.png': '', 'stone.tsx': TILESET });
  await expect(aboutLevel(page)).toContainText('Nothing is marked as a wall');
  await page.getByRole('checkbox', { name: 'Stone' }).check();
  await expect(aboutLevel(page)).toContainText('"cloister.tmx": 15 × 15 m, 3 m high');

  await press(page, 'Get the code');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(download.suggestedFilename()).toBe('cloister.zip');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('in a firefight the mouse, a key and a finger each fire', async ({ page }) => {
    await press(page, 'Firefight');
    await expect(mood(page)).toHaveText('Move to begin');
    const shoot = {
      mouse: ({ clientX, clientY }) => page.mouse.click(clientX, clientY),
      key: () => page.keyboard.press('Space'),
      finger: ({ clientX, clientY }) => page.touchscreen.tap(clientX, clientY),
    };
    for (const [i, fire] of Object.values(shoot).entries()) {
      // One soldier after another is held still before the player.
      const point = await page.evaluate((i) => {
        const { game, stage, view, isPaused } = heistPlay;
        isPaused.set(true);
        const { agent } = game.roster[i];
        Object.assign(game.roster[i], { health: 1 });
        game.canLose = false;
        game.thief.loadedAt = 0;
        game.crowd.remove(agent);
        agent.teleport({ x: 12, y: 1.3, z: 27 });
        view.draw(1, 0);
        return stage.pagePointOf(agent.position);
      }, i);
      await fire(point);
      await page.waitForFunction((i) => heistPlay.game.roster[i].isDown, i);
    }
    await expect(page.getByRole('list', { name: 'Each guard' }).getByText('down', { exact: true })).toHaveCount(3);
  });

  test('keys, a click and a tap move the thief, who can be caught and play again', async ({ page }) => {
    await page.keyboard.down('KeyD');
    await page.waitForFunction(() => heistPlay.game.thief.feet.x > 9.5);
    await page.keyboard.up('KeyD');

    for (const [x, point] of [
      [7, (left: number, top: number) => page.mouse.click(left, top)],
      [10, (left: number, top: number) => page.touchscreen.tap(left, top)],
    ] as const) {
      await page.keyboard.press('KeyP');
      await page.waitForFunction(() => !heistPlay.view.draw(1, 0));
      const { clientX, clientY } = await page.evaluate((x) => heistPlay.stage.pagePointOf({ x, y: 0.4, z: 26.5 }), x);
      await point(clientX, clientY);
      await page.waitForFunction((x) => {
        const { feet, goal } = heistPlay.game.thief;
        return !goal && Math.abs(feet.x - x) < 0.7;
      }, x);
    }

    await page.getByRole('button', { name: 'Alarm' }).tap();
    await expect(mood(page)).not.toHaveClass('unseen');
    // A search may miss a thief in the dark, so this one is held before a guard in the open hall.
    await page.evaluate(() => {
      const { game } = heistPlay;
      for (let step = 0; step < 600 && !game.outcome; step++) {
        game.guards[0].agent.teleport({ x: 17.5, y: 1.3, z: 18.5 });
        const { position, forward } = game.guards[0].agent;
        game.thief.agent.teleport({ x: position.x + 0.8 * forward.x, y: position.y, z: position.z + 0.8 * forward.z });
        game.step();
      }
    });
    await expect(page.getByRole('alert')).toContainText('caught you');
    await page.waitForFunction(() => !heistPlay.view.draw(1, 0));
    const feet = await page.evaluate(() => heistPlay.stage.pagePointOf(heistPlay.game.thief.feet));
    expect(feet.clientY).toBeLessThan((await page.getByRole('alert').boundingBox()).y);

    // The level waits behind its recording, and takes no keys meanwhile.
    const timeNow = () => page.evaluate(() => heistPlay.game.world.time);
    const caughtAt = await timeNow();
    await page.getByRole('link', { name: 'Why did they find me?' }).tap();
    await expect(page.locator('.recording-events [aria-current=true]').first()).toContainText(/(Spotted|Sensed) You/);
    await page.keyboard.press('KeyR');
    await page.goBack();
    await expect(page.getByRole('alert')).toContainText('caught you');
    expect(await timeNow()).toBe(caughtAt);

    await page.getByRole('button', { name: 'Play again' }).tap();
    await expect(mood(page)).toHaveText('Paused');
    expect(await timeNow()).toBe(0);
    await page.goForward();
    await expect(page).toHaveURL(/your-level$/);
  });
});
