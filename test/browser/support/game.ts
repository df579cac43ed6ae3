import { expect, type Page } from '@playwright/test';
import type { GameScene } from '../../../app/game/scene/game-scene.js';
import type { SessionState } from '../../../app/game/session.js';
import type { Spot } from '../../../src/creatures/ground.js';
import type { Level } from '../../../src/framsbots/level.js';
import { readLevel } from '../../../src/framsbots/level-file.js';
import { packLink } from '../../../src/framsbots/links.js';

declare global {
  /** The scene on show, in a page that `watchScenes` prepared. */
  var scene: GameScene;
}

export async function watchScenes(page: Page): Promise<void> {
  await page.addInitScript(() => {
    globalThis.onGameScene = (shown) => {
      globalThis.scene = shown;
    };
  });
}

export const stateOf = (page: Page): Promise<SessionState | undefined> =>
  page.evaluate(() => globalThis.scene?.session.state.get());

export async function waitForStatus(page: Page, status: SessionState['status']): Promise<void> {
  await page.waitForFunction((wanted) => globalThis.scene?.session.state.get().status === wanted, status);
}

/** Opens an address, and waits until its game is shown and waits for the first order. */
export async function openGame(page: Page, address: string): Promise<void> {
  await watchScenes(page);
  await page.goto(address);
  await waitForStatus(page, 'waiting');
  await drawFrames(page);
}

export async function drawFrames(page: Page, count = 2): Promise<void> {
  await page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      scene.stage.invalidate();
      await new Promise(requestAnimationFrame);
    }
  }, count);
}

/** Lets the game run to a tick, or to its end, as fast as it can, and holds it there. */
export async function runTo(page: Page, tick = Number.POSITIVE_INFINITY): Promise<void> {
  await page.evaluate((holdAt) => void Object.assign(scene.session, { holdAt, speed: 50 }), tick);
  await page.waitForFunction((wanted) => {
    const { tick, finished } = scene.session.state.get();
    return finished || tick >= wanted;
  }, tick);
}

/** Keeps a game that has not begun at its first tick, whatever orders it gets. */
export const holdStill = (page: Page): Promise<void> => runTo(page, 0);

export const ordersOf = (page: Page) => page.evaluate(async () => (await scene.session.record()).orders);

/** Where on the page a spot on the ground is shown. */
export async function pointAt(page: Page, spot: Spot): Promise<[x: number, y: number]> {
  const { clientX, clientY } = await page.evaluate(
    ({ x, z }) => scene.stage.pagePointOf({ x, y: scene.heightAt(x, z), z }),
    spot,
  );
  return [clientX, clientY];
}

export const SMALL_LEVEL = {
  version: 1,
  name: 'Pen',
  size: 24,
  edge: 'fence',
  terrain: 'flat',
  enemies: 1,
  dead: 'kill',
};

/** The address of a small level, with some of its fields changed. */
export async function linkTo(fields: Partial<Level> = {}): Promise<string> {
  return `#${await packLink({ level: readLevel(JSON.stringify({ ...SMALL_LEVEL, ...fields })) })}&seed=1`;
}

export async function expectTally(page: Page, name: string, value: number): Promise<void> {
  await expect(page.getByLabel(name, { exact: true })).toHaveText(String(value));
}

/** Has the next game that waits to begin end at once, for tests of what follows a game. */
export async function endGame(page: Page, ending: Partial<SessionState>): Promise<void> {
  await page.waitForFunction(() => globalThis.scene?.stage.element.isConnected && scene.session.takesOrders);
  await page.evaluate((fields) => {
    const { state } = scene.session;
    state.set({ ...state.get(), ...fields, finished: true });
  }, ending);
}
