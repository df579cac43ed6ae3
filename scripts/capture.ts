// Makes the pictures in docs/images from games that the bot plays. It needs Chromium and ffmpeg.
// With the argument `still` or `film`, it makes only that one.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from '@playwright/test';
import { build } from 'vite';
import { serveFolder } from '../src/cli/serve.js';
import { loadEngine } from '../src/creatures/engine.js';
import type { Spot } from '../src/creatures/ground.js';
import { TICKS_PER_SECOND } from '../src/creatures/physics.js';
import { Bot, BUILT_IN_LEVELS, Game, type Level } from '../src/framsbots/index.js';
import type { Order } from '../src/framsbots/orders.js';
import { groundDistance } from '../src/framsbots/spots.js';
import { CHROMIUM } from '../test/browser/support/chromium.js';
import { openGame } from '../test/browser/support/game.js';

declare global {
  /** Lets time pass in the page, gives the orders that fall due, and returns the tick. */
  var passTime: (ms: number, isDrawn: boolean) => Promise<number>;
}

interface Take {
  id: string;
  seed: number;
  orders: readonly Order[];
  /** Its best moment: a death with much going on near the player. */
  climax: { tick: number; interest: number; pack: Spot; yaw: number };
}

const IMAGES = fileURLToPath(new URL('../docs/images', import.meta.url));
const SEEDS = 5;
/** From the player, m. */
const IN_PICTURE = 15;
const LEVEL = 'menagerie';
const STILL = { width: 1280, height: 720 };
const FILM = { width: 768, height: 432 };
const FILM_SECONDS = 8;
const FRAMES_A_SECOND = 20;
const MOST_FILM_BYTES = 3e6;

const engine = await loadEngine();

function momentOf({ tick, player, enemies }: Game): Take['climax'] {
  const near = enemies
    .map(({ walker }) => walker)
    .filter(({ position, state }) => state !== 'gone' && groundDistance(position, player.walker.position) < IN_PICTURE);
  const mean = (axis: keyof Spot): number => near.reduce((sum, { position }) => sum + position[axis], 0) / near.length;
  const interest = near.length + near.filter(({ state }) => state === 'alive').length;
  const pack = { x: mean('x'), z: mean('z') };
  const { x, z } = player.walker.position;
  const ahead = (Math.atan2(x - pack.x, z - pack.z) * 180) / Math.PI;
  // The camera goes ahead of the pack, where the faces are, and to the side from which shadows show.
  return { tick, interest, pack, yaw: ahead + (Math.sin(((ahead + 56) * Math.PI) / 180) > 0 ? 40 : -40) };
}

/** Of the bot's games, the one with the best moment that it outlives for the rest of a film. */
function bestTake(id: string): Take {
  const level = BUILT_IN_LEVELS.find((each) => each.id === id) as Level;
  const takes: Take[] = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const game = new Game(engine, { level, seed });
    const bot = new Bot(game);
    const moments: Take['climax'][] = [];
    do {
      bot.play();
      game.step();
      if (game.events.some(({ type }) => type === 'death')) moments.push(momentOf(game));
    } while (game.status === 'playing' && game.seconds < 120);
    const latest = game.tick - (game.status === 'lost' ? FILM_SECONDS * TICKS_PER_SECOND : 0);
    const [climax] = moments.filter(({ tick }) => tick <= latest).sort((a, b) => b.interest - a.interest);
    if (climax) takes.push({ id, seed, orders: game.orders, climax });
    game.dispose();
  }
  if (takes.length === 0) throw new Error(`none of ${SEEDS} games of ${id} has a moment to show`);
  return takes.sort((a, b) => b.climax.interest - a.climax.interest)[0];
}

/** Runs in the page. It takes over its frames, so that the film is smooth however slowly they are drawn. */
function takeOverTime(orders: Order[]): void {
  const waiting: FrameRequestCallback[] = [];
  const { render } = scene.stage.renderer;
  let now = performance.now();
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.passTime = async (ms, isDrawn) => {
    const { session, stage } = scene;
    // The worker answers in turn, so with this answer it has caught up.
    await session.record();
    while (orders[0]?.tick === session.loaded?.timeline.newest.tick) {
      const order = orders.shift() as Order;
      session.order(order, order.kind);
    }
    session.holdAt = orders[0]?.tick ?? Number.POSITIVE_INFINITY;
    await session.record();
    now += ms;
    stage.renderer.render = isDrawn ? render : () => {};
    stage.invalidate();
    for (const callback of waiting.splice(0)) callback(now);
    return session.state.get().tick;
  };
}

/** Opens a take and plays it up to a tick. */
async function cue(browser: Browser, baseURL: string, shot: typeof STILL, take: Take, tick: number): Promise<Page> {
  const page = await browser.newPage({ baseURL, viewport: shot });
  await page.addInitScript(`globalThis.__name = (named) => named;
    localStorage.setItem('packhunt.settings', '{"version":1,"data":{"graphics":"high"}}');`);
  await openGame(page, `#/play/${take.id}?seed=${take.seed}`);
  await page.evaluate(takeOverTime, [...take.orders]);
  // Closer and lower than in play, as the pictures are shown small.
  await page.evaluate((yaw) => {
    scene.stage.look({ distance: 0.6 * scene.stage.orbit.getDistance(), pitch: 36, yaw });
  }, take.climax.yaw);
  await page.evaluate(async (wanted) => {
    while ((await passTime(50, false)) < wanted && !scene.session.state.get().finished);
  }, tick);
  return page;
}

async function shootStill(browser: Browser, address: string, take: Take): Promise<void> {
  const page = await cue(browser, address, STILL, take, take.climax.tick + 10);
  await page.evaluate((pack) => {
    scene.cameraMode = 'free';
    scene.stage.look({ target: { ...pack, y: 1 }, pitch: 30, distance: 30 });
  }, take.climax.pack);
  await page.evaluate(() => passTime(50, true));
  await page.screenshot({ path: join(IMAGES, 'game.jpg'), quality: 88 });
  await page.close();
}

async function shootFilm(browser: Browser, address: string, take: Take, scratch: string): Promise<void> {
  const page = await cue(browser, address, FILM, take, take.climax.tick - 3.5 * TICKS_PER_SECOND);
  await page.addStyleTag({ content: 'dialog { display: none } ::backdrop { display: none }' });
  for (let frame = 0; frame < FILM_SECONDS * FRAMES_A_SECOND; frame++) {
    await page.evaluate((pack) => {
      // Between the player and the crash, which would otherwise be at the rim of the picture.
      const { x, z } = scene.player.position;
      scene.cameraMode = 'free';
      scene.stage.look({ target: { x: (x + pack.x) / 2, y: 1, z: (z + pack.z) / 2 }, distance: 38 });
    }, take.climax.pack);
    await page.evaluate((ms) => passTime(ms, true), 1000 / FRAMES_A_SECOND);
    await page.screenshot({ path: join(scratch, `${frame}.png`) });
  }
  const film = join(IMAGES, 'play.webp');
  const input = ['-framerate', String(FRAMES_A_SECOND), '-i', join(scratch, '%d.png')];
  for (const quality of ['65', '50', '40', '30', '20', '10']) {
    execFileSync('ffmpeg', ['-y', '-v', 'error', ...input, '-c:v', 'libwebp', '-quality', quality, '-loop', '0', film]);
    if (statSync(film).size <= MOST_FILM_BYTES) return;
  }
  throw new Error(`${film} does not fit in ${MOST_FILM_BYTES} bytes`);
}

const scratch = mkdtempSync(join(tmpdir(), 'packhunt-capture-'));
await build({ logLevel: 'error', build: { outDir: join(scratch, 'app') } });
const server = await serveFolder(join(scratch, 'app'), 0);
const browser = await chromium.launch(CHROMIUM);
try {
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const take = bestTake(LEVEL);
  const wanted = process.argv[2];
  if (wanted !== 'film') await shootStill(browser, address, take);
  if (wanted !== 'still') await shootFilm(browser, address, take, scratch);
} finally {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
}
