import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { BUILT_IN_CREATURES } from '../../src/creatures/built-in.js';
import { huntSettingsOf } from '../../src/framsbots/hunt/settings.js';
import { BUILT_IN_LEVELS, type Level, packLink, readLevel, unpackLink, writeLevel } from '../../src/framsbots/index.js';
import { chooseFile, copiedLink, download, MARKUP, packedSpaces, press } from './support/files.js';
import { runTo, SMALL_LEVEL, stateOf, waitForStatus, watchScenes } from './support/game.js';
import { recordBot } from './support/replays.js';
import { expect, test } from './support/test.js';

type Place = [column: number, row: number];

const SIDE = 5;
const YARD = { ...SMALL_LEVEL, size: 42, terrain: 'blocks', map: `m ${SIDE} ${SIDE} ${'5'.repeat(SIDE * SIDE)}` };

test.use({ viewport: { width: 1010, height: 560 } });

const levelWith = (fields: object): Level => readLevel(JSON.stringify({ ...YARD, ...fields }));

async function edit(page: Page, fields: object = {}): Promise<void> {
  await watchScenes(page);
  await page.goto(`#/editor?${await packLink({ level: levelWith(fields) })}`);
  await expect(page.getByLabel('Columns')).toHaveValue(String(SIDE));
}

async function middlesOf(page: Page, places: Place[]): Promise<{ x: number; y: number }[]> {
  const { x, y, width } = await page
    .getByRole('application', { name: 'Map' })
    .evaluate((plan) => plan.getBoundingClientRect());
  const cell = width / (SIDE + 2);
  return places.map(([column, row]) => ({ x: x + (column + 1.5) * cell, y: y + (row + 1.5) * cell }));
}

async function drag(page: Page, from: Place, to = from): Promise<void> {
  const [start, end] = await middlesOf(page, [from, to]);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

const expectMap = (page: Page, rows: string): Promise<void> =>
  expect(page.getByLabel('Map text')).toHaveValue(`m ${SIDE} ${SIDE}\n${rows.replaceAll(' ', '\n')}`);

const play = (path: string, ...flags: string[]) =>
  JSON.parse(
    execFileSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'play', path, '--json', ...flags], {
      encoding: 'utf8',
    }),
  );

async function firstWin(level: Level): Promise<{ seed: number; hash: string }> {
  for (let seed = 1; seed <= 5; seed++) {
    const { outcome, hash } = await recordBot({ level, seed }, 300);
    if (outcome === 'won') return { seed, hash };
  }
  throw new Error('the bot cannot win the level of this test');
}

test('a level is painted, saved, reloaded and played, and its file runs in the command', async ({ page }) => {
  const mine = { ...BUILT_IN_CREATURES[1], name: 'Mine' };
  await watchScenes(page);
  await page.addInitScript(
    (data) => localStorage.setItem('packhunt.creatures', JSON.stringify({ version: 1, data })),
    [mine],
  );
  await page.goto('#/editor');
  await press(page, 'Open…');
  await press(page, 'New level');
  await press(page, 'Blocks');
  const typed = { Name: 'Walled yard', Hint: 'Mind the wall', Size: '42', Enemies: '2', Columns: '5', Rows: '5' };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label, { exact: true }).fill(text);
  await press(page, 'Teleport');
  await press(page, 'Kill');
  await page.getByLabel('Player').selectOption('Mine (yours)');
  await press(page, 'Another kind of enemy');
  await page.getByLabel('Enemy 2', { exact: true }).selectOption('A random one');

  await drag(page, [0, 0], [3, 0]);
  await press(page, '1 m');
  await drag(page, [4, 4]);
  await press(page, 'Ramp (R)');
  await drag(page, [2, 4], [3, 4]);
  const map = '88885 55555 55555 55555 55--6';
  await expectMap(page, map);
  await press(page, 'Undo');
  await expectMap(page, '88885 55555 55555 55555 55556');
  await press(page, 'Redo');

  const file = await download(page, 'Save');
  const level = readLevel(file.text);
  expect(file.name).toBe('walled-yard.level.json');
  expect(level).toMatchObject({ hint: typed.Hint, size: 42, enemies: 2, edge: 'teleport', dead: 'kill' });
  expect(level).toMatchObject({ playerCreature: mine, enemyCreature: [BUILT_IN_CREATURES[0].name, 'random'] });
  expect(await unpackLink(await copiedLink(page))).toEqual({ level });
  expect(play(file.path, '--seconds', '1')).toMatchObject({ outcome: 'timeout', seconds: 1, enemiesLeft: 2 });

  await page.reload();
  await expectMap(page, map);
  await press(page, 'Test');
  await waitForStatus(page, 'waiting');
  await expect(page.getByRole('heading', { name: typed.Name })).toBeVisible();
  const seen = await page.evaluate(() => [scene.player.figure.name, scene.heightAt(-12, -12), scene.heightAt(12, 12)]);
  expect(seen).toEqual(['Mine', 3, 1]);
  await page.keyboard.press('ArrowUp');
  await runTo(page, 50);
  await page.getByRole('link', { name: 'Edit' }).click();
  await expectMap(page, map);
});

test('every setting of a hunt can be set, and routes are drawn on the map', async ({ page }) => {
  await edit(page);
  await press(page, 'Hunt');
  const fields = page.getByRole('region', { name: /^(Senses|Alarm|Thrown noise|Patrols)$/ }).getByRole('spinbutton');
  await expect(fields.first()).toBeVisible();
  for (const field of await fields.all()) await field.fill('10');
  await press(page, 'Route (W)');
  await drag(page, [0, 0]);
  await drag(page, [3, 0]);
  await press(page, 'New route');
  await drag(page, [2, 2]);
  await expect(page.getByRole('alert')).toContainText(/Enemy 2, stop 1: .* from where the player starts/);
  await drag(page, [2, 2], [2, 4]);
  await expect(page.getByRole('alert')).toBeHidden();

  const { mode, enemies, hunt } = readLevel((await download(page, 'Save')).text);
  const tens = Object.fromEntries(Object.keys(huntSettingsOf({})).map((name) => [name, 10]));
  expect([mode, enemies]).toEqual(['hunt', 2]);
  expect(hunt).toEqual({
    ...tens,
    routes: [
      [
        [-12, -12],
        [6, -12],
      ],
      [[0, 12]],
    ],
  });
});

test('a pack and a night can be set, and lamps are set on the map', async ({ page }) => {
  await edit(page);
  await press(page, 'Hunt');
  await page.getByText('They hunt as a pack').click();
  await press(page, 'Lamp (N)');
  await drag(page, [0, 0]);
  await drag(page, [3, 0]);
  await drag(page, [0, 0]);
  const fields = page.getByRole('region', { name: /^(Pack|Night)$/ }).getByRole('spinbutton');
  for (const field of await fields.all()) await field.fill('1');

  const { hunt } = readLevel((await download(page, 'Save')).text);
  expect(hunt?.pack).toEqual({ cutOffShare: 1, thoroughness: 1 });
  expect(hunt?.night).toEqual({ ambient: 1, darkRange: 1, lampRange: 1, lamps: [[6, -12]] });
});

test('the keyboard alone paints, undoes and redoes', async ({ page }) => {
  await edit(page);
  const map = page.getByRole('application', { name: 'Map' });
  const type = async (keys: string): Promise<void> => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await page.getByRole('button', { name: '4 m', exact: true }).focus();
  await type('Tab');
  await expect(map).toBeFocused();
  await type('ArrowUp ArrowUp ArrowUp ArrowUp ArrowLeft ArrowLeft ArrowLeft ArrowLeft 9 Space ArrowDown 7 b');
  await page.keyboard.down('Shift');
  await type('ArrowRight ArrowRight ArrowDown');
  await page.keyboard.up('Shift');
  await expect(page.getByText('Column 3, row 3: 2 m')).toBeVisible();
  await expectMap(page, '95555 77755 77755 55555 55555');
  await type('Control+z');
  await expectMap(page, '95555 55555 55555 55555 55555');
  await type('Control+Shift+z');
  await expectMap(page, '95555 77755 77755 55555 55555');
});

test('a slip of the hand loses nothing: a number out of range, Flat, or Undo in the text', async ({ page }) => {
  await edit(page, { terrain: 'heights' });
  await drag(page, [0, 0]);
  for (const [label, tooMuch, before] of [
    ['Enemies', '600', '1'],
    ['Size', '3000', '42'],
  ]) {
    const field = page.getByLabel(label, { exact: true });
    await field.selectText();
    await field.pressSequentially(tooMuch, { delay: 30 });
    await field.press('Tab');
    await expect(page.getByText(`${tooMuch} is not taken`)).toBeVisible();
    await expect(field).toHaveValue(before);
  }

  await press(page, 'Flat');
  await drag(page, [4, 0]);
  const map = '85558 55555 55555 55555 55555';
  await expectMap(page, map);
  await expect(page.getByRole('button', { name: 'Heights' })).toHaveAttribute('aria-pressed', 'true');

  await page.getByText('The map as text').click();
  for (const key of ['Control+End', 'Backspace']) await page.getByLabel('Map text').press(key);
  await expect(page.getByRole('alert')).toContainText('row 5 has 4 cells, not 5');
  await page.keyboard.press('Control+z');
  await expectMap(page, map);

  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp', 'ArrowUp']) {
    await page.getByLabel('Columns').press(key);
  }
  await expectMap(page, map);
});

test('an enemy that cannot walk gets a warning', async ({ page }) => {
  await edit(page, { enemyCreature: { name: 'Log', genotype: 'XX[|]', bend: 0 } });
  await expect(page.getByText('"Log" reaches 0 of 16 goals')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a finger paints hills, and every button is on the screen', async ({ page, context }) => {
    await edit(page, { terrain: 'heights' });
    const [start, end] = await middlesOf(page, [
      [1, 0],
      [1, 3],
    ]);
    await page.getByRole('button', { name: 'Raise' }).tap();
    const devtools = await context.newCDPSession(page);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [end] });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectMap(page, '56555 56555 56555 56555 55555');
    for (const button of await page.getByRole('button').all()) await expect(button).toBeInViewport({ ratio: 0.99 });
    await page.getByRole('button', { name: 'Settings' }).tap();
    await expect(page.getByLabel('Name')).toBeInViewport();
  });
});

test('the bot plays as it does in Node, can be stopped, and can be watched', async ({ page, context }) => {
  const fields = { size: 70, enemies: 2 };
  const { seed, hash } = await firstWin(levelWith(fields));
  await edit(page, fields);
  await context.route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await press(page, 'Ask the bot');
  await expect(page.getByRole('alert')).toContainText('The bot stopped, and your level is safe');
  // Stop is pressed from within the page, so that the bot cannot get through all its games first.
  await page.evaluate((won) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(`progress[aria-label="Games played"]`) || !document.querySelector(won)) return;
      observer.disconnect();
      document.querySelector<HTMLElement>('.bot-button button')?.click();
    }).observe(document.body, { childList: true, subtree: true });
  }, `[aria-label="Watch seed ${seed}"]`);
  await press(page, 'Ask the bot');
  await expect(page.getByText(/It can be won: the bot won \d of \d/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Ask the bot' })).toBeVisible();
  await expect(page.getByText('Standing still')).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);

  await page.getByRole('link', { name: `Watch seed ${seed}` }).click();
  await press(page, 'Pause');
  await page.keyboard.press('End');
  await expect(page.getByText('exactly as recorded')).toBeVisible();
  expect(await stateOf(page)).toMatchObject({ status: 'won', hash });
  await page.goBack();
  await page.getByLabel('Enemies', { exact: true }).fill('3');
  await expect(page.getByText('The level has changed since these games')).toBeVisible();
});

test('names stay text, and bad files, links and figures get a message and lose nothing', async ({ page }) => {
  await edit(page, { name: MARKUP, hint: MARKUP, enemyCreature: { ...BUILT_IN_CREATURES[0], name: MARKUP } });
  await drag(page, [0, 0]);
  await expect(page.getByLabel('Enemy', { exact: true })).toContainText(`${MARKUP} (in this level)`);
  const before = await download(page, 'Save');
  expect(before.name).toBe('img-src-x-onerror-alert-1-b.level.json');
  const alert = page.getByRole('alert');

  await page.getByLabel('Enemies', { exact: true }).fill('1000000');
  await expect(page.getByText('A whole number from 1 to 500')).toBeVisible();
  await page.getByLabel('Enemies', { exact: true }).fill('500');
  await expect(alert).toContainText('500 do not fit');
  await expect(page.getByRole('button', { name: 'Test' })).toBeDisabled();
  await page.keyboard.press('Control+z');
  await expect(page.getByLabel('Enemies', { exact: true })).toHaveValue('1');

  await page.goto(`#/editor?level=${packedSpaces(1000)}`);
  await expect(alert).toContainText('unpacks to more than');
  await press(page, 'Dismiss');

  await press(page, 'Open…');
  const files: [string, RegExp][] = [
    [JSON.stringify({ ...YARD, map: 'm 90000 90000' }), /onerror.*map.*200/],
    [JSON.stringify({ ...YARD, map: 'm 2 2 555' }), /too few cells/],
    [JSON.stringify({ ...YARD, edg: 1 }), /did you mean "edge"/],
    [before.text.slice(0, 200), /cut off/],
  ];
  for (const [text, message] of files) {
    await chooseFile(page, 'Open a file', MARKUP, text);
    await expect(alert).toContainText(message);
  }
  await page.getByLabel('Or paste a link').fill('https://elsewhere.example/');
  await press(page, 'Open link');
  await expect(alert).toContainText('not a link to a level');
  await expect(page.locator('img, b')).toHaveCount(0);

  // Opening another level keeps this one among the drafts.
  await page.reload();
  await press(page, 'Open…');
  await page.getByRole('button', { name: BUILT_IN_LEVELS[2].name }).click();
  expect((await download(page, 'Save')).text).toBe(writeLevel(BUILT_IN_LEVELS[2]));
  await press(page, 'Open…');
  await press(page, `Delete ${MARKUP}`);
  await press(page, 'Bring it back');
  await page.getByRole('region', { name: 'Your drafts' }).getByText(MARKUP).click();
  expect((await download(page, 'Save')).text).toBe(before.text);
});
