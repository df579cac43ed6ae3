import type { Locator, Page } from '@playwright/test';
import { runCode } from '../unit/app/lab/run-code.js';
import { expect, test } from './support/test.js';

// Nothing plays by itself then, so nothing is drawn while a test waits.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

const verdictOf = (page: Page): Locator => page.locator('.lab-verdict');
const tag = (page: Page, name: string): Locator => page.locator('.lab-tags').getByRole('button', { name });

/** The point on the page that a tag hangs from. */
async function anchorOf(page: Page, name: string): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = await tag(page, name).boundingBox();
  return { x: x + width / 2, y: y + height - 4 };
}

/** Where the thief's tag must go, for the cube to stand between it and the guard. */
async function behindCube(page: Page): Promise<{ x: number; y: number }> {
  const [guard, cube] = [await anchorOf(page, 'Guard'), await anchorOf(page, 'Cube')];
  return { x: cube.x + 0.6 * (cube.x - guard.x), y: cube.y + 0.6 * (cube.y - guard.y) + 10 };
}

async function drag(page: Page, from: { x: number; y: number }, to: { x: number; y: number }): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

test('detection turns off behind the cube, and back on as the mouse, keys and settings change things', async ({
  page,
}) => {
  await page.goto('#/lab/raycast');
  await expect(verdictOf(page)).toHaveText(/^Detected Seen/);
  await drag(page, await anchorOf(page, 'Thief'), await behindCube(page));
  await expect(verdictOf(page)).toHaveText(/^Not detected Blocked by the cube/);

  const cube = await anchorOf(page, 'Cube');
  await drag(page, { x: cube.x, y: cube.y + 32 }, { x: cube.x, y: cube.y + 100 });
  await expect(verdictOf(page)).toHaveText(/^Detected/);
  await expect(tag(page, 'Cube')).toBeFocused();

  await page.getByRole('button', { name: 'Reset' }).click();
  await tag(page, 'Cube').focus();
  for (let press = 0; press < 5; press++) await page.keyboard.press('ArrowDown');
  await expect(verdictOf(page)).toHaveText(/^Not detected Blocked by the cube/);
  await page.getByRole('slider', { name: 'Sight that passes' }).fill('0.5');
  await expect(verdictOf(page)).toHaveText(/^Detected .* 50% exposed/);
});

test('the code copied from each scene prints what the screen says', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/lab');
  const links = page.getByRole('navigation', { name: 'Scenes' }).getByRole('link').filter({ hasNotText: 'Recording' });
  await expect(links).toHaveCount(11);
  const copied = new Set<string>();
  for (const link of await links.all()) {
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await tag(page, 'Thief').press('ArrowRight');
    if ((await link.textContent()) === 'Crowd') {
      await page.getByRole('slider', { name: 'Agents' }).fill('1000');
      await page.getByRole('button', { name: 'Play' }).press('Enter');
      await expect(verdictOf(page)).toHaveText(/\d ms a step/);
    }
    await page.getByRole('button', { name: 'Copy the code' }).press('Enter');
    await expect(page.getByRole('button', { name: 'Pause' })).toHaveCount(0);
    const code = await page.evaluate(() => navigator.clipboard.readText());
    const output = runCode(code);
    expect(output).toBe(await page.getByRole('region', { name: 'It prints' }).locator('pre').textContent());
    await expect(verdictOf(page)).toHaveText(/^.*: true/.test(output) ? /^Detected/ : /^Not detected/);
    copied.add(code);
  }
  expect(copied.size).toBe(11);
});

test('a scene is as it was left, after another scene and after another screen', async ({ page }) => {
  await page.goto('#/lab/range');
  await tag(page, 'Thief').press('ArrowLeft');
  await page.getByRole('slider', { name: 'Range' }).fill('3');
  const verdict = /^Not detected Out of range: 6.3 m away, and the range is 3 m/;
  await expect(verdictOf(page)).toHaveText(verdict);
  await page.getByRole('link', { name: 'Hearing' }).click();
  await expect(verdictOf(page)).toHaveText(/Heard/);
  await page.goBack();
  await expect(verdictOf(page)).toHaveText(verdict);
  await page.goto('#/');
  await expect(verdictOf(page)).toHaveCount(0);
  await page.goBack();
  await expect(verdictOf(page)).toHaveText(verdict);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('a finger drags the thief behind the cube', async ({ page, context }) => {
    await page.goto('#/lab/raycast');
    const [from, to] = [await anchorOf(page, 'Thief'), await behindCube(page)];
    const screen = await context.newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(verdictOf(page)).toHaveText(/^Not detected Blocked by the cube/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  test('a finger scrolls from a slider without changing it, and changes it by a tap or a slide', async ({
    page,
    context,
  }) => {
    await page.goto('#/lab/range');
    const slider = page.getByRole('slider', { name: 'Range' });
    const screen = await context.newCDPSession(page);
    async function swipe(share: number, across: number, down: number): Promise<void> {
      await slider.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await slider.boundingBox();
      const at = (part: number) => [{ x: x + share * width + part * across, y: y + height / 2 + part * down }];
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
      for (const part of across || down ? [0.05, 0.3, 0.6, 1] : []) {
        await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(part) });
      }
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await swipe(0.01, 0, 0);
    await expect(verdictOf(page)).toHaveText(/the range is 1 m/);
    await swipe(0.02, 340, 0);
    await expect(verdictOf(page)).toHaveText(/the range is 15 m/);
    await swipe(0.3, 3, -90);
    await expect.poll(() => page.locator('aside').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(20);
    await expect(slider).toHaveValue('15');
    await expect(verdictOf(page)).toHaveText(/the range is 15 m/);
  });

  test("a touch on a tag goes to that tag, even inside its neighbour's margin", async ({ page }) => {
    await page.goto('#/lab/range');
    const [guard, thief] = [await tag(page, 'Guard').boundingBox(), await anchorOf(page, 'Thief')];
    const middle = { x: guard.x + guard.width / 2, y: guard.y + guard.height / 2 };
    await drag(page, thief, { x: middle.x, y: guard.y - 5 });
    await expect.poll(async () => (await anchorOf(page, 'Thief')).y).toBeLessThan(guard.y);
    await expect(tag(page, 'Thief')).toHaveAttribute('aria-pressed', 'true');
    await page.touchscreen.tap(middle.x, middle.y);
    await expect(tag(page, 'Guard')).toHaveAttribute('aria-pressed', 'true');
  });
});
