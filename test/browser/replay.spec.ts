import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { packLink, type Replay, readLevel, readReplay, unpackLink, writeReplay } from '../../src/framsbots/index.js';
import { chooseFile, copiedLink, download, MARKUP, packedSpaces, press } from './support/files.js';
import {
  drawFrames,
  holdStill,
  linkTo,
  openGame,
  pointAt,
  runTo,
  SMALL_LEVEL,
  stateOf,
  watchScenes,
} from './support/game.js';
import { recordBot } from './support/replays.js';
import { expect, test } from './support/test.js';

test.use({ viewport: { width: 560, height: 440 } });

/** In a world so wide that the game is not over by then. */
async function fiveSeconds(name = 'Pen'): Promise<Replay> {
  const level = readLevel(JSON.stringify({ ...SMALL_LEVEL, name, size: 80 }));
  return (await recordBot({ level }, 5)).replay;
}

/** Replays wait at their first tick until a test seeks or lets them run. */
async function holdReplays(page: Page): Promise<void> {
  await page.addInitScript(() => {
    globalThis.onGameScene = (shown) => {
      globalThis.scene = shown;
      if ('replay' in shown.session.source) shown.session.holdAt = 0;
    };
  });
}

async function expectTick(page: Page, tick: number): Promise<void> {
  await page.waitForFunction((wanted) => {
    const state = globalThis.scene?.session.state.get();
    return state && !state.seeking && state.tick === wanted;
  }, tick);
}

test("only an earlier release's hunt fetches its pursuit, and it is drawn and ends as it did", async ({ page }) => {
  const released = (name) => readFileSync(new URL(`../fixtures/releases/e86a7b5/${name}`, import.meta.url), 'utf8');
  const fetched: string[] = [];
  page.context().on('request', (request) => request.url().includes('pursuit-') && fetched.push(request.url()));
  await openGame(page, await linkTo({ mode: 'hunt' }));
  expect(fetched).toEqual([]);

  await holdReplays(page);
  const replay = readReplay(released('replays/night.replay'));
  await page.goto('about:blank');
  await page.goto(`./#${await packLink({ replay })}`);
  await expectTick(page, 0);
  await runTo(page, replay.ticks);
  await drawFrames(page);
  expect((await stateOf(page))?.hash).toBe(replay.finalHash);
  expect(await page.evaluate(() => scene.session.loaded.timeline.shown.hunt.pack.chances.length)).toBeGreaterThan(0);
  expect(fetched).not.toEqual([]);

  await page.goto('about:blank');
  await openGame(page, `./#${released('challenge-link.txt').split('#')[1].trim()}`);
  await expect(page.getByText(/, for [\d,]+ points/)).toBeVisible();
});

test('a game is played, saved and opened, and after seeking back it reaches the same end', async ({ page }) => {
  await openGame(page, await linkTo({ enemies: 2 }));
  await holdStill(page);
  await page.mouse.click(...(await pointAt(page, { x: 6, z: 2 })));
  await runTo(page, 150);
  await page.mouse.click(...(await pointAt(page, { x: -4, z: -3 })));
  await runTo(page);
  const played = await stateOf(page);
  const file = await download(page, 'Save replay');
  expect(readReplay(file.text).orders).toHaveLength(2);

  const address = page.url();
  await press(page, 'Watch replay');
  await press(page, 'Back to the game');
  await expect(page).toHaveURL(address);

  await page.goto('#/replay');
  await chooseFile(page, 'Open a file', file.name, file.text);
  await page.waitForFunction(() => 'replay' in scene.session.source && scene.stage.element.isConnected);
  await press(page, 'Free camera');
  // It must go to the replay, and not to the button that was clicked last.
  await page.keyboard.press('Space');
  expect((await stateOf(page))?.paused).toBe(true);
  await press(page, 'Free camera');
  const ending = page.getByRole('status').filter({ hasText: `exactly as recorded: ${played?.hash}` });
  await page.keyboard.press('End');
  await expect(ending).toBeVisible();

  await page.getByLabel('Position').fill('100');
  await expectTick(page, 100);
  await expect(ending).toBeHidden();
  await page.getByLabel('Speed').selectOption('8');
  await press(page, 'Play');
  await expect(ending).toBeVisible();
  expect(await stateOf(page)).toEqual(played);
});

test('keys pause, seek and set the speed, and the camera can be set free', async ({ page }) => {
  await holdReplays(page);
  await page.goto(`#${await packLink({ replay: await fiveSeconds() })}`);
  await expectTick(page, 0);
  for (const [key, tick] of [
    ['.', 10],
    ['ArrowRight', 500],
    [',', 490],
    ['Home', 0],
  ] as const) {
    await page.keyboard.press(key);
    await expectTick(page, tick);
  }
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await page.keyboard.press('-');
  await expect(page.getByLabel('Speed')).toHaveValue('0.5');
  expect(await page.evaluate(() => scene.session.speed)).toBe(0.5);

  await page.keyboard.press('c');
  await expect(page.getByRole('button', { name: 'Free camera' })).toHaveAttribute('aria-pressed', 'true');
  const target = () => page.evaluate(() => scene.stage.orbit.target.toArray());
  const [before] = await target();
  await page.mouse.move(400, 220);
  await page.mouse.down();
  await page.mouse.move(150, 220);
  await page.mouse.up();
  const dragged = await target();
  expect(dragged[0]).toBeGreaterThan(before + 10);
  await page.keyboard.press(' ');
  await runTo(page, 100);
  await drawFrames(page);
  expect(await target()).toEqual(dragged);
  await page.keyboard.down('a');
  await page.waitForFunction((x) => scene.stage.orbit.target.x < x - 1, dragged[0]);
});

test('a replay that diverges stops, and says at which second', async ({ page }) => {
  const replay = await fiveSeconds();
  await watchScenes(page);
  await page.goto('#/replay');
  const altered = { ...replay, hashes: replay.hashes.with(3, '0'.repeat(16)) };
  await page.getByLabel('Or paste a link').fill(`https://elsewhere.example/#${await packLink({ replay: altered })}`);
  await page.keyboard.press('Enter');
  await page.getByLabel('Position').fill('500');
  await expect(page.getByRole('alert')).toContainText('diverges at second 3');
  await expectTick(page, 300);
  await expect(page.getByText('exactly as recorded')).toBeHidden();
});

test('a name stays text, and a bad file or link gives a message and leaves the replay open', async ({ page }) => {
  const replay = await fiveSeconds(MARKUP);
  const text = writeReplay(replay);
  await holdReplays(page);
  await page.goto(`#replay=${packedSpaces(1000)}`);
  await expect(page.getByRole('alert')).toContainText(/unpacks to more than \d+ characters, the limit/);
  await page.getByLabel('Or paste a link').fill(`#replay=${packedSpaces(1).slice(0, 30)}`);
  await press(page, 'Open link');
  await expect(page.getByRole('alert')).toContainText('damaged or cut off');

  await chooseFile(page, 'Open a file', 'good.json', text);
  await expect(page.getByRole('heading', { name: MARKUP })).toBeVisible();
  await page.getByLabel('Position').fill('200');
  await expectTick(page, 200);
  const address = page.url();
  const faults: [() => Promise<unknown>, RegExp][] = [
    [() => chooseFile(page, 'Open…', MARKUP, text.slice(0, -40)), /onerror.*cut off/],
    [
      () => chooseFile(page, 'Open…', 'later.json', text.replace('"version": 2', '"version": 9')),
      /later\.json.*version/,
    ],
    [() => page.goto(address.slice(0, -50)), /cut off/],
  ];
  for (const [cause, message] of faults) {
    await cause();
    await expect(page.getByRole('alert')).toContainText(message);
    await press(page, 'Dismiss');
  }
  await expect(page.locator('img, b')).toHaveCount(0);
  await expect(page.getByLabel('Position')).toHaveValue('200');
  await expect(page).toHaveURL(address);

  expect(await download(page, 'Save replay')).toMatchObject({ name: 'img-src-x-onerror-alert-1-b.replay.json', text });
  expect(await unpackLink(await copiedLink(page))).toEqual({ replay: readReplay(text) });
  await press(page, 'Edit this level');
  await expect(page.getByLabel('Name')).toHaveValue(MARKUP);
});
