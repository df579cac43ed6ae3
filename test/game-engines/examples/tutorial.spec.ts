// Builds each step of the tutorial from the packed page's own text, and plays it with the keyboard.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { stepsOf } from '../../../examples/snippets.mjs';
import { EXAMPLES } from '../installs.mjs';
import { expect, openBuild, test } from './open-example.js';

const steps = stepsOf(join(EXAMPLES, 'node_modules/@packhunt/core/docs/tutorial.md'));
/** Where imports find three.js and the core. */
const root = join(EXAMPLES, 'node_modules/.cache/tutorial');
const pageOf = (step: number): string => `step-${step}/index.html`;

test.beforeAll(async () => {
  rmSync(root, { recursive: true, force: true });
  for (const [index, files] of steps.entries()) {
    const folder = join(root, `step-${index + 1}`);
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  }
  const input = steps.map((_, index) => join(root, pageOf(index + 1)));
  await build({ configFile: false, logLevel: 'error', root, build: { minify: false, rolldownOptions: { input } } });
});

/** Gives the page frames of 0.1 s on demand. Drawing without a graphics card is slow, so only `picture` draws. */
function takeOverFrames() {
  const waiting = [];
  const { drawElements } = WebGL2RenderingContext.prototype;
  const changes = new MutationObserver(() => {});
  changes.observe(document, { childList: true, subtree: true });
  let time = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.cancelAnimationFrame = () => waiting.splice(0);
  window.playFrame = (isDrawn) => {
    WebGL2RenderingContext.prototype.drawElements = isDrawn ? drawElements : () => {};
    time += 100;
    for (const callback of waiting.splice(0)) callback(time);
    return changes.takeRecords().map(({ addedNodes }) => addedNodes[0].textContent);
  };
}

test.use({ viewport: { width: 320, height: 200 } });
test.beforeEach(({ page }) => page.addInitScript(takeOverFrames));

const open = (page: Page, step: number): Promise<void> => openBuild(page, join(root, 'dist'), pageOf(step));

/** Plays moves such as `Shift+Down 1.2, wait 3`, in seconds. Returns all that the game said. */
async function play(page: Page, moves: string): Promise<string> {
  const said = [];
  for (const move of moves.split(', ')) {
    const [names, seconds] = move.split(' ');
    const keys = names === 'wait' ? [] : names.replace(/Up|Down|Left|Right/g, 'Arrow$&').split('+');
    for (const key of keys) await page.keyboard.down(key);
    said.push(
      ...(await page.evaluate((length) => Array.from({ length }, () => playFrame(false)), Math.round(10 * seconds))),
    );
    for (const key of keys) await page.keyboard.up(key);
  }
  return said.flat().join('\n');
}

const picture = (page: Page): Promise<string> =>
  page.evaluate(() => {
    playFrame(true);
    return document.querySelector('canvas').toDataURL();
  });

const IN_A_DOORWAY = 'Down 2, wait 26';

test('steps 1, 2 and 4 each add to the picture, and the thief walks', async ({ page }) => {
  expect(steps).toHaveLength(8);
  const pictures = [];
  for (const step of [1, 3, 4, 2]) {
    await open(page, step);
    pictures.push(await picture(page));
  }
  await play(page, 'Down 1');
  pictures.push(await picture(page));
  expect(new Set(pictures).size).toBe(5);
});

test('in step 3 the squad chases the thief, and searches when it runs off', async ({ page }) => {
  await open(page, 3);
  expect(await play(page, 'Down 2.8, Right 4.8, wait 8')).toContain('sees the target');
  expect(await play(page, 'Shift+Left 2.4, Shift+Up 1.4, wait 2')).toContain('lost sight of the target');
});

test('in step 5 a knock and a run are heard, and a walk is not', async ({ page }) => {
  await open(page, 5);
  expect(await play(page, 'Down 2.6, Right 0.5')).toBe('');
  expect(await play(page, 'Shift+Right 0.5')).toContain('heard a noise');
  await open(page, 5);
  expect(await play(page, 'Down 1.2, Space 0.3')).toContain('heard a noise');
});

test('in step 6 the dark hides a thief who was seen in step 5', async ({ page }) => {
  await open(page, 5);
  expect(await play(page, IN_A_DOORWAY)).toContain('glimpsed something');
  await open(page, 6);
  expect(await play(page, IN_A_DOORWAY)).toBe('');
});

test('in step 7 a guard goes to protect the gem', async ({ page }) => {
  await open(page, 7);
  const moves = 'Down 2.8, Right 2, Shift+Right 0.6, wait 2, Shift+Left 1.6, Shift+Up 1.4, wait 6';
  expect(await play(page, moves)).toContain('protects the gem');
});

test('the finished game can be lost, begun again and won', async ({ page }) => {
  await open(page, 8);
  expect(await play(page, 'Down 2.8, Right 4.8, wait 16')).toContain('Caught!');
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  const there = 'Down 1.2, Right 2, Down 0.4, Right 3.2, Up 0.4, Right 1.2, Down 0.4, Right 2, Up 1.6';
  const back = 'Down 1.6, Left 2, Up 0.4, Left 1.2, Down 0.4, Left 3.2, Up 0.4, Left 2, Up 1.2';
  expect(await play(page, `wait 2, ${there}, ${back}`)).toContain('You got away with the gem!');
});
