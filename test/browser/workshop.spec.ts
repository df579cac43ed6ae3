import { execFileSync } from 'node:child_process';
import { download } from './support/files.js';
import { expect, test } from './support/test.js';
import { Workshop } from './support/workshop.js';

const BODY = 'XX(XX,XX,XX,XX)';

test('a typed body is trained, saved, reloaded and played, and its file runs in the command', async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.onGameScene = (scene) => Object.assign(globalThis, { scene });
  });
  const shop = await Workshop.open(page);
  await shop.name.fill('Pip');
  await shop.genotype.clear();
  await shop.genotype.pressSequentially(BODY);
  await expect(shop.button('Play as it')).toBeDisabled();

  await shop.press('Brief', 'Train');
  await expect(shop.training).toContainText(/\d+ of 16 goals \(was 0\)/, { timeout: 180_000 });
  await expect(page.getByRole('img', { name: /^Fitness: .* after round/ })).toBeVisible();
  const figures = await page.getByRole('region', { name: 'Trial' }).getByRole('definition').allTextContents();
  const trained = await shop.genotype.inputValue();
  expect(trained).toContain('[|');

  await shop.press('Save', 'Keep it');
  const file = await download(page, 'Save a file');
  expect(file.name).toBe('pip.creature.json');
  const command = ['--import', 'tsx', 'src/cli/main.ts', 'trial', file.path, '--json'];
  const [{ name, speed, goalSeconds }] = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  expect(name).toBe('Pip');
  const reached = goalSeconds.filter((seconds) => seconds !== null).length;
  expect(reached).toBeGreaterThan(0);
  expect(figures.slice(0, 2)).toEqual([`${speed.toFixed(2)} m/s`, `${reached} of 16`]);

  await page.reload();
  await expect(shop.genotype).toHaveValue(trained);
  await shop.press('Open', 'Earlier drafts', /^Pip Before training/);
  await expect(shop.genotype).toHaveValue(BODY);
  await shop.press('Open', 'Yours', /^Pip/, 'Play as it');

  await expect(page.getByText('to set off')).toBeVisible();
  const player = await page.evaluateHandle(() => globalThis.scene.player);
  expect(await player.evaluate(({ figure }) => [figure.name, figure.joints.length])).toEqual(['Pip', 10]);
  await page.keyboard.down('ArrowUp');
  await page.waitForFunction(({ position }) => Math.hypot(position.x, position.z) > 1, player);
});

test('stopping keeps the best so far, and training can be undone', async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.genotype.fill(BODY);
  await shop.press('Thorough', 'Train');
  await expect(shop.genotype).toHaveValue(/\[\|/);
  await expect(shop.genotype).not.toBeEditable();
  await shop.press('Stop and keep the best');
  await expect(shop.training).toContainText(/\d+ of 16 goals \(was 0\)/, { timeout: 180_000 });
  await expect(shop.genotype).toHaveValue(/\[\|/);
  await shop.press('Undo training');
  await expect(shop.genotype).toHaveValue(BODY);
});

test('a fault is marked at its character, and a body that cannot learn is told so', async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.genotype.fill('X\n(X,?X)');
  await expect(page.getByRole('alert')).toContainText('Line 2, column 4: "?" is not an f1 gene');
  await expect(page.locator('mark')).toHaveText('?');
  await expect(shop.button('Train')).toBeDisabled();
  await page.reload();
  await shop.press('Show');
  await page.keyboard.press('Delete');
  await expect(shop.genotype).toHaveValue('X\n(X,X)');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await shop.genotype.fill('X(X,X[T,ry:1])X(X,X)');
  await expect(page.locator('.genotype .skipped')).toHaveText('X(X,X)');
  await expect(page.getByText('Ignored here: "ry" of "T"')).toBeVisible();

  await shop.genotype.fill('X');
  await shop.press('Brief', 'Train');
  await expect(shop.training).toContainText(
    /This body did not learn to walk\. It has no stick that can bend.* 0 of 16 goals/,
  );
});

test('the brain shows live signals, and the keyboard chooses the bend muscle from it', async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.genotype.fill('X[Sin,f0:0.01]X[|,-1:0.3]X[Fuzzy]');
  await expect(page.getByText('class "Fuzzy" have no behaviour here')).toBeVisible();
  await shop.press('Watch', 'Resume');
  await shop.button(/^Neuron 0: clock/).press('Enter');
  await expect(page.getByTitle('Output')).toHaveText(/^0\.[5-9]/);
  await expect(page.getByTitle('Output')).toHaveText(/^-0\.[5-9]/);
  for (const key of ['ArrowDown', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByLabel('Bend muscle', { exact: true }).locator(':checked')).toHaveText('Neuron 1, on joint 1');

  await shop.press('Play against it');
  await expect(page).toHaveURL(/#\/play.*enemy=Lizard/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test('a creature walks to a tap, and nothing is wider than the screen', async ({ page }) => {
    const shop = await Workshop.open(page);
    await shop.press('Open', 'Built in', /^Scuttler/);
    await expect(shop.reading).toHaveText('Paused');
    await page.getByRole('application').tap({ position: { x: 180, y: 70 } });
    await expect(shop.reading).toContainText('to go');
    await expect(shop.reading).toHaveText('Arrived');
    await page.getByRole('application').press('ArrowLeft');
    await expect(shop.reading).toContainText('to go');

    await shop.press('Enlarge the brain', /which steers$/);
    await expect(shop.button('Steer with this')).toBeInViewport({ ratio: 1 });
    const overflows = (parts) => parts.map((part) => part.scrollWidth - part.clientWidth);
    expect(await page.locator('html, main, aside').evaluateAll(overflows)).toEqual([0, 0, 0]);
  });
});
